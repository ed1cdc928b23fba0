import type { Message } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import { seated, type View } from '../view.ts';
import { questionFor } from './round.ts';

const ASKED = { play: 'asked-to-play', keep: 'asked-to-keep', 'protein-bar': 'asked-to-eat' } as const;

/** The refusal of a verb that is not what this seat is asked for. */
export function notNow(view: View): Message {
  const question = questionFor(view.position, seated(view).seat);
  return message(question ? ASKED[question] : 'asked-nothing');
}

export function typedMove(verb: string, args: readonly string[]): Message {
  return message('typed-move', { move: [verb, ...args].join(' ') });
}
