import { createHash } from 'node:crypto';

const DISCORD_EPOCH = 1_420_070_400_000;
const SERIES = {
  bot: 10,
  user: 11,
  guild: 12,
  channel: 13,
  dm: 14,
  role: 15,
  command: 16,
  owner: 17,
  forum: 18,
};

/** The same in every run, so that a bot's stored ids stay good. Successive servers fall on successive shards. */
export function stableId(series: keyof typeof SERIES, index: number): string {
  return String((BigInt(SERIES[series]) * 2_400_000_000n + BigInt(index)) << 22n);
}

export const BOT_ID = stableId('bot', 0);

export function commandId(name: string): string {
  return stableId('command', createHash('sha256').update(name).digest().readUInt32BE() >>> 1);
}

/** A snowflake for this moment, later than the last even if the clock stands still or goes back. */
export function idAfter(last: bigint, now: number): bigint {
  const id = BigInt(Math.max(0, Math.floor(now) - DISCORD_EPOCH)) << 22n;
  return id > last ? id : last + 1n;
}

export function shardOf(guildId: string | undefined, shards: number): number {
  return guildId === undefined ? 0 : Number((BigInt(guildId) >> 22n) % BigInt(shards));
}
