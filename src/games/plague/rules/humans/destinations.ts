import { bestOf, removeOne } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Place, Site } from '../../components/estate.ts';
import type { Human, Position } from '../../state.ts';
import { dangerMap } from '../zombies/danger.ts';
import { estateOf, isConscious, nameOf, weaponOf } from '../figures.ts';
import { armsReach } from '../space.ts';
import { unsearchedSites } from '../victory.ts';
import { furthestAlong, walkOf, wayTo } from './walking.ts';

export interface Suggestion {
  readonly cell: Cell;
  /** What follows the human's name on the button: "towards larder via E12". */
  readonly why: string;
  /** It leads to a place that another human has searched, so it brings the car no nearer. */
  readonly optional: boolean;
}

export interface Destinations {
  readonly danger: (cell: Cell) => number;
  /** The few cells worth a button, best first. */
  readonly suggested: readonly Suggestion[];
}

const MOST_SUGGESTED = 3;

export function stepsTo(position: Position, from: Cell, { posts }: Pick<Place, 'posts'>): number {
  return Math.min(...posts.map((post) => estateOf(position).walkTo(post)(from)));
}

/** The Keys, wherever they lie in nobody's waking hands. */
export function strayKeys(position: Position): Place | undefined {
  const lying = position.lying.find(({ item }) => item === 'keys');
  const holder = position.humans.find((human) => human.items.includes('keys') && !isConscious(human));
  const posts = lying ? [lying.at] : holder && armsReach(position, holder);
  return posts && { id: 'keys', name: 'Keys', posts };
}

export function nearestSite(position: Position, human: Human, sites: readonly Site[]): Site | undefined {
  return bestOf(sites, (site) => -stepsTo(position, human.at, site));
}

/** Shares out the places left, nearest pair first, so that the humans spread out without having to agree. */
export function shareOfSearch(position: Position, human: Human): Site | undefined {
  const sites = unsearchedSites(position);
  const free = position.humans.filter((other) => other.where === 'ground' && isConscious(other));
  for (;;) {
    const pairs = free.flatMap((who) => sites.map((site) => ({ who, site })));
    const pair = bestOf(pairs, ({ who, site }) => -stepsTo(position, who.at, site));
    if (!pair) return nearestSite(position, human, unsearchedSites(position));
    if (pair.who.id === human.id) return pair.site;
    removeOne(free, pair.who);
    removeOne(sites, pair.site);
  }
}

/** Where a human has reason to go, the most pressing first. */
function errands(
  position: Position,
  human: Human,
): (Pick<Place, 'name' | 'posts'> & { optional?: boolean })[] {
  const { sites, car } = estateOf(position);
  const byDistance = <T extends Pick<Place, 'posts'>>(places: readonly T[]): T[] =>
    places.toSorted((a, b) => stepsTo(position, human.at, a) - stepsTo(position, human.at, b));
  const share = shareOfSearch(position, human);
  const fresh = [...new Set([...(share ? [share] : []), ...byDistance(unsearchedSites(position))])];
  const again = byDistance(
    sites.filter((site) => !fresh.includes(site) && !human.searched.includes(site.id)),
  );
  const fallen = position.humans
    .filter((other) => other.where === 'ground' && !isConscious(other))
    .map((other) => ({ name: nameOf(other), posts: armsReach(position, other) }));
  const prey = position.zombies
    .map((zombie) => ({
      name: `zombie ${zombie.number}`,
      posts: armsReach(position, { where: 'ground', at: zombie.at }),
    }))
    .filter((place) => weaponOf(human) !== undefined && stepsTo(position, human.at, place) <= 2);
  const keys = strayKeys(position);
  return [
    ...(keys ? [keys] : []),
    ...(fresh.length === 0 ? [car] : fresh.slice(0, 1)),
    ...byDistance(fallen).slice(0, 1),
    ...byDistance(prey).slice(0, 1),
    ...fresh.slice(1, 2),
    ...again.slice(0, 1).map((site) => ({ ...site, optional: true })),
    ...fresh.slice(2),
  ];
}

function suggest(position: Position, human: Human): Destinations {
  const danger = dangerMap(position);
  const walk = walkOf(position, human);
  const { grid } = estateOf(position);
  const suggested: Suggestion[] = [];
  const isNew = (cell: Cell | undefined): cell is Cell =>
    cell !== undefined && !suggested.some((other) => other.cell === cell);
  for (const { name, posts, optional = false } of errands(position, human)) {
    if (suggested.length === MOST_SUGGESTED) break;
    const cell = furthestAlong(wayTo(position, posts), human.at, walk, danger);
    if (!isNew(cell)) continue;
    const stop = grid.name(cell);
    const why = posts.includes(cell) ? `to ${name} (${stop})` : `towards ${name} via ${stop}`;
    suggested.push({ cell, why, optional });
  }
  const safer = walk.cells.filter((cell) => danger(cell) < danger(human.at));
  const refuge = bestOf(safer, (cell) => -danger(cell));
  if (!isNew(refuge)) return { danger, suggested };
  const retreat = { cell: refuge, why: `backs off to ${grid.name(refuge)}`, optional: false };
  return { danger, suggested: [...suggested.slice(0, MOST_SUGGESTED - 1), retreat] };
}

/** Every offer of one panel asks about the same view, so each human's answer is worked out once. */
const worked = new WeakMap<Position, Map<string, Destinations>>();

export function destinationsOf(view: Position, human: Human): Destinations {
  const known = worked.get(view) ?? new Map<string, Destinations>();
  const found = known.get(human.id) ?? suggest(view, human);
  worked.set(view, known.set(human.id, found));
  return found;
}
