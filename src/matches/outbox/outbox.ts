import PQueue from 'p-queue';
import { ENGLISH, inLanguage } from '../../language/index.ts';
import { Unreachable } from '../../store/faults.ts';
import { dueLanes, finishJob, headOf, isDue, NO_MATCH, type JobRow } from '../../store/jobs.ts';
import { covers } from '../../store/shards.ts';
import { serverOfLane } from '../../store/tasks.ts';
import { load, type Loaded } from '../model/load.ts';
import { loseLane, regainLane } from '../pauses/lost-channels.ts';
import { autopilotStep } from '../play/autopilot.ts';
import type { Services } from '../services.ts';
import { readJob, type Job } from './jobs.ts';
import { inLanguageOfPosts } from './languages.ts';
import { Undelivered, type Messenger } from './messenger.ts';
import { Outage } from './outage.ts';
import { afterFault, afterUndelivered, ATTEMPTS_BEFORE_PAUSE, type Failure } from './retries.ts';
import { runJob } from './run-job.ts';

/** The way to record how a job went. */
type Outcome = () => Promise<void>;

const NOTHING_TO_RECORD: Outcome = () => Promise.resolve();

/** After an outage thousands may be due, and each holds a match and a picture while it waits for Discord. */
const LANES_CATCHING_UP = 100;

/** A restored backup gives out job ids again, so the id alone could pass a new post off as an old one. */
const keyOf = ({ matchId, id, payload }: JobRow): string => `${matchId} ${id} ${payload}`;

/** Works through each lane's jobs in order, and through different lanes side by side. */
export class Outbox {
  readonly #services: Services;
  readonly #outage: Outage;
  readonly #running = new Map<string, { again: boolean; done: Promise<void> }>();
  readonly #backlog = new PQueue({ concurrency: LANES_CATCHING_UP });
  /** Lanes that are to try once without waiting for their time. */
  readonly #early = new Set<string>();
  /** By lane: outcomes that the store has yet to take, as on a full disk. Without this the job would be sent again. */
  readonly #unrecorded = new Map<string, { job: number; record: Outcome }>();
  #open = false;

