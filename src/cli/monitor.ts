import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { readiness, type Vitals } from '../health/readiness.ts';
import { startMetrics, type Metrics } from './metrics.ts';
import { UsageProblem } from './problem.ts';

export interface Monitor extends Pick<Metrics, 'onAcknowledged' | 'onDrawn' | 'onOverload'> {
  readonly url: string;
  close(): void;
}

type Answer = [status: number, body: string];

/** As long as Discord gives the bot to answer a player. */
const PATIENCE = 3000;
const TOO_SLOW: Answer = [503, 'the database does not answer\n'];

/** Serves `/healthz` and Prometheus `/metrics`. */
export async function startMonitor(
  host: string,
  port: number,
  vitals: Vitals,
  patience = PATIENCE,
): Promise<Monitor> {
  const obstacles = readiness(vitals);
  const metrics = startMetrics(vitals);
  const { registry, onAcknowledged, onDrawn, onOverload } = metrics;

  async function answer(path: string | undefined): Promise<Answer> {
    if (path === '/metrics') return [200, await registry.metrics()];
    if (path !== '/healthz') return [404, 'Try /healthz or /metrics\n'];
    const reasons = await obstacles();
    return reasons.length === 0 ? [200, 'ok\n'] : [503, `${reasons.join('\n')}\n`];
  }

  const server = createServer(({ url }, response) => {
    void Promise.race([answer(url?.split('?')[0]), sleep(patience, TOO_SLOW, { ref: false })]).then(
      ([status, body]) => response.writeHead(status, { 'content-type': registry.contentType }).end(body),
    );
  });
  await once(server.listen(port, host), 'listening').catch(() => {
    metrics.stop();
    throw new UsageProblem(
      `Cannot listen on ${host}:${port}. Set METRICS_PORT or METRICS_HOST to one that is free.`,
    );
  });
  const address = server.address();
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${typeof address === 'object' && address ? address.port : port}`,
    onAcknowledged,
    onDrawn,
    onOverload,
    close() {
      metrics.stop();
      server.close().closeAllConnections();
    },
  };
}
