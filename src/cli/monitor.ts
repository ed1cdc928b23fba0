import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { Gauge, Histogram, Registry } from 'prom-client';
import type { Database } from '../store/database.ts';
import { countJobs } from '../store/jobs.ts';
import { countMatches } from '../store/matches.ts';
import { UsageProblem } from './problem.ts';

export interface Monitor {
  readonly url: string;
  readonly onAcknowledged: (milliseconds: number) => void;
  readonly onDrawn: (milliseconds: number) => void;
  close(): void;
}

const BUCKETS = [0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 1, 3];

/** Serves `/healthz` and Prometheus `/metrics`. */
export async function startMonitor(
  host: string,
  port: number,
  db: Database,
  online: () => boolean,
): Promise<Monitor> {
  const registry = new Registry();
  const timer = (name: string, help: string): ((milliseconds: number) => void) => {
    const histogram = new Histogram({
      name: `deadletter_${name}_seconds`,
      help,
      buckets: BUCKETS,
      registers: [registry],
    });
    return (milliseconds) => histogram.observe(milliseconds / 1000);
  };
  const gauge = (name: string, help: string, read: () => number | Promise<number>): Gauge =>
    new Gauge({
      name: `deadletter_${name}`,
      help,
      registers: [registry],
      async collect() {
        this.set(await read());
      },
    });
  gauge('outbox_depth', 'Jobs waiting in the outbox', () => countJobs(db));
  gauge('running_games', 'Games that have started and not ended', () =>
    countMatches(db, { status: 'running' }),
  );
  gauge('resident_bytes', 'Resident memory', () => process.memoryUsage.rss());

  async function answer(path: string | undefined): Promise<[status: number, body: string]> {
    if (path === '/metrics') return [200, await registry.metrics()];
    if (path !== '/healthz') return [404, 'Try /healthz or /metrics\n'];
    await countJobs(db);
    return online() ? [200, 'ok\n'] : [503, 'not connected to Discord\n'];
  }

  const server = createServer(({ url }, response) => {
    void answer(url?.split('?')[0])
      .catch((): [number, string] => [503, 'the database does not answer\n'])
      .then(([status, body]) =>
        response.writeHead(status, { 'content-type': registry.contentType }).end(body),
      );
  });
  await once(server.listen(port, host), 'listening').catch(() => {
    throw new UsageProblem(
      `Cannot listen on ${host}:${port}. Set METRICS_PORT or METRICS_HOST to one that is free.`,
    );
  });
  const address = server.address();
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${typeof address === 'object' && address ? address.port : port}`,
    onAcknowledged: timer(
      'acknowledge',
      'From receiving an interaction to Discord taking its acknowledgement',
    ),
    onDrawn: timer('render', 'Drawing and encoding one picture'),
    close: () => server.close().closeAllConnections(),
  };
}
