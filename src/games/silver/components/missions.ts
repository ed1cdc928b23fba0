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

export type SpecialId = 'civilian' | 'keys' | 'susan';

/** What the Special token stands for. */
export interface Special {
  /** As a move names it. */
  readonly id: SpecialId;
  readonly building: Landmark;
  /** A person costs the holder 1 stamina a turn, and can die. */
  readonly person: boolean;
  /** The vehicle that will not leave without it. */
  readonly unlocks?: Exit;
}

/** A mission is the standard game with these changes. */
export interface Mission extends Pick<Variant, 'players'> {
  readonly special?: Special;
  readonly faceUp?: Partial<Record<Exit, ExitCard>>;
  readonly pierCards?: number;
  readonly cast?: readonly CharacterId[];
  readonly gear?: Partial<Record<CharacterId, readonly Item[]>>;
}

export const MISSIONS: Readonly<Record<MissionId, Mission>> = {
  standard: {
    players: { min: 1, max: 4 },
  },
  vip: {
    players: { min: 1, max: 3 },
    special: { id: 'civilian', building: 'pub', person: true },
    faceUp: { heliport: 'helicopter-4' },
    pierCards: 1,
    cast: ['pilot', 'soldier', 'doctor'],
    gear: { pilot: ['gun', 'ammo'], doctor: ['gun', 'ammo'] },
  },
  freedom: {
    players: { min: 4, max: 4 },
    special: { id: 'keys', building: 'vet', person: false, unlocks: 'pier' },
    faceUp: { heliport: 'no-helicopter', pier: 'boat-2', bridge: 'bridge-destroyed' },
  },
  'watch-your-back': {
    players: { min: 2, max: 4 },
  },
  daughter: {
    players: { min: 1, max: 4 },
    special: { id: 'susan', building: 'pharmacy', person: true, unlocks: 'heliport' },
    faceUp: { heliport: 'helicopter-4', pier: 'no-boat', bridge: 'bridge-destroyed' },
  },
  'keep-running': {
    players: { min: 1, max: 1 },
  },
};
