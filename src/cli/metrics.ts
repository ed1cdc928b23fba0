import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Vitals } from '../health/readiness.ts';
import { TROUBLE_KINDS } from '../health/troubles.ts';
import { countJobs, countParkedJobs } from '../store/jobs.ts';
import { countMatches } from '../store/matches.ts';

export interface Metrics {
  readonly registry: Registry;
  readonly onAcknowledged: (milliseconds: number) => void;
  readonly onDrawn: (milliseconds: number) => void;
  readonly onOverload: (shed: string) => void;
  stop(): void;
}

const BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 3];
const LAG_SAMPLE_GAP = 100;

export function startMetrics({ db, troubles }: Vitals): Metrics {
  const registry = new Registry();
  const named = (name: string, help: string): { name: string; help: string; registers: Registry[] } => ({
    name: `deadletter_${name}`,
    help,
    registers: [registry],
  });
  const timer = (name: string, help: string): ((milliseconds: number) => void) => {
    const histogram = new Histogram({ ...named(`${name}_seconds`, help), buckets: BUCKETS });
    return (milliseconds) => histogram.observe(milliseconds / 1000);
  };
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      ...named(name, help),
      async collect() {
        // The other figures matter most when the database is the trouble.
        this.set(
          await Promise.resolve()
            .then(read)
            .catch(() => NaN),
        );
      },
    });
  gauge('outbox_depth', 'Jobs waiting in the outbox', () => countJobs(db));
  gauge('parked_jobs', 'Posts kept back because their channel is out of reach', () => countParkedJobs(db));
  gauge('running_games', 'Games that have started and not ended', () =>
    countMatches(db, { status: 'running' }),
  );
  gauge('resident_bytes', 'Resident memory', () => process.memoryUsage.rss());
  new Gauge({
    ...named('troubles', 'What is wrong at this moment'),
    labelNames: ['kind'],
    collect() {
      for (const kind of TROUBLE_KINDS)
        this.set({ kind }, troubles.all.filter((one) => one.kind === kind).length);
    },
  });

  const overload = new Counter({
    ...named('overload_total', 'Pictures left out and interactions turned away, for want of time'),
    labelNames: ['shed'],
  });

  const onLag = timer('event_loop_lag', 'How late a timer ran, sampled ten times a second');
  let sampled = performance.now();
  const sampler = setInterval(() => {
    const now = performance.now();
    onLag(Math.max(0, now - sampled - LAG_SAMPLE_GAP));
    sampled = now;
  }, LAG_SAMPLE_GAP);

  return {
    registry,
    onAcknowledged: timer(
      'acknowledge',
      'From receiving an interaction to Discord taking its acknowledgement',
    ),
    onDrawn: timer('render', 'Drawing and encoding one picture'),
    onOverload: (shed) => overload.inc({ shed }),
    stop: () => clearInterval(sampler),
  };
}
