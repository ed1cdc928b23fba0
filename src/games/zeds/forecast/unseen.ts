import { at, shuffled, type Random } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { siegeOf } from '../pack/sieges.ts';
import type { Position } from '../state.ts';

/** The cards that can be the next Event, by kind, with how many of that kind the top stack still holds. */
export function nextEvents(pack: Pack, position: Position): { ids: string[]; left: number }[] {
  const { events } = position;
  const stack = siegeOf(pack, position).stacks.findLast(({ from }) => from <= events.length + 1);
  const fromStack = events.slice((stack?.from ?? 1) - 1);
  return (stack?.shares ?? [])
    .map(({ pile, count }) => ({
      ids: pile.filter((id) => !events.includes(id)),
      left: count - fromStack.filter((id) => pile.includes(id)).length,
    }))
    .filter(({ ids, left }) => left > 0 && ids.length > 0);
}

/** One way in which the rest of the Event deck could lie, top first. Everyone knows what each stack was dealt from. */
export function possibleEvents(pack: Pack, position: Position, random: Random): string[] {
  const { events } = position;
  const { piles, stacks } = siegeOf(pack, position);
  const unseen = piles.map((pile) =>
    shuffled(
      random,
      pile.filter((id) => !events.includes(id)),
    ),
  );
  return stacks.flatMap(({ shares, from, size }) => {
    const drawn = events.slice(from - 1, from - 1 + size);
    if (drawn.length === size) return [];
    const cards = shares.flatMap(({ pile, count }) =>
      at(unseen, piles.indexOf(pile)).splice(0, count - drawn.filter((id) => pile.includes(id)).length),
    );
    return shuffled(random, cards).slice(0, size - drawn.length);
  });
}
