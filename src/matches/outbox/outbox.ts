import { finishJob, headOf, lanesDue, postponeJob, type JobRow } from '../../store/jobs.ts';
import { autopilotStep } from '../play/autopilot.ts';
import { MINUTE } from '../../users/calendar.ts';
import { announce, change, loadMatch } from '../model/draft.ts';
import type { Services } from '../services.ts';
import { channelLane, jobSchema, type Job } from './jobs.ts';
import { loseChannel } from '../pauses/pauses.ts';
import type { Match } from '../model/match.ts';

export type Errand = Exclude<Job, { kind: 'autopilot' }>;

export type Delivery =
  /** Sent, or refused in a way that no retry would change. */
  { readonly kind: 'done'; readonly messageId?: string } | { readonly kind: 'channel lost' };

/** Takes an errand to Discord. It throws if another try might succeed. `key` is the same on every try. */
export type Courier = (match: Match, errand: Errand, key: string) => Promise<Delivery>;

/** With the gaps doubling from a second to half an hour, this is about three hours of trying. */
const MAX_ATTEMPTS = 16;

/** A computer player that throws will throw again, so it gets only a few tries. */
const MAX_AUTOPILOT_ATTEMPTS = 3;

function backOff(attempts: number): number {
  return Math.min(1000 * 2 ** attempts, 30 * MINUTE);
}

/** Works through each lane's jobs in order, and through different lanes side by side. */
export class Outbox {
  readonly #hall: Services;
  readonly #courier: Courier;
  readonly #running = new Map<string, { again: boolean; done: Promise<void> }>();
  /** Outcomes that the store has yet to take, as on a full disk. Without this the job would be sent again. */
  readonly #unrecorded = new Map<number, () => Promise<void>>();
  #open = false;

  constructor(services: Services, courier: Courier) {
    this.#hall = services;
    this.#courier = courier;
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
    for (const lane of await lanesDue(this.#hall.db, this.#hall.now())) void this.run(lane);
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all([...this.#running.values()].map(({ done }) => done));
  }

  async #drain(lane: string, entry: { again: boolean }): Promise<void> {
    const services = this.#hall;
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
    const services = this.#hall;
    const lose = (): Promise<void> => loseChannel(services, row.matchId, row.lane);
    const finish = (messageId?: string): Promise<void> => finishJob(services.db, row, messageId);
    const inChannel = row.lane.startsWith(channelLane(''));
    let kind: Job['kind'] | undefined;
    try {
      const job = jobSchema.parse(JSON.parse(row.payload));
      kind = job.kind;
      if (job.kind === 'autopilot') {
        let more = true;
        while (more && this.#open) more = await autopilotStep(services, row.matchId);
        return more ? () => Promise.resolve() : finish;
      }
      const match = await loadMatch(services, row.matchId);
      // A restored backup gives out job ids again, so the id alone could pass a new post off as an old one.
      const delivery = await this.#courier(match, job, `${row.matchId} ${row.id} ${row.payload}`);
      if (delivery.kind === 'done') return () => finish(delivery.messageId);
      return inChannel ? lose : finish;
    } catch (error) {
      const attempt = row.attempts + 1;
      const last = attempt >= (kind === 'autopilot' ? MAX_AUTOPILOT_ATTEMPTS : MAX_ATTEMPTS);
      const about = { err: error, match: row.matchId, job: row.id, kind, attempt };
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

  #reportStall({ matchId, id }: JobRow): Promise<void> {
    return change(this.#hall, matchId, (draft) => {
      draft.match.pause ??= { cause: 'players', since: draft.now };
      announce(
        draft,
        `The computer could not make its move, so the game is paused. \`/game resume\` tries again. For the operator: job ${id} in the log.`,
      );
    });
  }
}
