import { KEYS, type Pack } from '../pack/index.ts';
import { figureInHand, isOverloaded } from '../rules/figures.ts';
import { isWeapon } from '../rules/finds.ts';
import { shareOfSearch, strayKeys } from '../rules/humans/destinations.ts';
import { furthestAlong, walkOf, wayTo } from '../rules/humans/walking.ts';
import { estateOf } from '../rules/setting.ts';
import { unsearchedSites } from '../rules/victory.ts';
import type { View } from '../view.ts';
import { bestStrike } from './normal/tactics.ts';

/** Straight for the next place and then the car, blind to danger. It fights only when it can get no further. */
export function* rushWishes(pack: Pack, view: View): Generator<string> {
  const human = figureInHand(pack, view, view.viewer);
  if (!human) return;
  const { id, at, items } = human;
  const { car, grid, openings } = estateOf(pack, view);
  if (isOverloaded(pack, human)) yield `drop ${id} ${items.findLast((item) => isWeapon(pack, item)) ?? ''}`;
  yield `start ${id}`;
  for (const other of view.humans) yield `take ${id} ${KEYS} ${other.id}`;
  if (unsearchedSites(pack, view).some(({ posts }) => posts.includes(at))) yield `search ${id}`;
  const keys = strayKeys(pack, view);
  if (keys) for (const door of car.posts) yield `leave ${id} ${grid.name(door).toLowerCase()}`;
  else yield `board ${id}`;
  const { posts } = keys ?? shareOfSearch(pack, view, human) ?? car;
  const to = furthestAlong(wayTo(pack, view, posts), at, walkOf(pack, view, human), () => 0);
  if (to !== undefined) yield `move ${id} ${grid.name(to).toLowerCase()}`;
  const strike = bestStrike(pack, view, human, at, posts);
  if (strike) yield strike.text;
  for (const opening of openings) yield `unbar ${id} ${opening.id}`;
  yield* [`rest ${id}`, 'end'];
}

/** One order for the whole horde, and nothing more. */
export function campWishes({ zombies }: View): string[] {
  return zombies.every(({ goal }) => goal.kind === 'place') ? ['advance'] : ['send all car'];
}
