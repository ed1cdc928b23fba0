import {
  advance,
  change,
  collapse,
  mend,
  mutate,
  newHero,
  on,
  patch,
  repel,
  riot,
  rise,
  roll,
  strike,
  wound,
  type Where,
} from './effects.ts';
import type { Card } from './event-card.ts';

/** The moments in the middle of a turn at which a held card can step in. Each card undoes its own moment. */
export type Rescue = 'lost-fight' | 'outbreak' | 'breach' | 'fatal-hit';

export interface FateCard extends Card {
  readonly where: Where;
  /** `now` is played as it is drawn. Any other is held for its moment. */
  readonly timing: 'now' | 'actions' | Rescue;
}

export const FATE_CARDS: readonly FateCard[] = [
  {
    id: 'stench',
    icon: 'poison-cloud',
    where: 'highway',
    timing: 'now',
    effects: [mutate('stench')],
  },
  {
    id: 'scent',
    icon: 'nose-side',
    where: 'forest',
    timing: 'now',
    effects: [advance],
  },
  {
    id: 'downhill',
    icon: 'sprint',
    where: 'mountain',
    timing: 'now',
    effects: [mutate('fast'), change('infection', 1)],
  },
  {
    id: 'leader',
    icon: 'crowned-skull',
    where: 'suburbs',
    timing: 'now',
    effects: [mutate('smart'), mend],
  },
  {
    id: 'more',
    icon: 'raise-zombie',
    where: 'weakest',
    timing: 'now',
    effects: [rise('start')],
  },
  {
    id: 'crossfire',
    icon: 'gunshot',
    where: 'strongest',
    timing: 'now',
    effects: [wound(1), change('ammo', -1)],
  },
  {
    id: 'well',
    icon: 'well',
    where: 'forest',
    timing: 'now',
    effects: [change('infection', 2), change('supplies', -1)],
  },
  {
    id: 'panic',
    icon: 'screaming',
    where: 'chosen',
    timing: 'now',
    effects: [change('actions', -1), collapse],
  },
  {
    id: 'samples',
    icon: 'test-tubes',
    where: 'mountain',
    timing: 'now',
    effects: [roll(3, [change('infection', 1)], [change('research', -1)])],
  },
  {
    id: 'tanker',
    icon: 'burning-embers',
    where: 'highway',
    timing: 'now',
    effects: [riot, mutate('armoured')],
  },
  {
    id: 'second-wind',
    icon: 'muscle-up',
    where: 'forest',
    timing: 'lost-fight',
    effects: [],
  },
  {
    id: 'screening',
    icon: 'magnifying-glass',
    where: 'suburbs',
    timing: 'outbreak',
    effects: [],
  },
  {
    id: 'last-ditch',
    icon: 'barbed-wire',
    where: 'strongest',
    timing: 'breach',
    effects: [],
  },
  {
    id: 'hip-flask',
    icon: 'square-bottle',
    where: 'mountain',
    timing: 'fatal-hit',
    effects: [],
  },
  {
    id: 'coffee',
    icon: 'coffee-cup',
    where: 'highway',
    timing: 'actions',
    effects: [change('actions', 2)],
  },
  {
    id: 'petrol',
    icon: 'molotov',
    where: 'suburbs',
    timing: 'actions',
    effects: [on('chosen', strike(3))],
  },
  {
    id: 'hose',
    icon: 'water-splash',
    where: 'weakest',
    timing: 'actions',
    effects: [on('chosen', repel)],
  },
  {
    id: 'old-friend',
    icon: 'shaking-hands',
    where: 'chosen',
    timing: 'actions',
    effects: [newHero],
  },
  {
    id: 'medical-bag',
    icon: 'first-aid-kit',
    where: 'highway',
    timing: 'actions',
    effects: [patch(2)],
  },
  {
    id: 'bunker',
    icon: 'bunker',
    where: 'chosen',
    timing: 'actions',
    effects: [change('supplies', 2), change('ammo', 3)],
  },
];
