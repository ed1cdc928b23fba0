import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { Refusal, t } from '../../language/index.ts';
import { Unreachable } from '../../matches/index.ts';
import { isFault, operatorLines } from '../../ui/operator.ts';
import { lines, refusalText } from '../../ui/text.ts';
import { withEnding } from '../commands/private-endings.ts';
import type { Reply } from '../delivery/reply.ts';
import { send, type Sender } from '../delivery/send.ts';
import { isTokenSpent } from '../errors.ts';
import type { Call } from './call.ts';
import type { Responder } from './responder.ts';
import type { Route } from './route.ts';

function apology(error: unknown, call: Call, route: Route, log: Logger): string {
  if (error instanceof Refusal)
    return lines(refusalText(error), isFault(error.reason) && operatorLines(call.operator));
  if (error instanceof Unreachable) return lines(t('database-unreachable'), operatorLines(call.operator));
  const reference = randomBytes(4).toString('hex');
  log.error(
    { err: error, reference, action: route.name, channel: call.caller.channelId },
    'An interaction failed',
  );
  return lines(t('fault', { outcome: call.ifFailed(), reference }), operatorLines(call.operator));
}

/** Does what was asked and shows the reply, or else says why not. Gives whichever was shown. */
export async function answer(sender: Sender, responder: Responder, route: Route, call: Call): Promise<Reply> {
  const show = async (reply: Reply): Promise<Reply> => {
    await send(sender, reply, 'reply', (payload) => responder.show(payload));
    return reply;
  };
  try {
    return await show(await withEnding(call, await route.run(call)));
  } catch (error) {
    if (isTokenSpent(error)) throw error;
    return show({ content: apology(error, call, route, sender.log) });
  }
}

export async function sendSequel(sender: Sender, responder: Responder, reply: Reply): Promise<void> {
  const sequel = await reply.sequel?.();
  if (sequel) await send(sender, sequel, 'reply', (payload) => responder.followUp(payload));
}
