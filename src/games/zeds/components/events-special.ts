import { impose, muster, newHero, on, raiders, relief, riot, rise, roll, strike, vips } from './effects.ts';
import type { EventDraft } from './event-card.ts';

/** Two of these go into each of the upper stacks. */
export const SPECIAL_EVENTS: readonly EventDraft[] = [
  {
    id: 'raiders',
    icon: 'bandit',
    phases: [1, 'no', 5, 'FS', '', 3],
    when: 'outbreak',
    effects: [on('fate', raiders)],
  },
  {
    id: 'mob',
    icon: 'three-friends',
    phases: [1, 'no', 4, 'MH', '', 3],
    when: 'actions',
    effects: [on('fate', roll(3, [vips], [rise('start'), rise('start')]))],
  },
  {
    id: 'stranger',
    icon: 'walk',
    phases: [1, 8, 'yes', 'FMH', '', 3],
    when: 'actions',
    effects: [newHero],
  },
  {
    id: 'air-strike',
    icon: 'jet-fighter',
    phases: [2, 9, 5, 'SHF', '', 2],
    when: 'actions',
    effects: [on('strongest', strike(4), riot)],
  },
];

export const BRAINS: readonly EventDraft[] = ([1, 2, 3, 4] as const).map((copy) => ({
  id: `brains-${copy}`,
  icon: 'brain',
  phases: [0, 'no', 'no', 'FMHS', '', 0],
  when: 'zeds',
  effects: [muster, impose('frenzy')],
}));

export const NATIONAL_GUARD: EventDraft = {
  id: 'guard',
  icon: 'tank',
  phases: [0, 'no', 'no', '', '', 0],
  when: 'refugees',
  effects: [relief],
};
