import { expandEvents, expandState } from './compression.ts';
import type { MatchRow } from './matches.ts';
import type { PackRow } from './packs.ts';
import type { RepairAction, RepairOutcome } from './repairs.ts';
import { SnapshotChain } from './snapshots.ts';

export interface PastMove {
  readonly number: number;
  readonly saveVersion: number;
  readonly events: string;
  readonly posted: boolean;
  readonly undone: boolean;
  readonly snapshot?: string;
  readonly restore?: string;
}

export interface StoredMove extends Pick<PastMove, 'number' | 'saveVersion'> {
  readonly events: Uint8Array;
  readonly posted: boolean | number;
  readonly undone: boolean | number;
  readonly snapshot: Uint8Array | null;
  readonly restore?: Uint8Array | null;
}

/** Expands all of one match's moves, given in order. */
export function pastMoves(rows: readonly StoredMove[]): PastMove[] {
  const chain = new SnapshotChain();
  return rows.map(({ number, saveVersion, events, posted, undone, snapshot, restore }) => ({
    number,
    saveVersion,
    events: expandEvents(events),
    posted: Boolean(posted),
    undone: Boolean(undone),
    snapshot: snapshot ? chain.read(snapshot) : undefined,
    restore: restore ? expandState(restore) : undefined,
  }));
}

/** All that is stored of how a match came to stand as it does. */
export interface Past {
  readonly moves: readonly PastMove[];
  /** The JSON of what happened beside the moves. */
  readonly events: readonly string[];
}

export interface Repair {
  readonly action: RepairAction;
  readonly outcome: RepairOutcome | null;
}

type Soon<T> = T | Promise<T>;
type OneByOne<T> = Iterable<T> | AsyncIterable<T>;

/** A command's look at a database that the bot may be using. It takes no lock, upgrades nothing and changes no match. */
export interface Visit {
  /** Fit to be shown. */
  readonly name: string;
  readonly upToDate: boolean;
  botIsRunning(): Soon<boolean>;
  openMatches(): OneByOne<MatchRow>;
  pastOf(matchId: string): Soon<Past>;
  pack(hash: string | null): Soon<PackRow | null>;
  userRecords(): OneByOne<string>;
  repairOf(matchId: string): Soon<Repair | undefined>;
  /** Takes the place of any earlier request about this match. */
  askForRepair(matchId: string, action: RepairAction): Soon<void>;
}
