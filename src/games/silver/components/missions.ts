import type { Variant } from '../../../engine/index.ts';
import type { CharacterId } from './characters.ts';
import type { Exit } from './city.ts';
import type { ExitCard } from './exits.ts';
import type { Item } from './items.ts';
import type { Landmark } from './map.ts';

export const MISSION_IDS = [
  'standard',
  'vip',
  'freedom',
  'watch-your-back',
  'daughter',
  'keep-running',
] as const;
export type MissionId = (typeof MISSION_IDS)[number];

/** What the Special token stands for. */
export interface Special {
  /** As a move names it. */
  readonly id: 'civilian' | 'keys' | 'susan';
  /** As it reads in a sentence. */
  readonly name: string;
  readonly building: Landmark;
  /** A person costs the holder 1 stamina a turn, and can die. */
  readonly person: boolean;
  /** The vehicle that will not leave without it. */
  readonly unlocks?: Exit;
}

/** A mission is the standard game with these changes. */
export interface Mission extends Omit<Variant, 'id'> {
  /** What to do, in a sentence or two. */
  readonly goal: string;
  readonly special?: Special;
  readonly faceUp?: Partial<Record<Exit, ExitCard>>;
  readonly pierCards?: number;
  readonly cast?: readonly CharacterId[];
  readonly gear?: Partial<Record<CharacterId, readonly Item[]>>;
}

export const MISSIONS: Readonly<Record<MissionId, Mission>> = {
  standard: {
    name: 'The escape',
    summary: 'Cross the city to the helicopter, the boat or the bridge before the bombs fall.',
    players: { min: 1, max: 4 },
    goal: 'Get out by helicopter, boat or bridge before the bombs fall. Any of the three may be gone.',
  },
  vip: {
    name: 'Very Important Person',
    summary: 'Land on the Hospital, fetch a civilian from the Pub and get them out.',
    players: { min: 1, max: 3 },
    goal: 'Fetch the civilian from the Pub and get out. Anyone who leaves before the civilian loses.',
    special: { id: 'civilian', name: 'the civilian', building: 'pub', person: true },
    faceUp: { heliport: 'helicopter-4' },
    pierCards: 1,
    cast: ['pilot', 'soldier', 'doctor'],
    gear: { pilot: ['gun', 'ammo'], doctor: ['gun', 'ammo'] },
  },
  freedom: {
    name: 'The Freedom',
    summary: 'Four of you, one boat with two seats, and its keys are in the Vet Clinic.',
    players: { min: 4, max: 4 },
    goal: 'Fetch the keys from the Vet Clinic and sail from the Pier. The boat seats only two.',
    special: { id: 'keys', name: 'the boat keys', building: 'vet', person: false, unlocks: 'pier' },
    faceUp: { heliport: 'no-helicopter', pier: 'boat-2', bridge: 'bridge-destroyed' },
  },
  'watch-your-back': {
    name: 'Watch your back',
    summary: 'The standard escape, but everyone starts with two secret Infection cards.',
    players: { min: 2, max: 4 },
    goal: 'Get out by helicopter, boat or bridge. Everyone starts with two Infection cards: trust nobody.',
  },
  daughter: {
    name: 'Not without my daughter',
    summary: 'The only pilot left will not fly until you bring Susan from the Pharmacy.',
    players: { min: 1, max: 4 },
    goal: 'Bring Susan from the Pharmacy to the helicopter in the Hospital. Her father will fly it.',
    special: { id: 'susan', name: 'Susan', building: 'pharmacy', person: true, unlocks: 'heliport' },
    faceUp: { heliport: 'helicopter-4', pier: 'no-boat', bridge: 'bridge-destroyed' },
  },
  'keep-running': {
    name: 'Keep running',
    summary: 'Alone and already bitten. Get out before the fever takes you; medkits buy time.',
    players: { min: 1, max: 1 },
    goal: 'Get out before you must show your infected card. Each medkit you use adds a clean card.',
  },
};
