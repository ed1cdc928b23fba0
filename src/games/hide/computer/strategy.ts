import { at, bestOf, type Move, type Strategy } from '../../../engine/index.ts';
import type { Pack, SurvivorId } from '../pack/index.ts';
import { seated, type View } from '../view.ts';
import { worthOfCard } from './zombie.ts';

/** Plays the pair that is worth most. All such strategies choose alike as zombies, and eat when they can. */
export function playingBy(
  pack: Pack,
  worthOfPick: (view: View, pick: readonly SurvivorId[]) => number,
): Strategy<View> {
  const worthOf = (view: View, { verb, args }: Move): number => {
    if (verb === 'play') return worthOfPick(view, args);
    const card = seated(view).dealt.find((id) => id === args[0]);
    return card ? worthOfCard(pack, view, card) : Number(verb === 'eat');
  };
  return (view, moves) =>
    (moves.length > 1 ? bestOf(moves, (move) => worthOf(view, move)) : undefined) ?? at(moves, 0);
}
