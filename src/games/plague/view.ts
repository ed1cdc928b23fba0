import { pileSize, type Viewer } from '../../engine/index.ts';
import type { Pack } from './pack/index.ts';
import type { Position, State } from './state.ts';

/** Only the order of the deck and the place of the Keys are hidden, and they are hidden from everyone. */
export interface View extends Position {
  readonly viewer: Viewer;
  readonly findsLeft: number;
}

export function viewOf({ position, deck }: State, viewer: Viewer): View {
  return { ...position, viewer, findsLeft: pileSize(deck) };
}

/** For a costly answer that many parts of one panel ask for. A view, unlike a position, never changes. */
export function oncePerView<Answer extends object>(
  work: (pack: Pack, view: View) => Answer,
): (pack: Pack, view: View) => Answer {
  const known = new WeakMap<View, Answer>();
  return (pack, view) => {
    const answer = known.get(view) ?? work(pack, view);
    known.set(view, answer);
    return answer;
  };
}
