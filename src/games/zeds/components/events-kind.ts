import {
  calm,
  change,
  choose,
  discharge,
  evacuate,
  fortify,
  holding,
  hurry,
  modify,
  on,
  patch,
  rise,
  roll,
  strike,
} from './effects.ts';
import type { EventDraft } from './event-card.ts';

export const KIND_EVENTS: readonly EventDraft[] = [
  {
    id: 'pantry',
    icon: 'canned-fish',
    phases: [1, 9, 'no', 'FH', 'M', 3],
    when: 'supplies',
    effects: [change('supplies', 3)],
  },
  {
    id: 'gun-club',
    icon: 'ammo-box',
    phases: [1, 'no', 5, 'MS', 'F', 3],
    when: 'actions',
    effects: [change('ammo', 4)],
  },
  {
    id: 'harvest',
    icon: 'wheat',
    phases: [0, 8, 'yes', 'MH', 'S', 3],
    when: 'supplies',
    effects: [holding('f4', [change('supplies', 4)], [change('supplies', 1)])],
  },
  {
    id: 'blasting-shed',
    icon: 'dynamite',
    phases: [1, 9, 4, 'FS', 'H', 2],
    when: 'actions',
    effects: [holding('m5', [change('ammo', 3), on('mountain', strike(2))], [])],
  },
  {
    id: 'thesis',
    icon: 'book-cover',
    phases: [2, 'no', 6, 'HM', '', 3],
    when: 'actions',
    effects: [holding('s5', [change('research', 1)], [modify('science', 1)])],
  },
  {
    id: 'full-moon',
    icon: 'moon',
    phases: [1, 7, 'no', 'FMS', '', 4],
    when: 'actions',
    effects: [modify('gunfire', 1), change('ammo', 1)],
  },
  {
    id: 'blood-drive',
    icon: 'blood',
    phases: [0, 'no', 'yes', 'SH', 'F', 3],
    when: 'outbreak',
    effects: [change('infection', -2), discharge(1)],
  },
  {
    id: 'crop-duster',
    icon: 'biplane',
    phases: [1, 9, 5, 'FFH', '', 2],
    when: 'actions',
    effects: [on('chosen', strike(3))],
  },
  {
    id: 'school-bus',
    icon: 'bus',
    phases: [1, 'no', 4, 'MS', 'H', 3],
    when: 'actions',
    effects: [hurry(2), modify('pace', 1)],
  },
  {
    id: 'sandbags',
    icon: 'stone-wall',
    phases: [0, 9, 'yes', 'HF', 'M', 3],
    when: 'zeds',
    effects: [on('chosen', fortify)],
  },
  {
    id: 'meeting',
    icon: 'public-speaker',
    phases: [2, 8, 5, 'SM', '', 2],
    when: 'actions',
    effects: [
      choose(['volunteer', change('actions', 2)], ['rest', patch(2)], ['patrol', on('chosen', calm)]),
    ],
  },
];

export const MIXED_EVENTS: readonly EventDraft[] = [
  {
    id: 'pedlar',
    icon: 'shopping-cart',
    phases: [1, 'no', 6, 'FS', 'M', 3],
    when: 'actions',
    effects: [
      choose(
        ['buy-bullets', change('supplies', -2), change('ammo', 4)],
        ['buy-food', change('ammo', -2), change('supplies', 4)],
        ['send-him-off'],
      ),
    ],
  },
  {
    id: 'siren',
    icon: 'siren',
    phases: [0, 'no', 'no', 'HM', '', 3],
    when: 'refugees',
    effects: [on('fate', evacuate)],
  },
  {
    id: 'quarantine',
    icon: 'biohazard',
    phases: [1, 8, 4, 'FH', '', 3],
    when: 'outbreak',
    effects: [
      choose(['enforce', change('infection', -4), change('actions', -1)], ['relent', change('infection', 1)]),
    ],
  },
  {
    id: 'parachute',
    icon: 'parachute',
    phases: [1, 'no', 'yes', 'MS', '', 3],
    when: 'supplies',
    effects: [roll(3, [change('supplies', 2), change('ammo', 2)], [on('fate', rise('site'))])],
  },
  {
    id: 'frost',
    icon: 'snowflake-1',
    phases: [0, 9, 'yes', 'SF', '', 4],
    when: 'zeds',
    effects: [modify('melee', 1), modify('pace', -1)],
  },
];
