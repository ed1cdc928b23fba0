import type { Seat } from '../../engine/index.ts';
import type { Cell } from '../../grid/index.ts';
import type {
  CharacterId,
  EventId,
  Exit,
  ExitCard,
  Item,
  MissionId,
  SpecialId,
  Token,
  Weapon,
} from './pack/index.ts';
import type { NoTimeCard } from './rules/rounds/track.ts';
import type { Cause, Ending, Infection } from './state.ts';

/** What an attack is aimed at. `id` is a zombie's number, a seat or a door's place in `city.doors`. */
export interface Target {
  readonly kind: 'zombie' | 'player' | 'door';
  readonly id: number;
  readonly cell: Cell;
}

/** An item, or what the mission's Special token stands for. Moves name it by this too. */
export type WareId = string;

/** Only `card-seen` and `heliport-seen` are private. */
export type Event = SetUpEvent | ActionEvent | GearEvent | ZombieEvent | FateEvent | ClockEvent;

export type SetUpEvent =
  | { kind: 'briefed'; mission: MissionId; map?: string }
  | { kind: 'picked'; seat: Seat; character: CharacterId }
  | { kind: 'started'; first: Seat; grounded: boolean };

export type ActionEvent =
  /** `path` starts where the figure stood. `halted` if something came into view short of the goal. */
  | { kind: 'walked'; seat: Seat; path: Cell[]; halted: boolean }
  | { kind: 'waited'; seat: Seat }
  | { kind: 'pushed'; seat: Seat; other: Seat; from: Cell; to: Cell }
  | { kind: 'checked'; seat: Seat; building: number; roll: number; barricades: number }
  /** `card` is the Indoor card, if one was drawn. */
  | { kind: 'opened'; seat: Seat; door: number; card: number | null }
  | { kind: 'barricaded' | 'unbarred'; seat: Seat; door: number; left: number }
  /** One or more attacks on one target. Only the last roll can have hit. */
  | {
      kind: 'attacked';
      seat: Seat;
      from: Cell;
      target: Target;
      /** An item, or `fists` or `teeth`. */
      weapon: Weapon;
      rolls: number[];
      hit: boolean;
      ammoSpent: number;
    }
  | { kind: 'healed'; seat: Seat; patient: Seat; health: number }
  | { kind: 'fed'; seat: Seat; health: number }
  | { kind: 'site-revealed'; site: number; token: Token }
  | { kind: 'exit-revealed'; exit: Exit; card: ExitCard }
  | { kind: 'looked'; seat: Seat }
  | { kind: 'heliport-seen'; card: ExitCard };

export type GearEvent =
  /** `building` is null for cards drawn at the start. */
  | { kind: 'looted'; seat: Seat; building: number | null; card: number; items: Item[] }
  | { kind: 'equipped'; seat: Seat; weapon: Weapon | null }
  | { kind: 'dropped'; seat: Seat; item: Item }
  | { kind: 'supplied'; seats: Seat[] }
  | { kind: 'gave' | 'took'; seat: Seat; other: Seat; ware: WareId }
  | { kind: 'offered' | 'traded'; seat: Seat; other: Seat; gives: WareId[]; asks: WareId[] }
  | { kind: 'declined' | 'withdrew'; seat: Seat }
  | { kind: 'special-taken'; seat: Seat; special: SpecialId; person: boolean };

export type ZombieEvent =
  | { kind: 'appeared'; cause: Cause; zombies: { id: number; cell: Cell }[] }
  | { kind: 'shambled'; steps: { id: number; from: Cell; to: Cell }[] }
  /** All the attacks of one zombie phase on one player, with the health left. */
  | { kind: 'mauled'; seat: Seat; cell: Cell; zombies: number[]; rolls: number[]; health: number }
  | { kind: 'battered'; door: number; rolls: number[]; left: number }
  | { kind: 'haunted'; seat: Seat; other: Seat; spares: boolean }
  | { kind: 'drifted'; zombies: number[] };

export type FateEvent =
  /** `from` is the biter, when cards are passed on rather than drawn. */
  | { kind: 'cards-taken'; seat: Seat; count: number; from: Seat | null }
  | { kind: 'card-seen'; cards: Infection[] }
  | { kind: 'cards-called'; seats: Seat[] }
  | { kind: 'cards-shown'; shown: { seat: Seat; card: Infection }[] }
  | { kind: 'turned'; seat: Seat; cell: Cell; willing: boolean }
  /** `cards` is null for a zombie player, who shows nothing. */
  | { kind: 'died'; seat: Seat; cell: Cell; cards: Infection[] | null; rises: boolean }
  | { kind: 'fled'; seats: Seat[]; exit: Exit };

export type ClockEvent =
  /** `level` is given when the round is a marked one. */
  | { kind: 'round'; round: number; level: number | null }
  | { kind: 'event'; card: EventId; result: 'applied' | 'redrawn' | 'void' }
  | { kind: 'no-time'; card: NoTimeCard }
  /** The game is ending before the last survivor, who is infected, has had a chance to turn. */
  | { kind: 'last-infected'; seat: Seat }
  | { kind: 'ended'; ending: Ending };
