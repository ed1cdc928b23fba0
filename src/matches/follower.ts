import type { Game } from '../engine/index.ts';
import type { Step } from '../store/tasks.ts';
import type { PrivateId } from './model/record.ts';
import type { Caller } from './services.ts';
import type { MatchSummary } from './views/summary.ts';

/** `lobby` is any change to one that stays open. `seats` is anyone's taking or leaving one, at any stage. */
export type Happening = 'opened' | 'lobby' | 'seats' | 'started' | 'moved' | 'advert' | 'finished' | 'ended';

/** What is about to be saved of a match in a server. An ordinary move is no such change. */
export interface MatchChange {
  readonly guildId: string;
  readonly match: MatchSummary;
  /** Missing for one that is being opened. */
  readonly before?: MatchSummary;
  readonly happened: ReadonlySet<Happening>;
  /** Users who have had no seat in it until now. */
  readonly joined: readonly string[];
}

/** How a private match ended for its owner. */
export interface PrivateResult {
  readonly id: PrivateId;
  readonly userId: string;
  readonly won: boolean;
  readonly score?: number;
}

/** More to write in the same transaction, and the lanes that it adds tasks to. */
export interface Consequences {
  readonly step: Step;
  readonly lanes: readonly string[];
}

export interface StoredTask {
  readonly id: number;
  readonly payload: string;
  /** The same on every try. */
  readonly key: string;
}

/** Whoever has a say in a server's matches from outside. To say no, a method throws a Refusal. */
export interface Follower {
  /** Gives the options that the lobby begins with, as they would be typed. Those that it lacks are passed over. */
  admitLobby(caller: Caller, game: Game): Promise<Readonly<Record<string, string>>>;
  /** Runs in the match's turn, so it may read but must change no match. */
  follow(change: MatchChange): Promise<Consequences | undefined>;
  finishedAlone(result: PrivateResult): Consequences | undefined;
  /** Whether this server gives up the seat of someone who misses two deadlines running. */
  vacatesMissedSeats(guildId: string): Promise<boolean>;
  /** Throws if another try might succeed. */
  run(task: StoredTask): Promise<void>;
  /** It may be told twice of the same jump. */
  clockWentBack(): Promise<void>;
}
