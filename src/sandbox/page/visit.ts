import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Community } from '../people/community.ts';
import type { Person } from '../people/person.ts';
import { ClientError } from '../refusal.ts';
import type { Message, World } from '../world.ts';
import { screenOf } from './screen.ts';

/** Changes that come this close together reach the page as one. */
const REDRAW_MS = 15;

const options = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
const id = z.string();
const action = z.discriminatedUnion('do', [
  z.object({ do: z.literal('look'), userId: id.optional(), channelId: id.optional() }),
  z.object({ do: z.literal('say'), content: z.string() }),
  z.object({ do: z.literal('command'), path: z.string(), options }),
  z.object({ do: z.literal('suggest'), path: z.string(), option: z.string(), typed: z.string(), options }),
  z.object({ do: z.literal('press'), messageId: id, customId: id }),
  z.object({ do: z.literal('select'), messageId: id, customId: id, values: z.array(z.string()) }),
  z.object({ do: z.literal('dismiss'), messageId: id }),
  z.object({ do: z.literal('allowDms'), allowed: z.boolean() }),
  z.object({ do: z.literal('speak'), locale: z.string() }),
]);
const request = z.object({ ticket: z.int(), action });

function parseRequest(data: Buffer): z.output<typeof request> | undefined {
  try {
    return request.parse(JSON.parse(data.toString()));
  } catch {
    return undefined;
  }
}

/** One open page: it is sent its screen whenever that changes, and acts as the player it shows. */
export function hostVisit(world: World, community: Community, socket: WebSocket): void {
  let person: Person = community.user(0);
  let channelId = community.channel;
  let looking = false;
  let shown = '';
  let timer: NodeJS.Timeout | undefined;

  function redraw(): void {
    clearTimeout(timer);
    timer = undefined;
    if (!looking) return;
    const screen = screenOf(world, person, channelId);
    const text = JSON.stringify(screen);
    if (text !== shown) socket.send(JSON.stringify({ now: world.settings.now(), screen }));
    channelId = screen.channelId;
    shown = text;
  }

  function messageOf(messageId: string): Message {
    const message = person.messages(channelId).find((each) => each.id === messageId);
    if (!message) throw new ClientError('That message is no longer there.');
    return message;
  }

  async function perform(asked: z.output<typeof action>): Promise<unknown> {
    switch (asked.do) {
      case 'look':
        if (asked.userId && world.users.has(asked.userId)) person = community.user(asked.userId);
        channelId = asked.channelId ?? channelId;
        looking = true;
        return undefined;
      case 'say':
        return person.say(channelId, asked.content).id;
      case 'command':
        return (await person.command(channelId, asked.path, asked.options)).message?.id;
      case 'suggest':
        return person.autocomplete(channelId, asked.path, asked.option, asked.typed, asked.options);
      case 'press':
        return (await person.press(messageOf(asked.messageId), asked.customId)).message?.id;
      case 'select':
        return (await person.select(messageOf(asked.messageId), asked.customId, asked.values)).message?.id;
      case 'dismiss':
        person.dismiss(messageOf(asked.messageId));
        return undefined;
      case 'speak':
        person.setLocale(asked.locale);
        return undefined;
      case 'allowDms':
        if (asked.allowed) person.openDms();
        else person.closeDms();
        return undefined;
    }
  }

  const stopListening = world.changes.listen(() => (timer ??= setTimeout(redraw, REDRAW_MS)));
  socket.on('error', () => socket.terminate());
  socket.on('close', () => {
    looking = false;
    stopListening();
    clearTimeout(timer);
  });
  socket.on('message', (data: Buffer) => {
    const received = parseRequest(data);
    if (!received) {
      socket.close(1008, 'Not a request that the page makes');
      return;
    }
    // The screen goes first, so that a finished action is never seen before its effect.
    const finish = (outcome: object): void => {
      redraw();
      socket.send(JSON.stringify({ ticket: received.ticket, ...outcome }));
    };
    perform(received.action).then(
      (result) => finish({ result }),
      (error: unknown) => finish({ error: error instanceof Error ? error.message : String(error) }),
    );
  });
}