  constructor(services: Services) {
    this.#services = { ...services, messenger: this.#watching(services.messenger) };
    this.#outage = new Outage(services);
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
    // Whoever's press set the lane going, what it sends is not for them alone.
    entry.done = inLanguage(ENGLISH, () => this.#drain(lane, entry));
    return entry.done;
  }

  /** Starts every lane that has work due: retries, and whatever another process left. */
  async runDue(): Promise<void> {
    if (!this.#open || this.#backlog.size > 0) return;
    for (const lane of await dueLanes(this.#services.db, this.#services.now()))
      if (!this.#outage.holds(lane)) this.#catchUp(lane);
    const trial = this.#outage.takeTrial();
    if (trial !== undefined) this.#runEarly(trial);
  }

  async idle(): Promise<void> {
    do await Promise.all([this.#backlog.onIdle(), ...[...this.#running.values()].map(({ done }) => done)]);
    while (this.#running.size > 0);
  }

  /** A ban may be of this process's address only. It must then not put off what the others could send. */
  #mustStandAside(): boolean {
    const { db, troubles } = this.#services;
    return !db.peers.alone && troubles.all.some(({ kind, key }) => kind === 'rest' && key === 'ban');
  }

  /** A server's own tasks wait for the process that has its shard, as its members do. */
  #mayRun(lane: string): boolean {
    const server = serverOfLane(lane);
    return (
      this.#open && !this.#mustStandAside() && (server === undefined || covers(this.#services.shards, server))
    );
  }

  #runEarly(lane: string): void {
    this.#early.add(lane);
    this.#catchUp(lane);
  }

  /** One that is running already takes no further place, however long it runs. */
  #catchUp(lane: string): void {
    void (this.#running.has(lane) ? this.run(lane) : this.#backlog.add(() => this.run(lane)));
  }

  /** A job can succeed without sending anything, so only the messenger can show that an outage is over. */
  #watching(messenger: Messenger): Messenger {
    const noted = <Answer>(answer: Answer): Answer => {
      for (const lane of this.#outage.noteDelivery()) this.#runEarly(lane);
      return answer;
    };
    return {
      ...messenger,
      post: (...what) => messenger.post(...what).then(noted),
      dm: (...what) => messenger.dm(...what).then(noted),
    };
  }

  /** A lane that another process has is left to it. Should it just miss a job, that is due at the next heartbeat. */
  async #drain(lane: string, entry: { again: boolean }): Promise<void> {
    const { db, log } = this.#services;
    const takeAgain = (): boolean => {
      const { again } = entry;
      entry.again = false;
      return again && this.#mayRun(lane);
    };
    try {
      while (takeAgain())
        await db.peers.unlessTaken(`lane:${lane}`, async () => {
          while (this.#mayRun(lane) && (await this.#runHead(lane))) entry.again = false;
        });
    } catch (error) {
      log.error({ err: error, lane }, 'The outbox could not use the database');
    } finally {
      this.#running.delete(lane);
    }
  }

  /** Says whether there was a job to try. */
  async #runHead(lane: string): Promise<boolean> {
    const { db, now } = this.#services;
    const row = await headOf(db, lane);
    const early = this.#early.delete(lane);
    const owed = this.#unrecorded.get(lane);
    this.#unrecorded.delete(lane);
    if (!row?.attempts) this.#outage.forget(lane);
    if (!row || !(early || isDue(row, now()))) return false;
    const record = owed?.job === row.id ? owed.record : await this.#attempt(row);
    this.#unrecorded.set(lane, { job: row.id, record });
    await record();
    this.#unrecorded.delete(lane);
    return true;
  }

  async #attempt(row: JobRow): Promise<Outcome> {
    const services = this.#services;
    let kind: Job['kind'] | undefined;
    try {
      if (row.matchId === NO_MATCH) return await this.#runTask(row);
      const job = readJob(row.payload);
      kind = job.kind;
      const loaded = await load(services, row.matchId);
      if (job.kind !== 'autopilot') return await this.#deliver(loaded, row, job);
      let more = true;
      while (more && this.#open) more = await autopilotStep(loaded);
      return more ? NOTHING_TO_RECORD : () => finishJob(services.db, row);
    } catch (error) {
      if (error instanceof Unreachable) throw error;
      return afterFault(services, row, kind, error);
    }
  }

  async #deliver(loaded: Loaded, row: JobRow, job: Exclude<Job, { kind: 'autopilot' }>): Promise<Outcome> {
    const services = this.#services;
    const { lane } = row;
    const due = isDue(row, services.now());
    try {
      const posted = await inLanguageOfPosts(loaded, () => runJob(loaded, job, keyOf(row)));
      if (posted === 'channel lost') return async () => loseLane(await load(services, row.matchId), lane);
      // First, so that a crash between the two cannot leave the game paused with no job to resume it.
      if (row.attempts >= ATTEMPTS_BEFORE_PAUSE) await regainLane(loaded, lane);
      return () => finishJob(services.db, row, posted === 'refused' ? undefined : posted.messageId);
    } catch (error) {
      return this.#undelivered(row, error, {
        kind: job.kind,
        due,
        running: loaded.match.status === 'running',
      });
    }
  }

  async #runTask(row: JobRow): Promise<Outcome> {
    const { db, follower, now } = this.#services;
    const due = isDue(row, now());
    try {
      await follower?.run({ id: row.id, payload: row.payload, key: keyOf(row) });
      return () => finishJob(db, row);
    } catch (error) {
      return this.#undelivered(row, error, { kind: 'task', due, running: false });
    }
  }

  /** A try that was not `due` costs the job nothing. */
  #undelivered(
    row: JobRow,
    error: unknown,
    { kind, due, running }: Pick<Failure, 'kind' | 'running'> & { due: boolean },
  ): Outcome {
    if (!(error instanceof Undelivered)) throw error;
    if (error.cause instanceof Unreachable) throw error.cause;
    if (error.wait === undefined && kind !== 'member-check')
      this.#outage.noteFailure(row.lane, error.channelId);
    if (!due || this.#mustStandAside()) return NOTHING_TO_RECORD;
    return afterUndelivered(this.#services, row, {
      error,
      kind,
      running,
      maybeOutage: this.#outage.mayExplain(row.lane),
    });
  }
}
