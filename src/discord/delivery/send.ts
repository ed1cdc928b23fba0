import type { Logger } from 'pino';
import type { Illustration, Screen } from '../../ui/screen.ts';
import type { TaskQueue, Urgency } from '../../workers/queue.ts';
import { isContentRefused } from '../errors.ts';
import { payloadOf, type Drawn, type Payload } from './payload.ts';
import type { Reply } from './reply.ts';
import type { Attachment } from './upload.ts';

export interface Sender {
  readonly tasks: Pick<TaskQueue, 'paint'>;
  readonly log: Logger;
  /** Is told of each picture that is left out, and each interaction that is turned away, for want of time. */
  readonly onOverload?: (shed: 'picture' | 'interaction') => void;
}

/** A picture that fails, or that would keep it waiting, is left out: the message matters more. */
async function draw(
  { tasks, log, onOverload }: Sender,
  screen: Screen,
  urgency: Urgency,
): Promise<Drawn | 'outdated'> {
  const wanted = [
    screen.picture,
    ...(screen.cards ?? []).flatMap(({ thumbnail, image }) => [thumbnail, image]),
  ];
  const drawn = new Map<Illustration, Attachment>();
  for (const illustration of wanted.filter((one) => one !== undefined)) {
    const { game, scene } = illustration.task;
    try {
      const picture = await tasks.paint(illustration.task, urgency);
      if (picture === 'outdated') return picture;
      if (picture === 'overloaded') {
        log.info({ game, scene }, 'Too many pictures are waiting, so text goes instead');
        onOverload?.('picture');
      } else drawn.set(illustration, { name: `${game}-${scene}.${picture.extension}`, data: picture.bytes });
    } catch (error) {
      log.error({ err: error, game, scene }, 'A picture failed, so text goes instead');
    }
  }
  return drawn;
}

/** Draws a screen and sends it by `request`. If Discord will not take its picture, it goes as text. */
export async function send<T>(
  sender: Sender,
  first: Reply,
  kind: Urgency['for'],
  request: (payload: Payload) => Promise<T>,
): Promise<T> {
  const { log } = sender;
  let reply = first;
  async function prepare(urgency: Urgency): Promise<{ screen: Screen; drawn: Drawn | 'outdated' }> {
    const drawing = draw(sender, reply, urgency);
    return { screen: reply.inFull?.() ?? reply, drawn: await drawing };
  }
  let { screen, drawn } = await prepare({ for: kind, outdated: reply.renew?.outdated });
  while (drawn === 'outdated') {
    reply = (await reply.renew?.reply()) ?? reply;
    ({ screen, drawn } = await prepare({ for: kind }));
  }
  const pictured = drawn.size > 0;
  const result = await request(payloadOf(screen, drawn)).catch((error: unknown) => {
    if (!pictured || !isContentRefused(error)) throw error;
    log.warn({ err: error }, 'Discord refused a message with a picture, so text goes instead');
    return request(payloadOf(screen, new Map()));
  });
  await reply
    .onShown?.()
    .catch((error: unknown) => log.warn({ err: error }, 'Could not note the tips shown'));
  return result;
}
