/** A process's share of the servers. Direct messages belong to shard 0. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

export const EVERY_SERVER: Shards = { count: 1, ids: [0] };

/** A server's shard follows from the time in its id, which lies above the lowest 22 bits. */
export function covers({ count, ids }: Shards, guildId: string | null): boolean {
  return ids.length === count || ids.includes(Number(BigInt(guildId ?? 0) >> 22n) % count);
}

/** The first rows of a list that are these shards'. Pages double, as a shard that is down leaves many of its own. */
export async function firstCovered<Row extends { readonly guildId: string | null }>(
  shards: Shards,
  wanted: number,
  page: (slice: { skip: number; take: number }) => Promise<Row[]>,
): Promise<Row[]> {
  const found: Row[] = [];
  for (let skip = 0, take = wanted; ; skip += take, take *= 2) {
    const rows = await page({ skip, take });
    found.push(...rows.filter(({ guildId }) => covers(shards, guildId)).slice(0, wanted - found.length));
    if (found.length === wanted || rows.length < take) return found;
  }
}
