import { bestOf, removeOne, type Message } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Place, Site } from '../../components/estate.ts';
import { message } from '../../locales/index.ts';
import { findName, nameOf, placeName } from '../../names.ts';
import type { Human, Position } from '../../state.ts';
import { estateOf, isConscious, weaponOf } from '../figures.ts';
import { armsReach } from '../space.ts';
import { unsearchedSites } from '../victory.ts';
import { dangerMap } from '../zombies/danger.ts';
import { furthestAlong, walkOf, wayTo } from './walking.ts';

/** Something worth walking to. */
interface Errand extends Pick<Place, 'posts'> {
  readonly name: Message;
  /** It is a place that another human has searched, so it brings the car no nearer. */
  readonly optional?: boolean;
}

export interface Suggestion {
  readonly cell: Cell;
  /** What it leads to, or nothing for a retreat. */
  readonly errand?: Errand;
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
export function strayKeys(position: Position): Pick<Place, 'posts'> | undefined {
  const lying = position.lying.find(({ item }) => item === 'keys');
  const holder = position.humans.find((human) => human.items.includes('keys') && !isConscious(human));
  const posts = lying ? [lying.at] : holder && armsReach(position, holder);
  return posts && { posts };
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
function errands(position: Position, human: Human): Errand[] {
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
      name: message('errand-zombie', { number: zombie.number }),
      posts: armsReach(position, { where: 'ground', at: zombie.at }),
    }))
    .filter((place) => weaponOf(human) !== undefined && stepsTo(position, human.at, place) <= 2);
  const keys = strayKeys(position);
  const errandTo = ({ id, posts }: Place): Errand => ({ name: placeName(id), posts });
  return [
    ...(keys ? [{ ...keys, name: findName('keys') }] : []),
    ...(fresh.length === 0 ? [car] : fresh.slice(0, 1)).map(errandTo),
    ...byDistance(fallen).slice(0, 1),
    ...byDistance(prey).slice(0, 1),
    ...fresh.slice(1, 2).map(errandTo),
    ...again.slice(0, 1).map((site) => ({ ...errandTo(site), optional: true })),
    ...fresh.slice(2).map(errandTo),
  ];
}

function suggest(position: Position, human: Human): Destinations {
  const danger = dangerMap(position);
  const walk = walkOf(position, human);
  const suggested: Suggestion[] = [];
  const isNew = (cell: Cell | undefined): cell is Cell =>
    cell !== undefined && !suggested.some((other) => other.cell === cell);
  for (const errand of errands(position, human)) {
    if (suggested.length === MOST_SUGGESTED) break;
    const cell = furthestAlong(wayTo(position, errand.posts), human.at, walk, danger);
    if (isNew(cell)) suggested.push({ cell, errand });
  }
  const safer = walk.cells.filter((cell) => danger(cell) < danger(human.at));
  const refuge = bestOf(safer, (cell) => -danger(cell));
  if (!isNew(refuge)) return { danger, suggested };
  return { danger, suggested: [...suggested.slice(0, MOST_SUGGESTED - 1), { cell: refuge }] };
}

/** Every offer of one panel asks about the same view, so each human's answer is worked out once. */
const worked = new WeakMap<Position, Map<string, Destinations>>();

export function destinationsOf(view: Position, human: Human): Destinations {
  const known = worked.get(view) ?? new Map<string, Destinations>();
  const found = known.get(human.id) ?? suggest(view, human);
  worked.set(view, known.set(human.id, found));
  return found;
}
