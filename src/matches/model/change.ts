import { message, Refusal } from '../../language/index.ts';
import { DatabaseLost } from '../../store/faults.ts';
import type { MatchEventRow } from '../../store/history.ts';
import { commit, deleteMatch, Outdated, type Change } from '../../store/matches.ts';
import type { NewMove } from '../../store/moves.ts';
import type { Stretch } from '../../users/calendar.ts';
import { profilesOf, type Profile } from '../../users/profiles.ts';
import { rewindMatch } from '../clocks/rewind.ts';
import { membersOf, resultOf } from '../history/results.ts';
import { channelLane, laneOf, type Job } from '../outbox/jobs.ts';
import { nextWake } from '../reminders/wake.ts';
import { settleVotes } from '../votes/counting.ts';
import { consequencesOf } from './consequences.ts';
import { listingColumns } from './listing.ts';
import { catchUp, reload, type Loaded } from './load.ts';
import { copyOf, isOpen, rowFrom, type Match } from './match.ts';
import { isPerson } from './participants.ts';
import { packRow } from './pinning.ts';

/** A match being changed, and all that must be stored with it. Nothing counts until it is saved. */
export interface Draft {
  readonly match: Match;
  readonly now: number;
  /** When nobody could play, up to `now`. */
  readonly outages: readonly Stretch[];
  profileOf: (userId: string) => Profile;
  readonly jobs: Job[];
  readonly events: MatchEventRow[];
  move?: NewMove;
  /** For the moderators' log. */
  act?: Change['act'];
  /** The seat whose turn the move ended. */
  turnEndedFor?: number;
  undone?: number;
  undoneAfter?: number;
  dropJobs?: boolean;
  posted?: Change['posted'];
  reroute?: Change['reroute'];
  /** For a private match, which has no other consequences as it opens: more to write in the same transaction. */
  also?: Change['also'];
  /** Set to save nothing. */
  discarded?: boolean;
  /** Set to delete the match with all its history. */
  deleted?: boolean;
}

function refuseIfLost(error: unknown): never {
  throw error instanceof DatabaseLost ? new Refusal(message('database-lost')) : error;
}

/** Each loss is to another writer, whose change then stands. */
const MAX_TRIES = 3;

/** The moves that can be undone are a stack, so those that have left it are all from this one on. */
function firstSpentUndo(before: Match, after: Match): number | undefined {
  if (!isOpen(after)) return isOpen(before) ? 0 : undefined;
  return before.play?.undo.find((number, depth) => after.play?.undo[depth] !== number);
}

async function save(loaded: Loaded, draft: Draft): Promise<void> {
  const { services } = loaded;
  const { match, now } = draft;
  settleVotes(draft);
  const members = membersOf(match);
  const sameMembers =
    match.version > 0 && JSON.stringify(members) === JSON.stringify(membersOf(loaded.match));
  const [sealed, isRepinned] = [match.game.pack?.sealed, match.pack !== loaded.match.pack];
  // Nobody is told of a private match, and its panel moves its computers.
  const jobs = (match.private ? [] : draft.jobs).map((job) => {
    const lane = laneOf(match, job);
    const parked = match.pause?.cause === 'channel' && lane === channelLane(match.channelId);
    return { lane, payload: JSON.stringify(job), dueAt: parked ? null : new Date(now) };
  });
  const justFinished = match.status === 'finished' && loaded.match.status !== 'finished';
  const consequences = await consequencesOf(loaded, match);
  const row = Object.assign(rowFrom(match, now, nextWake(draft)), listingColumns(match, now));
  await commit(services.db, {
    match: row,
    was: services.justSaved.rowOf(loaded.match),
    repinned: sealed && isRepinned ? { pack: packRow(sealed), from: loaded.match.pack } : undefined,
    members: sameMembers ? undefined : members,
    move: draft.move,
    events: draft.events,
    act: draft.act,
    result: justFinished && !match.private && !match.play?.reverted ? resultOf(match) : undefined,
    undone: draft.undone,
    undoneAfter: draft.undoneAfter,
    spentFrom: firstSpentUndo(loaded.match, match),
    // The posts that were waiting need the record that is lost.
    dropJobs: draft.dropJobs ?? loaded.match.salvaged,
    posted: draft.posted,
    reroute: draft.reroute,
    jobs,
    also: draft.also ?? consequences?.step,
  });
  match.version += 1;
  match.savedMove = draft.move;
  services.versions.set(match.id, match.version);
  if (isOpen(match)) services.justSaved.keep({ ...row, version: match.version }, match);
  else services.justSaved.forget(match.id);
  if (draft.turnEndedFor !== undefined)
    services.turnEnds.set(`${match.id} ${draft.turnEndedFor}`, performance.now());
  Object.assign(loaded, { match, saved: true });
  const lanes = [...jobs.map(({ lane }) => lane), draft.reroute?.to ?? [], consequences?.lanes ?? []].flat();
  for (const lane of new Set(lanes)) void services.runLane(lane);
}

type Work<T> = (draft: Draft) => T | Promise<T>;

async function attempt<T>(loaded: Loaded, work: Work<T>): Promise<T> {
  const { services } = loaded;
  const match = copyOf(loaded.match);
  const { id } = match;
  const userIds = match.participants.filter(isPerson).map(({ userId }) => userId);
  const draft: Draft = {
    match,
    now: services.now(),
    outages: await services.uptime.outages(match.guildId),
    profileOf: await profilesOf(services.db, userIds),
    jobs: [],
    events: [],
  };
  rewindMatch(match, draft.now);
  const result = await work(draft);
  if (draft.deleted) {
    await deleteMatch(services.db, id);
    services.versions.set(id, Infinity);
    services.justSaved.forget(id);
  } else if (!draft.discarded) await save(loaded, draft);
  if (!isOpen(loaded.match) || draft.deleted) services.troubles.clear('damaged-game', id);
  return result;
}

/**
 * Lets `work` change a copy of the match, then stores all of it in one transaction. If `work` throws, nothing is
 * stored. Changes to one match run one at a time, each on the match as the last one left it. Should anything have
 * written to it out of turn, `work` is run again on what that left.
 */
export function change<T>(loaded: Loaded, work: Work<T>): Promise<T> {
  const inTurn = async (): Promise<T> => {
    await catchUp(loaded);
    for (let tries = 1; ; tries++) {
      try {
        return await attempt(loaded, work);
      } catch (error) {
        if (!(error instanceof Outdated) || tries === MAX_TRIES) throw error;
        await reload(loaded);
      }
    }
  };
  return loaded.services.inTurn(loaded.match.id, inTurn).catch(refuseIfLost);
}
