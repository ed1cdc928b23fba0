import { at } from '../../../engine/index.ts';
import { change, choose, discharge, hideComponent, on, rise, type Effect } from './effects.ts';
import type { Card, EventDraft, Phase } from './event-card.ts';
import { CRUEL_EVENTS } from './events-cruel.ts';
import { KIND_EVENTS, MIXED_EVENTS } from './events-kind.ts';
import { BRAINS, NATIONAL_GUARD, SPECIAL_EVENTS } from './events-special.ts';
import { FATE_CARDS, type FateCard } from './fate.ts';
import { roadsOf, type Road } from './map.ts';

export interface EventCard extends Card {
  readonly number: number;
  readonly mood: 'kind' | 'mixed' | 'cruel';
  readonly when: Phase;
  readonly refugees: number;
  /** The Infection level that sets off an Outbreak. */
  readonly outbreakFrom: number | 'no';
  /** How many full-strength Civilians it takes to eat a Supply. */
  readonly eatFrom: number | 'yes' | 'no';
  readonly moves: readonly Road[];
  readonly movesTwice: readonly Road[];
  /** Roads that get a new Zeds unit on their Start, after the others have moved. */
  readonly arrivals: readonly Road[];
  readonly actions: number;
}

export const ORDINARY_EVENTS = [...KIND_EVENTS, ...MIXED_EVENTS, ...CRUEL_EVENTS];

function moodOf(draft: EventDraft): EventCard['mood'] {
  if ([...KIND_EVENTS, NATIONAL_GUARD].includes(draft)) return 'kind';
  return [...CRUEL_EVENTS, ...BRAINS].includes(draft) ? 'cruel' : 'mixed';
}

export const EVENT_CARDS = [...ORDINARY_EVENTS, ...BRAINS, ...SPECIAL_EVENTS, NATIONAL_GUARD].map(
  (draft, index): EventCard => {
    const { phases, ...card } = draft;
    const [refugees, outbreakFrom, eatFrom, zedsMove, zedsArrive, actions] = phases;
    const roads = roadsOf(zedsMove);
    return {
      ...card,
      number: index + 1,
      mood: moodOf(draft),
      refugees,
      outbreakFrom,
      eatFrom,
      moves: [...new Set(roads)],
      movesTwice: roads.filter((road, place) => roads.indexOf(road) !== place),
      arrivals: roadsOf(zedsArrive),
      actions,
    };
  },
);

/** Printed procedures that the cards' vocabulary can say. */
const PROCEDURES: readonly { id: 'outbreak' | 'component' | 'vips'; effects: readonly Effect[] }[] = [
  { id: 'outbreak', effects: [on('fate', rise('outbreak'))] },
  { id: 'component', effects: [on('fate', hideComponent)] },
  {
    id: 'vips',
    effects: [
      choose(
        ['technician', change('research', 1)],
        ['vaccinator', change('infection', -3)],
        ['paramedic', discharge(2)],
        ['gatherer', change('supplies', 4), change('ammo', 2)],
      ),
    ],
  },
];

function finder<T extends { readonly id: string }>(cards: readonly T[]): (id: string) => T {
  const byId = new Map(cards.map((card) => [card.id, card]));
  return (id) => {
    const card = byId.get(id);
    if (!card) throw new RangeError(`There is no card "${id}"`);
    return card;
  };
}

export const eventCard = finder(EVENT_CARDS);
export const fateCard = finder<FateCard>(FATE_CARDS);
export const anyCard = finder([...EVENT_CARDS, ...FATE_CARDS, ...PROCEDURES]);

/** One effect of a card. `path` is its index, then a branch and an index for each level of nesting. */
export interface EffectPlace {
  readonly card: string;
  readonly path: readonly number[];
}

export function branchOf(effect: Effect, branch: number): readonly Effect[] {
  return 'branches' in effect ? at(effect.branches, branch).effects : [];
}

export function effectAt({ card, path }: EffectPlace): Effect {
  let effect = at(anyCard(card).effects, at(path, 0));
  for (let depth = 1; depth < path.length; depth += 2) {
    effect = at(branchOf(effect, at(path, depth)), at(path, depth + 1));
  }
  return effect;
}
