import { isPostgres } from '../store/address.ts';
import type { Shards } from '../store/shards.ts';
import { UsageProblem } from './problem.ts';

export const MAX_SHARDS = 4096;

interface Asked {
  readonly DATABASE_URL: string;
  readonly SHARD_COUNT?: number;
  readonly SHARDS?: string;
}

/** Takes `0,1`, `0 1`, `[0, 1]` and `0-3`. */
function idsIn(text: string, count: number): number[] {
  const parts = text
    .replace(/^\[(.*)\]$/, '$1')
    .replace(/\s*[-–]\s*/g, '-')
    .match(/[^\s,;]+/g);
  const ids = (parts ?? ['']).flatMap((part) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    const [first, last] = [Number(from), Number(to)];
    if (!(first <= last)) throw new UsageProblem('SHARDS must list shards by number, such as 0,1 or 0-3.');
    if (last >= count)
      throw new UsageProblem(
        `SHARDS has ${last}, but with SHARD_COUNT=${count} the last shard is ${count - 1}.`,
      );
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
  return [...new Set(ids)].sort((a, b) => a - b);
}

/** The shards that this process is to run. Nothing for all of as many as Discord advises. */
export function shardingOf({ DATABASE_URL, SHARD_COUNT: count, SHARDS }: Asked): Shards | undefined {
  if (count === undefined) {
    if (SHARDS === undefined) return undefined;
    throw new UsageProblem('SHARDS needs SHARD_COUNT: how many shards all the processes run between them.');
  }
  const ids = idsIn(SHARDS ?? `0-${count - 1}`, count);
  if (ids.length < count && !isPostgres(DATABASE_URL))
    throw new UsageProblem(
      'SHARDS leaves some shards to another process, which SQLite cannot share with. Unset it, or move to PostgreSQL with `deadletter copy-db`.',
    );
  return { count, ids };
}
