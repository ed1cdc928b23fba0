import type { Seat } from '../../engine/index.ts';
import type { LootId, SurvivorId, ZombieId } from './pack/index.ts';
import type { Attack, Strike } from './state.ts';

export type Event =
  | { kind: 'first'; seat: Seat; card: LootId }
  | { kind: 'round'; round: number; threat: number; last: boolean }
  /** Private. */
  | { kind: 'drew'; seat: Seat; cards: SurvivorId[] }
  /** Private. */
  | { kind: 'dealt'; seat: Seat; cards: ZombieId[] }
  | { kind: 'laid'; seat: Seat }
  | { kind: 'played'; seat: Seat; cards: SurvivorId[]; noise: number; target: boolean }
  | { kind: 'attack'; cards: Attack['cards']; targets: Seat[] }
  | { kind: 'strike'; strike: Strike }
  | { kind: 'ate'; seat: Seat; flips: number[]; weapon: SurvivorId | null; saved: boolean }
  | { kind: 'looted'; seat: Seat; cards: LootId[]; short: boolean }
  | { kind: 'turned'; seat: Seat; stars: number; last: boolean };
