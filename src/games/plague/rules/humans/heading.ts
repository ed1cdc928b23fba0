import { at, type Message, type Text } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { message, t } from '../../locales/index.ts';
import { findName, nameOf, placeName, typed } from '../../names.ts';
import { KEYS, type Pack } from '../../pack/index.ts';
import type { Human, Position } from '../../state.ts';
import { humanCalled, isConscious } from '../figures.ts';
import { whoParameter } from '../parameters.ts';
import { estateOf } from '../setting.ts';
import { armsReach } from '../space.ts';
import { dangerMap } from '../zombies/danger.ts';
import { hindranceTo, inTheCar, type Deed, type PlagueVerb } from './action.ts';
import { shareOfSearch, strayKeys } from './destinations.ts';
import { move, type Stop } from './moving.ts';
import { furthestAlong, walkOf, wayTo } from './walking.ts';

/** Something worth walking to. */
export interface Errand {
  /** As typed. */
  readonly id: string;
  readonly name: Text;
  readonly posts: readonly Cell[];
}

/** As much of the way to an errand as a human can walk now. */
export interface Leg {
  readonly human: Human;
  readonly errand: Errand;
  readonly to: Cell;
  readonly cost: number;
  /** The most attacks that could fall there. */
  readonly attacks: number;
  /** Steps still to go, with something added for what is in the way. */
  readonly left: number;
}

/** Always in the same order, with those that come and go at the end. */
export function errandsOf(pack: Pack, position: Position): Errand[] {
  const { sites, car } = estateOf(pack, position);
  const keys = strayKeys(pack, position);
  const fallen = position.humans.filter((other) => other.where === 'ground' && !isConscious(other));
  return [
    ...[...sites, car].map(({ id, posts }) => ({ id, name: placeName(pack, id), posts })),
    ...(keys ? [{ id: KEYS, name: findName(pack, KEYS), posts: keys.posts }] : []),
    ...fallen.map((other) => ({
      id: other.id,
      name: nameOf(pack, other),
      posts: armsReach(pack, position, other),
    })),
  ];
}

/** The id of the errand that brings the humans' win nearest. */
export function mainErrand(pack: Pack, position: Position, human: Human): string {
  return strayKeys(pack, position) ? KEYS : (shareOfSearch(pack, position, human)?.id ?? 'car');
}

export function legsOf(pack: Pack, position: Position, humans: readonly Human[]): Leg[] {
  if (humans.length === 0) return [];
  const danger = dangerMap(pack, position);
  const ways = errandsOf(pack, position).map((errand) => ({
    errand,
    way: wayTo(pack, position, errand.posts),
  }));
  return humans.flatMap((human) => {
    const walk = walkOf(pack, position, human);
    return ways.flatMap(({ errand, way }) => {
      const to = furthestAlong(way, human.at, walk, danger);
      if (to === undefined) return [];
      return { human, errand, to, cost: walk.cost(to), attacks: danger(to), left: way(to) };
    });
  });
}

/** Why a human who is free to act has no leg towards an errand. */
export function whyNoLeg(pack: Pack, position: Position, human: Human, { posts }: Errand): Message {
  const who = nameOf(pack, human);
  if (posts.includes(human.at)) return message('refuse-head-arrived', { who });
  const way = wayTo(pack, position, posts);
  const barred = estateOf(pack, position)
    .grid.steps(human.at)
    .some(({ edge, to }) => position.barricades.includes(edge) && way(to) < way(human.at));
  return inTheCar(pack, human) ?? message(barred ? 'refuse-head-barricade' : 'refuse-head-blocked', { who });
}

/** A `move` that is named for where it leads, so that its button means the same from wherever it is pressed. */
export function head(pack: Pack): PlagueVerb<Leg & { walk: Deed<Stop> }> {
  const walking = move(pack);
  return {
    name: 'head',
    title: message('verb-head'),
    summary: message('verb-head.summary'),
    shortcut: true,
    parameters: [whoParameter(pack), { name: 'place', summary: message('parameter-errand') }],
    choices(state, seat) {
      const walks = walking.choices(state, seat);
      return legsOf(pack, state.position, [...new Set(walks.map(({ human }) => human))]).flatMap((leg) => {
        const walk = walks.find(({ human, target }) => human === leg.human && target.to === leg.to);
        return walk ? { ...leg, walk } : [];
      });
    },
    argsOf: ({ human, errand }) => [human.id, errand.id],
    offer(_, { human, errand, cost, attacks, left, walk }) {
      const way = { actions: cost, cell: walk.target.name, steps: left };
      return {
        label: t(left === 0 ? 'offer-head.arrive' : 'offer-head', {
          who: nameOf(pack, human),
          place: errand.name,
        }),
        detail: `${t(left === 0 ? 'offer-head.there' : 'offer-head.stop', way)} · ${t('offer-move.risk', { attacks })}`,
        group: t('list-head'),
      };
    },
    apply: (state, seat, { walk }, referee) => walking.apply(state, seat, walk, referee),
    refuse(view, [who, place]) {
      const [human, errands] = [humanCalled(view, who), errandsOf(pack, view)];
      const errand = errands.find(({ id }) => id === place);
      if (human && errand) return hindranceTo(pack, view, human) ?? whyNoLeg(pack, view, human, errand);
      return message('refuse-head-form', {
        example: `head ${at(view.humans, 0).id} car`,
        places: { commas: errands.map(({ id }) => typed(id)) },
      });
    },
  };
}
