import { localeCode } from '../rules/locales.ts';
import { type Answer, INTERACTION, type Interactions, type Sent } from '../interactions.ts';
import { postMessage } from '../messages.ts';
import { ClientError } from '../refusal.ts';
import type { Choice } from '../rules/commands.ts';
import { SELECT, type AnySelect, type Button, type Select } from '../rules/components.ts';
import { distinct, lengthOf } from '../rules/text.ts';
import { updateThread } from '../servers.ts';
import { canEnter, type Channel, type Message, type Notification, type User, type World } from '../world.ts';
import { invocation, type OptionValues } from './invocation.ts';
import { optionsIn, resolvedIn } from './menus.ts';
import { buttonsOf, controlsOf } from './reading.ts';

type Wanted = string | RegExp;

/** Someone at a Discord client, who can do only what the client would let them. */
export interface Person {
  readonly id: string;
  readonly name: string;
  /** The id of their DM channel with the bot. */
  readonly dm: string;
  /** What buzzed their phone. Edits, ephemeral messages and silent ones never do. */
  readonly notifications: readonly Notification[];
  /** What they can see there now, oldest first. */
  messages: (channelId: string) => Message[];
  command: (channelId: string, path: string, options?: OptionValues) => Promise<Answer>;
  autocomplete: (
    channelId: string,
    path: string,
    option: string,
    typed?: string,
    others?: OptionValues,
  ) => Promise<readonly Choice[]>;
  /** Presses a button, by label or custom id, on the message as it now stands. */
  press: (message: Message, button: Wanted) => Promise<Answer>;
  /** Chooses, by value or label, from a select named by custom id or placeholder. */
  select: (message: Message, select: Wanted, values: string | readonly string[]) => Promise<Answer>;
  /** Sends any custom id from this copy of a message, unchecked and without waiting. `values` makes it a select. */
  sendControl: (
    message: Message,
    customId: string,
    options?: { values?: readonly string[]; channelId?: string },
  ) => Sent;
  /** Like `command`, without waiting. */
  sendCommand: (channelId: string, path: string, options?: OptionValues) => Sent;
  say: (channelId: string, content: string) => Message;
  dismiss: (message: Message) => void;
  /** The bot's sends then fail with this code: 50007 if blocked, 50278 if server DMs are off. */
  closeDms: (code?: 50007 | 50278) => void;
  openDms: () => void;
  /** Switches their app's language. */
  setLocale: (locale: string) => void;
}

function pick<Control extends Button | AnySelect>(controls: Control[], wanted: Wanted): Control {
  const captionOf = (control: Button | AnySelect): string =>
    (control.type === 2 ? (control.label ?? control.emoji?.name) : control.placeholder) ?? '';
  const found = controls.find((control) =>
    [control.custom_id ?? '', captionOf(control)].some((name) =>
      typeof wanted === 'string' ? name === wanted : name.search(wanted) >= 0,
    ),
  );
  if (!found) {
    const offered = controls.map((control) => `"${captionOf(control)}"`).join(', ') || 'none';
    throw new ClientError(`The message has no control ${String(wanted)}. It has: ${offered}.`);
  }
  if (found.disabled) throw new ClientError(`"${captionOf(found)}" is disabled.`);
  return found;
}

function chosenValues(
  { min_values, max_values }: AnySelect,
  options: Select['options'],
  wanted: readonly string[],
): string[] {
  const values = wanted.map((each) => {
    const option = options.find(({ value }) => value === each) ?? options.find(({ label }) => label === each);
    if (option) return option.value;
    throw new ClientError(`"${each}" is not among: ${options.map(({ label }) => label).join(', ')}.`);
  });
  if (!distinct(values) || values.length < min_values || values.length > max_values) {
    throw new ClientError(`Choose from ${min_values} to ${max_values} different options.`);
  }
  return values;
}

