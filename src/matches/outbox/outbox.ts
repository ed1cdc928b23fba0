import { message } from '../../language/index.ts';
import { finishJob, headOf, lanesDue, postponeJob, type JobRow } from '../../store/jobs.ts';
import { MINUTE } from '../../users/calendar.ts';
import { change } from '../model/change.ts';
import { load } from '../model/load.ts';
import { loseLane } from '../pauses/lost-channels.ts';
import { autopilotStep } from '../play/autopilot.ts';
import type { Services } from '../services.ts';
import { announce } from './announcements.ts';
import { channelLane, readJob, type Job } from './jobs.ts';
import { runJob } from './run-job.ts';

/** With the gaps doubling from a second to half an hour, this is about three hours of trying. */
const MAX_ATTEMPTS = 16;

/** A computer player that throws will throw again, so it gets only a few tries. */
const MAX_AUTOPILOT_ATTEMPTS = 3;

function backOff(attempts: number): number {
  return Math.min(1000 * 2 ** attempts, 30 * MINUTE);
}

/** Works through each lane's jobs in order, and through different lanes side by side. */
export class Outbox {
  readonly #services: Services;
  readonly #running = new Map<string, { again: boolean; done: Promise<void> }>();
  /** Outcomes that the store has yet to take, as on a full disk. Without this the job would be sent again. */
  readonly #unrecorded = new Map<number, () => Promise<void>>();
  #open = false;

  constructor(services: Services) {
    this.#services = services;
  }

  /** While shut, jobs wait in the store and use up no attempts. */
  set open(open: boolean) {
    this.#open = open;
  }

  /** Resolves when the lane has nothing more to do for now. */
  run(lane: string): Promise<void> {
    const running = this.#running.get(lane);
    if (running) {
      running.again = true;
      return running.done;
    }
    const entry = { again: true, done: Promise.resolve() };
    this.#running.set(lane, entry);
    entry.done = this.#drain(lane, entry);
    return entry.done;
  }

  /** Starts every lane that has work due: retries, and whatever the last process left. */
  async runDue(): Promise<void> {
    if (!this.#open) return;
    for (const lane of await lanesDue(this.#services.db, this.#services.now())) void this.run(lane);
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all([...this.#running.values()].map(({ done }) => done));
  }

  async #drain(lane: string, entry: { again: boolean }): Promise<void> {
    const services = this.#services;
    try {
      while (this.#open && entry.again) {
        entry.again = false;
        const row = await headOf(services.db, lane);
        if (!row?.dueAt || row.dueAt.getTime() > services.now()) continue;
        const record = this.#unrecorded.get(row.id) ?? (await this.#attempt(row));
        this.#unrecorded.set(row.id, record);
        await record();
        this.#unrecorded.delete(row.id);
        entry.again = true;
      }
    } catch (error) {
      services.log.error({ err: error, lane }, 'The outbox could not use the database');
    } finally {
      this.#running.delete(lane);
    }
  }

  /** Does a job, and returns the way to record how it went. */
  async #attempt(row: JobRow): Promise<() => Promise<void>> {
    const services = this.#services;
    const lose = async (): Promise<void> => loseLane(await load(services, row.matchId), row.lane);
    const finish = (messageId?: string): Promise<void> => finishJob(services.db, row, messageId);
    const inChannel = row.lane.startsWith(channelLane(''));
    let kind: Job['kind'] | undefined;
    try {
      const job = readJob(row.payload);
      kind = job.kind;
      const loaded = await load(services, row.matchId);
      if (job.kind === 'autopilot') {
        let more = true;
        while (more && this.#open) more = await autopilotStep(loaded);
        return more ? () => Promise.resolve() : finish;
      }
      // A restored backup gives out job ids again, so the id alone could pass a new post off as an old one.
      const posted = await runJob(loaded, job, `${row.matchId} ${row.id} ${row.payload}`);
      if (posted === 'channel lost') return lose;
      return () => finish(posted === 'refused' ? undefined : posted.messageId);
    } catch (error) {
      const attempt = row.attempts + 1;
      const last = attempt >= (kind === 'autopilot' ? MAX_AUTOPILOT_ATTEMPTS : MAX_ATTEMPTS);
      const about = { err: error, table: row.matchId, job: row.id, kind, attempt };
      services.log[last ? 'error' : 'warn'](
        about,
        last ? 'A job failed for the last time' : 'A job failed and will be tried again',
      );
      if (!last) return () => postponeJob(services.db, row, services.now() + backOff(row.attempts));
      if (inChannel) return () => lose().catch(() => finish());
      return async () => {
        if (kind === 'autopilot') await this.#reportStall(row).catch(() => undefined);
        await finish();
      };
    }
  }

  async #reportStall({ matchId, id }: JobRow): Promise<void> {
    await change(await load(this.#services, matchId), (draft) => {
      draft.match.pause ??= { cause: 'players', since: draft.now };
      announce(draft, message('news-computer-stuck', { job: String(id) }), { tell: 'everyone' });
    });
  }
}
