import { availableParallelism, cpus, loadavg, platform, totalmem } from 'node:os';

export interface Figure {
  what: string;
  figure: string;
  /** Left out for a figure that is only reported. */
  target?: string;
  met?: boolean;
  /** The same figure for the checkout that `--beside` names. */
  beside?: string;
}

/** By nearest rank, so the answer is always a sample, and of 100 or fewer the 99th percentile is near the worst. */
function quantile(samples: readonly number[], share: number): number {
  if (samples.length === 0) throw new Error('Nothing was measured');
  return samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * samples.length) - 1)];
}

export const median = (samples: readonly number[]) => quantile(samples, 0.5);
export const p99 = (samples: readonly number[]) => quantile(samples, 0.99);

export const mean = (samples: readonly number[]) =>
  samples.reduce((sum, sample) => sum + sample) / samples.length;

export const whole = (value: number) => Math.round(value).toLocaleString('en-GB');
export const ms = (value: number) => `${value < 10 ? value.toFixed(1) : whole(value)} ms`;
export const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(2)} s`;
export const times = (ratio: number) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}×`;
export const megabytes = (bytes: number) => `${whole(bytes / 1e6)} MB`;

export function hardware(): string {
  return (
    `${availableParallelism()} cores (${cpus()[0].model.trim()}), ${whole(totalmem() / 2 ** 30)} GB, ` +
    `${platform()}, Node ${process.versions.node}. Load average at the start: ${loadavg()[0].toFixed(1)}.`
  );
}

export function markdown(figures: readonly Figure[]): string {
  const compared = figures.some(({ beside }) => beside !== undefined);
  const head = ['What', 'Figure', ...(compared ? ['Beside'] : []), 'Target', 'Result'];
  const rows = figures.map(({ what, figure, beside = '', target = '', met }) => [
    what,
    figure,
    ...(compared ? [beside] : []),
    target,
    met === undefined ? '' : met ? 'met' : '**missed**',
  ]);
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
