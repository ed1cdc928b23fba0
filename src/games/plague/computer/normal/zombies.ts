import { bestOf } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Place } from '../../pack/index.ts';
import { zombieWord } from '../../rules/figures.ts';
import { stepsTo, strayKeys } from '../../rules/humans/destinations.ts';
import { isPending } from '../../rules/pending.ts';
import { estateOf } from '../../rules/setting.ts';
import { unsearchedSites } from '../../rules/victory.ts';
import { barricaded } from '../../rules/zombies/breaking-in.ts';
import { zombieActions } from '../../rules/zombies/danger.ts';
import { goalWord, prey } from '../../rules/zombies/march.ts';
import type { Zombie } from '../../state.ts';
import type { View } from '../../view.ts';
import type { Pack } from '../../pack/index.ts';

/** How many steps beyond its own move a zombie will chase. */
const SCENT = 3;
/** Any more than this do better to hunt. */
const CAR_GUARDS = 6;

/**
 * Humans outrun zombies, so the horde waits where they must come: on the search places that are left,
 * and at the car. The rest, and any with someone close by, give chase. The result does not depend on the
 * goals that they have now, so giving them one by one comes to an end.
 */
function wantedGoals(pack: Pack, view: View): Map<Zombie, string> {
  const { car } = estateOf(pack, view);
  const humans = prey(view);
  const wanted = new Map<Zombie, string>();
  const gap = (at: Cell): number =>
    Math.min(
      ...humans.map((human) => stepsTo(pack, view, at, human.where === 'car' ? car : { posts: [human.at] })),
    );
  const post = (place: Place, count: number): void => {
    const spare = view.zombies.filter((zombie) => !wanted.has(zombie));
    spare.sort((a, b) => stepsTo(pack, view, a.at, place) - stepsTo(pack, view, b.at, place));
    for (const zombie of spare.slice(0, count)) wanted.set(zombie, place.id);
  };

  const sites = unsearchedSites(pack, view);
  const lastSite = bestOf(sites, ({ posts }) => Math.min(...posts.map(gap)));
  const isOnGuard = (zombie: Zombie, { posts }: Place): boolean => posts.includes(zombie.at);
  for (const zombie of view.zombies) {
    const guarded = [car, ...sites].find((place) => isOnGuard(zombie, place));
    if (guarded) wanted.set(zombie, guarded.id);
    else if (gap(zombie.at) <= zombieActions(pack, view) + SCENT) wanted.set(zombie, 'hunt');
  }
  if (lastSite) post(lastSite, 4);
  post(car, strayKeys(pack, view) ? 0 : CAR_GUARDS);
  return wanted;
}

export function* zombieWishes(pack: Pack, view: View): Generator<string> {
  const humans = prey(view);
  const nearness = (cell: Cell): number => -stepsTo(pack, view, cell, { posts: humans.map(({ at }) => at) });
  if (isPending(pack, view, 'raise')) {
    const rooms = estateOf(pack, view).rooms.map(({ id, middle }) => ({ room: id, near: nearness(middle) }));
    for (const { room } of rooms.sort((a, b) => b.near - a.near)) yield `raise ${room}`;
  }
  for (const { id, posts } of barricaded(pack, view)) {
    if (view.zombies.some(({ at }) => stepsTo(pack, view, at, { posts }) <= 1)) yield `smash ${id}`;
  }
  const wanted = wantedGoals(pack, view);
  for (const zombie of view.zombies) {
    const word = wanted.get(zombie) ?? 'hunt';
    if (word === goalWord(pack, view, zombie.goal)) continue;
    yield zombie.number === view.picked ? `order ${word}` : `pick ${zombieWord(zombie)}`;
  }
  yield 'advance';
}