export function createPerson(world: World, interactions: Interactions, user: User): Person {
  const userId = user.id;
  const sees = ({ onlyFor = userId, dismissed }: Message): boolean => onlyFor === userId && !dismissed;

  /** The client wakes an archived thread before acting in it, and cannot wake a locked one. */
  function enter(channelId: string): Channel {
    const channel = world.channels.get(channelId);
    if (!channel || !canEnter(userId, channel))
      throw new ClientError(`${user.name} cannot see that channel.`);
    if (channel.kind === 'forum') throw new ClientError('A forum has no chat outside its posts.');
    if (channel.kind === 'thread') {
      if (channel.locked) throw new ClientError('This thread is locked.');
      if (channel.archived) updateThread(world, channel, { archived: false });
    }
    return channel;
  }

  function current({ channelId, id }: Message): Message {
    const channel = enter(channelId);
    const message = channel.messages.get(id);
    if (!message || !sees(message)) throw new ClientError(`${user.name} cannot see that message.`);
    if (channel.guild?.hasCommands === false) throw new ClientError('The bot is not in this server.');
    return message;
  }

  const sendControl: Person['sendControl'] = (message, customId, options = {}) => {
    const { values, channelId = message.channelId } = options;
    const channel = world.channels.get(channelId);
    if (!channel) throw new ClientError(`There is no channel ${channelId}.`);
    const named = controlsOf(message).find(({ custom_id }) => custom_id === customId);
    const filled = named?.type === SELECT.role || named?.type === SELECT.channel;
    return interactions.send({
      type: INTERACTION.component,
      userId,
      channel,
      name: customId,
      source: { ...message, channelId },
      data:
        values && filled
          ? {
              custom_id: customId,
              component_type: named.type,
              values,
              resolved: resolvedIn(world, channel, userId, values),
            }
          : { custom_id: customId, component_type: values ? SELECT.string : 2, values },
    });
  };

  const ask = (channelId: string, path: string, options: OptionValues = {}, focused?: string): Sent =>
    interactions.send(invocation({ world, userId, channel: enter(channelId) }, path, options, focused));

  function setDms(refusal: User['dmRefusal']): void {
    user.dmRefusal = refusal;
    world.changes.announce();
  }

  return {
    id: userId,
    name: user.name,
    dm: user.dmId,
    notifications: user.notifications,
    messages(channelId) {
      const channel = world.channels.get(channelId);
      return channel && canEnter(userId, channel) ? [...channel.messages.values()].filter(sees) : [];
    },
    command: async (channelId, path, options) => ask(channelId, path, options).answer,
    async autocomplete(channelId, path, option, typed = '', others = {}) {
      const { choices } = await ask(channelId, path, { ...others, [option]: typed }, option).answer;
      return choices;
    },
    async press(copy, wanted) {
      const message = current(copy);
      const { custom_id, url } = pick(buttonsOf(message), wanted);
      if (!custom_id) throw new ClientError(`That button is a link to ${String(url)}.`);
      return sendControl(message, custom_id).answer;
    },
    async select(copy, wanted, chosen) {
      const message = current(copy);
      const select = pick(
        controlsOf(message).filter((control) => control.type !== 2),
        wanted,
      );
      const options = optionsIn(select, world.channels.get(message.channelId)?.guild, userId);
      return sendControl(message, select.custom_id, {
        values: chosenValues(select, options, [chosen].flat()),
      }).answer;
    },
    sendControl,
    sendCommand: (channelId, path, options) => ask(channelId, path, options),
    say(channelId, content) {
      if (content.trim() === '' || lengthOf(content) > 2000) {
        throw new ClientError('A message holds 1 to 2000 characters.');
      }
      return postMessage(world, enter(channelId), { body: { content }, uploads: [] }, { authorId: userId });
    },
    dismiss({ channelId, id }) {
      const messages = world.channels.get(channelId)?.messages;
      const message = messages?.get(id);
      if (message?.onlyFor !== userId)
        throw new ClientError('Only your own private messages can be dismissed.');
      messages?.set(id, { ...message, dismissed: true });
      world.changes.announce();
    },
    closeDms: (code = 50007) => setDms(code === 50007 ? 'dmsClosed' : 'noMutualGuild'),
    openDms: () => setDms(undefined),
    setLocale(locale) {
      user.locale = localeCode.parse(locale);
      world.changes.announce();
    },
  };
}
