import { finishJob, headOf, lanesDue, postponeJob, type JobRow } from '../store/jobs.ts';
import { autopilotStep } from './autopilot.ts';
import { MINUTE } from './calendar.ts';
import { announce, change, loadTable } from './draft.ts';
import type { Hall } from './hall.ts';
import { channelLane, jobSchema, type Job } from './jobs.ts';
import { loseChannel } from './pauses.ts';
import type { Table } from './table.ts';

export type Errand = Exclude<Job, { kind: 'autopilot' }>;

export type Delivery =
  /** Sent, or refused in a way that no retry would change. */
  { readonly kind: 'done'; readonly messageId?: string } | { readonly kind: 'channel lost' };

/** Takes an errand to Discord. It throws if another try might succeed. `key` is the same on every try. */
export type Courier = (table: Table, errand: Errand, key: string) => Promise<Delivery>;

/** With the gaps doubling from a second to half an hour, this is about three hours of trying. */
const MAX_ATTEMPTS = 16;

/** A computer player that throws will throw again, so it gets only a few tries. */
const MAX_AUTOPILOT_ATTEMPTS = 3;

function backOff(attempts: number): number {
  return Math.min(1000 * 2 ** attempts, 30 * MINUTE);
}

/** Works through each lane's jobs in order, and through different lanes side by side. */
export class Outbox {
  readonly #hall: Hall;
  readonly #courier: Courier;
  readonly #running = new Map<string, { again: boolean; done: Promise<void> }>();
  /** Outcomes that the store has yet to take, as on a full disk. Without this the job would be sent again. */
  readonly #unrecorded = new Map<number, () => Promise<void>>();
  #open = false;

  constructor(hall: Hall, courier: Courier) {
    this.#hall = hall;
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
    const hall = this.#hall;
    try {
      while (this.#open && entry.again) {
        entry.again = false;
        const row = await headOf(hall.db, lane);
        if (!row?.dueAt || row.dueAt.getTime() > hall.now()) continue;
        const record = this.#unrecorded.get(row.id) ?? (await this.#attempt(row));
        this.#unrecorded.set(row.id, record);
        await record();
        this.#unrecorded.delete(row.id);
        entry.again = true;
      }
    } catch (error) {
      hall.log.error({ err: error, lane }, 'The outbox could not use the database');
    } finally {
      this.#running.delete(lane);
    }
  }

  /** Does a job, and returns the way to record how it went. */
  async #attempt(row: JobRow): Promise<() => Promise<void>> {
    const hall = this.#hall;
    const lose = (): Promise<void> => loseChannel(hall, row.tableId, row.lane);
    const finish = (messageId?: string): Promise<void> => finishJob(hall.db, row, messageId);
    const inChannel = row.lane.startsWith(channelLane(''));
    let kind: Job['kind'] | undefined;
    try {
      const job = jobSchema.parse(JSON.parse(row.payload));
      kind = job.kind;
      if (job.kind === 'autopilot') {
        let more = true;
        while (more && this.#open) more = await autopilotStep(hall, row.tableId);
        return more ? () => Promise.resolve() : finish;
      }
      const table = await loadTable(hall, row.tableId);
      // A restored backup gives out job ids again, so the id alone could pass a new post off as an old one.
      const delivery = await this.#courier(table, job, `${row.tableId} ${row.id} ${row.payload}`);
      if (delivery.kind === 'done') return () => finish(delivery.messageId);
      return inChannel ? lose : finish;
    } catch (error) {
      const attempt = row.attempts + 1;
      const last = attempt >= (kind === 'autopilot' ? MAX_AUTOPILOT_ATTEMPTS : MAX_ATTEMPTS);
      const about = { err: error, table: row.tableId, job: row.id, kind, attempt };
      hall.log[last ? 'error' : 'warn'](
        about,
        last ? 'A job failed for the last time' : 'A job failed and will be tried again',
      );
      if (!last) return () => postponeJob(hall.db, row, hall.now() + backOff(row.attempts));
      if (inChannel) return () => lose().catch(() => finish());
      return async () => {
        if (kind === 'autopilot') await this.#reportStall(row).catch(() => undefined);
        await finish();
      };
    }
  }

  #reportStall({ tableId, id }: JobRow): Promise<void> {
    return change(this.#hall, tableId, (draft) => {
      draft.table.pause ??= { cause: 'players', since: draft.now };
      announce(
        draft,
        `The computer could not make its move, so the game is paused. \`/game resume\` tries again. For the operator: job ${id} in the log.`,
      );
    });
  }
}
