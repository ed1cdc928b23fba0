import { at, bestOf, type Text } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { findName, nameOf, placeName } from '../../names.ts';
import { KEYS, type Pack, type Place, type Site } from '../../pack/index.ts';
import { gunOf, killChance, meleeOf, type Means } from '../../rules/combat/weapons.ts';
import { ZOMBIE_ACTIONS } from '../../rules/editions.ts';
import { isConscious } from '../../rules/figures.ts';
import { effectOf } from '../../rules/finds.ts';
import { nearestSite, stepsTo, strayKeys } from '../../rules/humans/destinations.ts';
import { editionOf, estateOf, fullActions } from '../../rules/setting.ts';
import { armsReach } from '../../rules/space.ts';
import { allSearched, unsearchedSites } from '../../rules/victory.ts';
import type { Human } from '../../state.ts';
import type { View } from '../../view.ts';
import { rota, type Searcher } from './rota.ts';
import type { HumanWeights } from './weights.ts';

/** Where a human should be heading. */
export interface Duty {
  readonly kind: 'search' | 'arm' | 'keys' | 'rescue' | 'wait' | 'board';
  readonly name: Text;
  readonly posts: readonly Cell[];
}

const WORST_TOLL = 20;

export function meansOf(pack: Pack, view: View, human: Human): Means[] {
  const gun = gunOf(pack, view, human);
  return gun ? [meleeOf(pack, human), gun] : [meleeOf(pack, human)];
}

/** The steps that this human could walk in the time that it takes to get a zombie out of the way. */
export function tollFor(pack: Pack, weights: HumanWeights, view: View, human: Human): number {
  const chance = Math.max(...meansOf(pack, view, human).map((means) => killChance(means, false)));
  return Math.min(WORST_TOLL, Math.ceil((weights.toll * editionOf(view).stride) / chance));
}

export function isArmed(pack: Pack, view: View, human: Human): boolean {
  return meansOf(pack, view, human).some(({ weapon }) => weapon !== null);
}

export function isBlocked({ zombies }: View, { posts }: Pick<Place, 'posts'>): boolean {
  return posts.every((post) => zombies.some(({ at }) => at === post));
}

/** How soon the horde could stand on every cell from which a place is searched. */
function roundsToBlock(pack: Pack, view: View, site: Site): number {
  const steps = view.zombies.map((zombie) => stepsTo(pack, view, zombie.at, site)).sort((a, b) => a - b);
  return (steps[site.posts.length - 1] ?? Infinity) / ZOMBIE_ACTIONS;
}

/** A fallen friend close by, whom this human could revive or carry to the open car. */
function rescueFor(pack: Pack, weights: HumanWeights, view: View, human: Human): Duty | undefined {
  const canHeal = human.items.some((item) => effectOf(pack, item).kind === 'heal');
  if (human.carrying || human.items.includes(KEYS) || !(canHeal || wouldCarry(pack, view))) return undefined;
  return view.humans
    .filter((other) => other.where === 'ground' && !isConscious(other))
    .map((other): Duty => ({
      kind: 'rescue',
      name: nameOf(pack, other),
      posts: armsReach(pack, view, other),
    }))
    .find((duty) => !isBlocked(view, duty) && stepsTo(pack, view, human.at, duty) <= weights.rescue);
}

/** Whether the fallen are worth carrying any distance: the car is open, and a load does not slow the carrier. */
export function wouldCarry(pack: Pack, view: View): boolean {
  return editionOf(view).stride === 1 && allSearched(pack, view);
}

function siteFor(pack: Pack, weights: HumanWeights, view: View, human: Human): Site | undefined {
  const sites = unsearchedSites(pack, view);
  if (sites.length === 0) return undefined;
  const estate = estateOf(pack, view);
  const { stride, needsKeys } = editionOf(view);
  const walkers = view.humans.filter((other) => other.where === 'ground' && isConscious(other));
  const shutIn = sites.map((site) => roundsToBlock(pack, view, site));
  const searchers = walkers.map((who): Searcher => {
    const toll = tollFor(pack, weights, view, who);
    const rounds = (site: Site): number =>
      stepsTo(pack, view, who.at, site) / (stride * fullActions(pack, view));
    const work = sites.map((site, index) => {
      if (isBlocked(view, site)) return stride + toll;
      return stride + (at(shutIn, index) <= rounds(site) ? weights.contest * toll : 0);
    });
    return {
      at: who.at,
      spent: stride * (fullActions(pack, view) - who.actions),
      work,
      homeward: who.items.includes(KEYS) ? 1 : weights.homeward,
    };
  });
  const own = rota(estate, sites, searchers)[walkers.findIndex(({ id }) => id === human.id)];
  // One waits by the car, unless they are needed to force a place. Any other who is spare backs up a searcher, who may never get through.
  const driver = needsKeys
    ? walkers.find(({ items }) => items.includes(KEYS))
    : bestOf(walkers, ({ at }) => -stepsTo(pack, view, at, estate.car));
  return (
    own ??
    (driver?.id === human.id && (needsKeys || !sites.some((site) => isBlocked(view, site)))
      ? undefined
      : nearestSite(pack, view, human, sites))
  );
}

export function dutyOf(pack: Pack, weights: HumanWeights, view: View, human: Human): Duty {
  const { car, sites } = estateOf(pack, view);
  const duty = (kind: Duty['kind'], { id, posts }: Place): Duty => ({
    kind,
    name: placeName(pack, id),
    posts,
  });
  const keys = strayKeys(pack, view);
  const isOpen = allSearched(pack, view);
  if (keys) {
    const fetcher = bestOf(view.humans.filter(isConscious), ({ at }) => -stepsTo(pack, view, at, keys));
    if (isOpen || fetcher?.id === human.id)
      return { kind: 'keys', name: findName(pack, KEYS), posts: keys.posts };
  }
  const site = siteFor(pack, weights, view, human);
  const rescue = site ? undefined : rescueFor(pack, weights, view, human);
  if (rescue) return rescue;
  if (view.findsLeft > 0 && !isArmed(pack, view, human)) {
    const untried = sites.filter((each) => !human.searched.includes(each.id) && !isBlocked(view, each));
    const cache = nearestSite(pack, view, human, untried);
    const goal = site ?? (isOpen ? car : undefined);
    // Bare hands will hardly shift a zombie, so a long walk for a weapon beats trying.
    const range = goal ? (isBlocked(view, goal) ? weights.quest : weights.detour) : weights.forage;
    if (cache && cache !== site && stepsTo(pack, view, human.at, cache) <= range) return duty('arm', cache);
  }
  return site ? duty('search', site) : duty(isOpen ? 'board' : 'wait', car);
}
