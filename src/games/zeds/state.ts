import type { Pile } from '../../engine/index.ts';
import type { EffectPlace, Phase } from './pack/cards.ts';
import type { FoeId, HeroId, Trait, UnitId } from './pack/counters.ts';
import type { Condition, Modifier } from './pack/effects.ts';
import type { Road, SpaceId } from './pack/map.ts';
import type { Difficulty, Find } from './pack/tables.ts';

/** Villagers go by the space of their village, and the VIPs by `vips`. */
export type FolkId = string;

export interface Unit {
  id: UnitId;
  at: SpaceId;
  /** Civilians with four hits lie in the Hospital. */
  hits: number;
  /** Civilians stay in their village until Zeds enter it. */
  released: boolean;
  moved: boolean;
  /** It ended a move in Chaos, and will clear it if it is still there when the turn ends. */
  restoring: boolean;
}

export interface Foe {
  id: FoeId;
  at: SpaceId;
  hits: number;
  traits: Trait[];
}

export interface Folk {
  id: FolkId;
  at: SpaceId;
  fleeing: boolean;
  moved: boolean;
}

export interface Stride {
  id: FoeId;
  from: SpaceId;
  to: SpaceId;
}

/** Why Zeds take a further step in one turn. */
export const HASTES = ['doubled', 'fast', 'frenzy'] as const;
export type Haste = (typeof HASTES)[number];

export const ONCE_A_TURN = ['initiative', 'leadership', 'hand-loads', 'live-trial', 'equip'] as const;

interface Fight {
  at: SpaceId;
  /** Where an attacking player unit came from, and null when it defends. */
  from: SpaceId | null;
}

interface StepFields {
  hero: unknown;
  turn: unknown;
  actions: unknown;
  dusk: unknown;
  outbreak: unknown;
  shortage: unknown;
  arrivals: unknown;
  phase: { phase: Phase };
  flee: { count: number; done: FolkId[] };
  welcome: { id: FolkId };
  replenish: { count: number };
  discharge: { count: number };
  patch: { count: number };
  march: { roads: Road[]; haste?: Haste };
  advance: { ids: FoeId[]; strides: Stride[]; haste?: Haste };
  stench: { id: FoeId };
  clashes: { spaces: SpaceId[] };
  clash: Fight;
  result: Fight & { unit: UnitId; column: number; row: number };
  hits: { ids: FoeId[]; hits: number; superWeapon?: boolean };
  wound: { unit: UnitId; hits: number };
  repel: { ids: FoeId[]; from: SpaceId };
  retreat: { unit: UnitId; from: SpaceId; to: SpaceId };
  'press-on': { ids: FoeId[]; at: SpaceId };
  effect: EffectPlace & { road: Road | null };
  where: EffectPlace & { fate: string };
  fate: { card: string; road: Road };
  find: { finds: Find[] };
}

export type StepOf<Kind extends keyof StepFields> = Kind extends unknown
  ? { kind: Kind } & StepFields[Kind]
  : never;
export type Step = StepOf<keyof StepFields>;

/** Everything that lies face up: all of the game but the order of its two decks. */
export interface Position {
  /** Absent from the standard game. */
  scenario?: string;
  difficulty: Difficulty;
  /** Whether the whole crew may act at once. */
  together: boolean;
  /** At chat pace, a house rule, command passes every second turn. Absent at printed pace. */
  pace?: 'chat';
  /** Counts the turns in which a player moved, so that a turn with no decision skips nobody. */
  handovers: number;
  /** Whether a player has moved in this turn. */
  decided: boolean;

  /** The last is the current Event, so the length is the turn. */
  events: string[];
  /** How many Actions are left to spend. */
  actions: number;
  /** Whether the Action Phase is past its start. */
  acted: boolean;
  modifiers: Record<Modifier, number>;
  conditions: Condition[];
  used: (typeof ONCE_A_TURN)[number][];
  speechGiven: boolean;

  supplies: number;
  ammo: number;
  infection: number;
  research: number;
  bestResearch: number;
  component:
    { kind: 'unknown' | 'delivered' } | { kind: 'lying'; at: SpaceId } | { kind: 'carried'; by: UnitId };

  units: Unit[];
  reserve: HeroId[];
  fallen: UnitId[];
  foes: Foe[];
  cup: FoeId[];
  kills: number;
  folk: Folk[];
  camp: FolkId[];
  /** Eaten, or armed and sent back out. */
  gone: FolkId[];
  chaos: SpaceId[];
  barricades: SpaceId[];

  held: string[];
  /** Fate cards that have named their road and whose own event is still to come. */
  drawn: string[];
  fateDiscards: string[];

  /** What is still to happen this turn, next last. The game rests on a step that has several answers. */
  agenda: Step[];
  result: 'won' | 'lost' | null;
  /** The road by which the Zeds broke in. Games lost in release 0.1.0 do not say. */
  breach?: Road;
  /** The Event cards never drawn, turned up in order once the game is over. */
  undrawn: string[];
}

export interface State {
  position: Position;
  eventDeck: Pile<string>;
  fateDeck: Pile<string>;
}
