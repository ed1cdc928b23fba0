import type { FoeId, HeroId, Trait, UnitId } from './pack/counters.ts';
import type { Effect, OptionId, Stock } from './pack/effects.ts';
import type { Road, SpaceId } from './pack/map.ts';
import type { Find } from './pack/tables.ts';
import type { FolkId, Haste, Step, Stride } from './state.ts';

/** A move along a fighting table. More is always better for the living. */
export interface Shift {
  readonly why:
    | 'terrain'
    | 'town'
    | 'barricade'
    | 'super-weapon'
    | 'eagle-scout'
    | 'smart'
    | 'armoured'
    | 'long-range'
    | 'heavy-weapons'
    | 'citadel'
    | 'event';
  readonly by: number;
}

/** How a fight found its column: an index into the hand-to-hand table, or a Gunfire strength. */
export interface Reckoning {
  readonly start: number;
  readonly shifts: readonly Shift[];
  readonly column: number;
}

/** One answer to a question in the middle of a turn. */
export type Pick =
  | { kind: 'hero'; id: HeroId }
  | { kind: 'road'; road: Road }
  | { kind: 'space'; at: SpaceId }
  | { kind: 'unit'; id: UnitId }
  | { kind: 'foe'; id: FoeId }
  | { kind: 'folk'; id: FolkId }
  | { kind: 'split'; shares: { id: FoeId; hits: number }[] }
  | { kind: 'find'; find: Find }
  | { kind: 'option'; id: OptionId }
  | { kind: 'card'; card: string; play: boolean }
  | { kind: 'welcome'; equip: boolean };

export type UnitNews =
  | 'joined'
  | 'released'
  | 'reduced'
  | 'hospitalised'
  | 'killed'
  | 'retreated'
  | 'hurt'
  | 'hungry'
  | 'patched'
  | 'replenished'
  | 'discharged'
  | 'restored'
  | 'delivered';
export type FoeNews = 'placed' | 'destroyed' | 'mended';
export type FolkNews =
  'appeared' | 'fled' | 'moved' | 'stumbled' | 'arrived' | 'sheltered' | 'eaten' | 'lost';
export type PlaceNews = 'chaos' | 'calmed' | 'fortified' | 'unbarricaded' | 'component';
export type Notice =
  | 'super-weapon'
  | 'super-weapon-lost'
  | 'antidote'
  | 'antidote-lost'
  | 'component-lost'
  | 'cup-empty'
  | 'won'
  | 'lost';

/** What a player did in the Action Phase. */
export type ActionTaken =
  | { kind: 'moved' | 'charged'; unit: UnitId; from: SpaceId; to: SpaceId }
  | { kind: 'led'; id: FolkId; to: SpaceId }
  | { kind: 'fired'; unit: UnitId; at: SpaceId; odds: Reckoning; dice: number[]; hits: number }
  | { kind: 'built' | 'restoring' | 'retrieved' | 'aided'; unit: UnitId; at: SpaceId }
  | { kind: 'foraged'; unit: UnitId; at: SpaceId; dice: number[]; empty: boolean }
  | {
      kind: 'researched' | 'healed';
      unit: UnitId;
      dice: number[];
      need: number;
      successes: number;
      cost: number;
    }
  | { kind: 'played'; card: string }
  | { kind: 'speech' | 'trial' | 'equipped' | 'ended' };

export type Event =
  /** Only these first two are a player's doing, and name anyone in the story. */
  | { kind: 'action'; action: ActionTaken }
  | { kind: 'chose'; question: Step['kind']; pick: Pick }
  | { kind: 'stocked'; dice: number[]; supplies: number; ammo: number }
  | { kind: 'heroes'; ids: HeroId[] }
  | { kind: 'turn'; turn: number; card: string }
  | { kind: 'changed'; stock: Stock; by: number; now: number }
  | { kind: 'ate'; left: number }
  | { kind: 'found'; find: Find }
  | { kind: 'rolled'; die: number }
  | { kind: 'outbreak'; infection: number; from: number }
  | { kind: 'fated'; road: Road }
  | { kind: 'fate'; card: string }
  /** `at` is where the Zeds were stopped. */
  | { kind: 'rescued'; card: string; at?: SpaceId }
  | { kind: 'skipped'; effect: Effect; road: Road | null }
  | { kind: 'advanced'; strides: Stride[]; haste?: Haste }
  | { kind: 'repelled'; strides: Stride[] }
  | { kind: 'decoy'; die: number; held: boolean }
  | {
      kind: 'melee';
      at: SpaceId;
      unit: string;
      foes: FoeId[];
      attacking: boolean;
      strengths: [living: number, foes: number];
      odds: Reckoning;
      dice: number[];
      infection: number;
    }
  | { kind: 'rerolled'; column: number; dice: number[] }
  | { kind: 'tough'; dice: number[]; saved: number }
  | { kind: 'stench'; unit: UnitId; at: SpaceId; dice: number[]; hits: number }
  | { kind: 'struck'; at: SpaceId; hits: number }
  | { kind: 'mutated'; id: FoeId; at: SpaceId; trait: Trait }
  | { kind: 'looted'; supplies: number; ammo: number }
  | { kind: 'unit'; news: UnitNews; id: UnitId; at: SpaceId }
  | { kind: 'foe'; news: FoeNews; id: FoeId; at: SpaceId }
  | { kind: 'folk'; news: FolkNews; id: FolkId; at: SpaceId }
  | { kind: 'place'; news: PlaceNews; at: SpaceId }
  | { kind: 'notice'; news: Notice };
