import type { Seat } from '../../engine/index.ts';
import type { FindId, HumanId, OpeningId, SiteId } from './pack/index.ts';
import type { Ending } from './state.ts';

/** Such as "H12". Events name cells, so that the story can be told without the map. */
export type CellName = string;

export type Oops = 'turn-lost' | 'action-lost' | 'emptied' | 'misfired' | 'kicked-back';
export type Blow = 'killed' | 'pushed' | 'staggered' | 'missed';

/** All that the zombies did to one human in one turn. */
export interface Mauling {
  readonly kind: 'mauled';
  readonly human: HumanId;
  readonly at: CellName;
  readonly zombies: number[];
  readonly dice: number[];
  wounds: number;
  lives: number;
}

export type Event =
  | { kind: 'began'; zombieSeat: Seat; humans: { id: HumanId; seat: Seat }[]; map?: string }
  | { kind: 'moved'; human: HumanId; route: CellName[] }
  | { kind: 'searched'; human: HumanId; site: SiteId; find: FindId | null }
  | { kind: 'drew'; human: HumanId; find: FindId | null }
  | { kind: 'found-keys' | 'aimed' | 'boarded' | 'fainted' | 'held'; human: HumanId }
  | { kind: 'car-opened' }
  | {
      kind: 'attacked';
      human: HumanId;
      weapon: FindId | null;
      shot: boolean;
      zombie: number;
      from: CellName;
      at: CellName;
      dice: number[];
      aimed: boolean;
      result: Blow | Oops;
    }
  | { kind: 'sprayed'; target: number | HumanId; at: CellName; die: number; hit: boolean }
  | { kind: 'used'; human: HumanId; item: FindId; on: HumanId; lives: number; woke: boolean }
  | { kind: 'gave'; human: HumanId; item: FindId; to: HumanId }
  | { kind: 'took'; human: HumanId; item: FindId; from: HumanId | null }
  | { kind: 'dropped'; human: HumanId; item: FindId; at: CellName | null }
  | { kind: 'lifted' | 'lowered'; human: HumanId; other: HumanId }
  | { kind: 'barricaded' | 'unbarred'; human: HumanId; opening: OpeningId }
  | { kind: 'broke'; opening: OpeningId; by: 'crowd' | 'smash' }
  | { kind: 'alighted'; human: HumanId; at: CellName }
  | { kind: 'cranked'; human: HumanId; die: number; started: boolean }
  | { kind: 'marched'; routes: CellName[][] }
  /** `after` is null for the car. */
  | { kind: 'haunted'; seat: Seat; zombies: number; after: HumanId | null }
  | Mauling
  | { kind: 'died'; human: HumanId; zombie: number; at: CellName }
  | { kind: 'spawned'; zombies: { number: number; at: CellName }[] }
  | { kind: 'ended'; ending: Ending };

export type EventOf<Kind extends Event['kind']> = Event & { kind: Kind };

export function eventsOf<Kind extends Event['kind']>(
  events: readonly Event[],
  ...kinds: Kind[]
): EventOf<Kind>[] {
  return events.filter((event): event is EventOf<Kind> => kinds.some((kind) => kind === event.kind));
}
