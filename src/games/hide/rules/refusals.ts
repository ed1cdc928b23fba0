import type { Message } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { seated, type View } from '../view.ts';
import { rescueName } from '../wording/cards.ts';
import { questionFor, RESCUE } from './round.ts';

/** The refusal of a verb that is not what this seat is asked for. */
export function notNow(pack: Pack, view: View): Message {
  const question = questionFor(view.position, seated(view).seat);
  if (question === RESCUE) return message('asked-to-eat', { rescue: rescueName(pack) });
  return message(question ? `asked-to-${question}` : 'asked-nothing');
}

export function typedMove(verb: string, args: readonly string[]): Message {
  return message('typed-move', { move: [verb, ...args].join(' ') });
}
