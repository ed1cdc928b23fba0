import { impose, muster, relief, newHero, on, raiders, riot, rise, roll, strike, vips } from './effects.ts';
import type { EventDraft } from './event-card.ts';

/** Two of these go into each of the upper stacks. */
export const SPECIAL_EVENTS: readonly EventDraft[] = [
  {
    id: 'raiders',
    title: 'Raiders',
    icon: 'bandit',
    story: 'Engines on the wind. These ones are alive, and that is no comfort.',
    phases: [1, 'no', 5, 'FS', '', 3],
    when: 'outbreak',
    effects: [on('fate', raiders)],
  },
  {
    id: 'mob',
    title: 'Unidentified Mob',
    icon: 'three-friends',
    story: 'A crowd on the skyline, limping. That could mean either.',
    phases: [1, 'no', 4, 'MH', '', 3],
    when: 'actions',
    effects: [on('fate', roll(3, [vips], [rise('start'), rise('start')]))],
  },
  {
    id: 'stranger',
    title: 'Out of the Smoke',
    icon: 'walk',
    story: 'Someone walks in from the east and asks where they are needed.',
    phases: [1, 8, 'yes', 'FMH', '', 3],
    when: 'actions',
    effects: [newHero],
  },
  {
    id: 'air-strike',
    title: 'Air Strike',
    icon: 'jet-fighter',
    story: 'The pilot has one pass and a map from 1974.',
    phases: [2, 9, 5, 'SHF', '', 2],
    when: 'actions',
    effects: [on('strongest', strike(4), riot)],
  },
];

export const BRAINS: readonly EventDraft[] = [
  'One of them lifts its head and moans. Then they all do.',
  'The wind turns, and carries the smell of the town up every road.',
  'The dogs stop barking, all at once.',
  'They have been patient for as long as they can.',
].map((story, index) => ({
  id: `brains-${index + 1}`,
  title: 'Brains!',
  icon: 'brain',
  story,
  phases: [0, 'no', 'no', 'FMHS', '', 0],
  when: 'zeds',
  effects: [muster, impose('frenzy')],
}));

export const NATIONAL_GUARD: EventDraft = {
  id: 'guard',
  title: 'National Guard Arrives!',
  icon: 'tank',
  story: 'Headlights, in a long straight line.',
  phases: [0, 'no', 'no', '', '', 0],
  when: 'refugees',
  effects: [relief],
};
