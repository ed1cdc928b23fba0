import { message } from '../../language/index.ts';
import { finishJob, LONGEST_DELAY, postponeJob, type JobRow } from '../../store/jobs.ts';
import { change } from '../model/change.ts';
import { load } from '../model/load.ts';
import { loseLane, stallLane } from '../pauses/lost-channels.ts';
import type { Services } from '../services.ts';
import { announce } from './announcements.ts';
import { channelLane, type Job } from './jobs.ts';
import type { Undelivered } from './messenger.ts';

/** With the gaps doubling from a second, this is 34 minutes: less than the shortest deadline. */
export const ATTEMPTS_BEFORE_PAUSE = 12;

/** About a day, for what Discord will not take while it takes other messages, if no game waits on it. */
const MAX_DELIVERY_ATTEMPTS = 60;

/** About two and a half hours, for a fault of our own. */
const MAX_ATTEMPTS = 16;

/** A computer player that throws will throw again, so it gets only a few tries. */
const MAX_AUTOPILOT_ATTEMPTS = 3;

const inChannel = ({ lane }: JobRow): boolean => lane.startsWith(channelLane(''));

function postpone({ db, now }: Services, row: JobRow, wait = 1000 * 2 ** row.attempts): Promise<void> {
  return postponeJob(db, row, now() + Math.min(wait, LONGEST_DELAY));
}

async function reportStuckComputer(services: Services, { matchId, id }: JobRow): Promise<void> {
  await change(await load(services, matchId), (draft) => {
    draft.match.pause ??= { cause: 'players', since: draft.now };
    announce(draft, message('news-computer-stuck', { job: String(id) }), { tell: 'everyone' });
  });
}

/** A post is kept for `/game resume`. Anything else is dropped. */
async function giveUp(services: Services, row: JobRow): Promise<void> {
  const drop = (): Promise<void> => finishJob(services.db, row);
  if (!inChannel(row)) return drop();
  return load(services, row.matchId)
    .then((loaded) => loseLane(loaded, row.lane))
    .catch(drop);
}

function logFailure({ log }: Services, row: JobRow, about: object, last: boolean): void {
  log[last ? 'error' : 'warn'](
    { ...about, table: row.matchId, job: row.id, attempt: row.attempts + 1 },
    last ? 'A job failed for the last time' : 'A job failed and will be tried again',
  );
}

/** Returns the way to record that a job failed through a fault of our own. */
export function afterFault(
  services: Services,
  row: JobRow,
  kind: Job['kind'] | undefined,
  error: unknown,
): () => Promise<void> {
  const last = row.attempts + 1 >= (kind === 'autopilot' ? MAX_AUTOPILOT_ATTEMPTS : MAX_ATTEMPTS);
  logFailure(services, row, { err: error, kind }, last);
  return async () => {
    if (!last) return postpone(services, row);
    if (kind === 'autopilot') await reportStuckComputer(services, row).catch(() => undefined);
    return giveUp(services, row);
  };
}

export interface Failure {
  readonly error: Undelivered;
  readonly kind: Job['kind'] | 'task';
  readonly running: boolean;
  readonly maybeOutage: boolean;
}

/** Returns the way to record that Discord did not take a job. A running game's post is tried for as long as it takes. */
export function afterUndelivered(
  services: Services,
  row: JobRow,
  { error, kind, running, maybeOutage }: Failure,
): () => Promise<void> {
  const attempt = row.attempts + 1;
  const holdsUpGame = running && inChannel(row) && kind !== 'signpost';
  const hopeful = holdsUpGame || maybeOutage || error.wait !== undefined;
  const last = !hopeful && attempt >= MAX_DELIVERY_ATTEMPTS;
  logFailure(services, row, { err: error.cause, kind }, last);
  return async () => {
    if (last) return kind === 'signpost' ? finishJob(services.db, row) : giveUp(services, row);
    if (holdsUpGame && attempt >= ATTEMPTS_BEFORE_PAUSE)
      await stallLane(await load(services, row.matchId), row.lane);
    return postpone(services, row, error.wait);
  };
}
