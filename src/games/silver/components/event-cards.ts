import type { Exit } from './city.ts';

export const EVENT_IDS = [
  'air-strike',
  'bridge-swarm',
  'boat-thieves',
  'turning-tide',
  'pier-swarm',
  'ward-breach',
  'radio-call',
  'sewers',
  'car-alarm',
  'supply-drop',
] as const;
export type EventId = (typeof EVENT_IDS)[number];

export type EventEffect =
  /** The exit's top card is discarded, and the next one counts. */
  | { readonly kind: 'next-card'; readonly exit: Exit }
  | { readonly kind: 'swarm'; readonly exit: Exit; readonly zombies: number }
  | { readonly kind: 'turn-up'; readonly exit: Exit }
  | { readonly kind: 'ambush' | 'lurch' | 'ammo' };

/** How far from each player the ambush appears. */
export const AMBUSH_STEPS = 3;

export const EVENT_CARDS: Readonly<Record<EventId, EventEffect>> = {
  'air-strike': { kind: 'next-card', exit: 'bridge' },
  'bridge-swarm': { kind: 'swarm', exit: 'bridge', zombies: 5 },
  'boat-thieves': { kind: 'next-card', exit: 'pier' },
  'turning-tide': { kind: 'next-card', exit: 'pier' },
  'pier-swarm': { kind: 'swarm', exit: 'pier', zombies: 4 },
  'ward-breach': { kind: 'swarm', exit: 'heliport', zombies: 4 },
  'radio-call': { kind: 'turn-up', exit: 'heliport' },
  sewers: { kind: 'ambush' },
  'car-alarm': { kind: 'lurch' },
  'supply-drop': { kind: 'ammo' },
};
