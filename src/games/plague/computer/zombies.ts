import { bestOf } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { ROOMS, type Place } from '../components/estate.ts';
import { estateOf, zombieWord } from '../rules/figures.ts';
import { stepsTo, strayKeys } from '../rules/humans/destinations.ts';
import { unsearchedSites } from '../rules/victory.ts';
import { barricaded } from '../rules/zombies/breaking-in.ts';
import { zombieActions } from '../rules/zombies/danger.ts';
import { goalWord, prey } from '../rules/zombies/march.ts';
import { middleOf } from '../rules/zombies/rooms.ts';
import type { Zombie } from '../state.ts';
import type { View } from '../view.ts';

/** How many steps beyond its own move a zombie will chase. */
const SCENT = 3;
/** Any more than this do better to hunt. */
const CAR_GUARDS = 6;

/**
 * Humans outrun zombies, so the horde waits where they must come: on the search places that are left,
 * and at the car. The rest, and any with someone close by, give chase. The result does not depend on the
 * goals that they have now, so giving them one by one comes to an end.
 */
function wantedGoals(view: View): Map<Zombie, string> {
  const { car } = estateOf(view);
  const humans = prey(view);
  const wanted = new Map<Zombie, string>();
  const gap = (at: Cell): number =>
    Math.min(
      ...humans.map((human) => stepsTo(view, at, human.where === 'car' ? car : { posts: [human.at] })),
    );
  const post = (place: Place, count: number): void => {
    const spare = view.zombies.filter((zombie) => !wanted.has(zombie));
    spare.sort((a, b) => stepsTo(view, a.at, place) - stepsTo(view, b.at, place));
    for (const zombie of spare.slice(0, count)) wanted.set(zombie, place.id);
  };

  const sites = unsearchedSites(view);
  const lastSite = bestOf(sites, ({ posts }) => Math.min(...posts.map(gap)));
  const isOnGuard = (zombie: Zombie, { posts }: Place): boolean => posts.includes(zombie.at);
  for (const zombie of view.zombies) {
    const guarded = [car, ...sites].find((place) => isOnGuard(zombie, place));
    if (guarded) wanted.set(zombie, guarded.id);
    else if (gap(zombie.at) <= zombieActions(view) + SCENT) wanted.set(zombie, 'hunt');
  }
  if (lastSite) post(lastSite, 4);
  post(car, strayKeys(view) ? 0 : CAR_GUARDS);
  return wanted;
}

export function* zombieWishes(view: View): Generator<string> {
  const humans = prey(view);
  const nearness = (cell: Cell): number => -stepsTo(view, cell, { posts: humans.map(({ at }) => at) });
  if (view.pending.includes('resident')) {
    const rooms = ROOMS.map((room) => ({ room, near: nearness(middleOf(view, room)) }));
    for (const { room } of rooms.sort((a, b) => b.near - a.near)) yield `raise ${room}`;
  }
  for (const { id, posts } of barricaded(view)) {
    if (view.zombies.some(({ at }) => stepsTo(view, at, { posts }) <= 1)) yield `smash ${id}`;
  }
  const wanted = wantedGoals(view);
  for (const zombie of view.zombies) {
    const word = wanted.get(zombie) ?? 'hunt';
    if (word === goalWord(view, zombie.goal)) continue;
    yield zombie.number === view.picked ? `order ${word}` : `pick ${zombieWord(zombie)}`;
  }
  yield 'advance';
}
