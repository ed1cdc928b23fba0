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

export const EVENT_CARDS: Readonly<
  Record<EventId, { readonly name: string; readonly flavour: string; readonly effect: EventEffect }>
> = {
  'air-strike': {
    name: 'Army at the river',
    flavour: 'Sappers are at work on the bridge, to mend it or to mine it.',
    effect: { kind: 'next-card', exit: 'bridge' },
  },
  'bridge-swarm': {
    name: 'Last traffic jam',
    flavour: 'The drivers queuing for the bridge have left their cars.',
    effect: { kind: 'swarm', exit: 'bridge', zombies: 5 },
  },
  'boat-thieves': {
    name: 'An engine on the water',
    flavour: 'Somebody else thought of the pier.',
    effect: { kind: 'next-card', exit: 'pier' },
  },
  'turning-tide': {
    name: 'The tide turns',
    flavour: 'The river takes what was moored and leaves what was adrift.',
    effect: { kind: 'next-card', exit: 'pier' },
  },
  'pier-swarm': {
    name: 'The drowned',
    flavour: 'They do not need to breathe.',
    effect: { kind: 'swarm', exit: 'pier', zombies: 4 },
  },
  'ward-breach': {
    name: 'Visiting hours',
    flavour: 'The isolation ward has let itself out.',
    effect: { kind: 'swarm', exit: 'heliport', zombies: 4 },
  },
  'radio-call': {
    name: 'A voice on the radio',
    flavour: 'Someone high up can see the Hospital roof.',
    effect: { kind: 'turn-up', exit: 'heliport' },
  },
  sewers: {
    name: 'From the sewers',
    flavour: 'All over town, manhole covers scrape aside.',
    effect: { kind: 'ambush' },
  },
  'car-alarm': {
    name: 'Sirens',
    flavour: 'The air-raid warning drives them wild.',
    effect: { kind: 'lurch' },
  },
  'supply-drop': {
    name: 'Supply drop',
    flavour: 'A crate bursts on the rooftops.',
    effect: { kind: 'ammo' },
  },
};
