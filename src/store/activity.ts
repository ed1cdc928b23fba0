import type { Connection, Database } from './database.ts';

export interface Activity {
  readonly open: number;
  readonly started: number;
  readonly finished: number;
  readonly abandoned: number;
  /** Began their first game here. */
  readonly newcomers: number;
  /** Began a game here that was not their first. */
  readonly returning: number;
}

/** What a server has played since the start of a day, such as `2027-03-22`. */
export function activitySince(db: Database, guildId: string, day: string): Promise<Activity> {
  return db.read(async (tx) => {
    const [row] = await tx.$queryRaw<Record<keyof Activity, bigint | number | null>[]>`
      SELECT sum("started") AS "started", sum("finished") AS "finished", sum("abandoned") AS "abandoned",
        (SELECT count(*) FROM "Table" WHERE "guildId" = ${guildId} AND "waitingSince" IS NOT NULL) AS "open",
        (SELECT count(*) FROM "ServerPlayer" WHERE "guildId" = ${guildId} AND "firstDay" >= ${day}) AS "newcomers",
        (SELECT count(*) FROM "ServerPlayer" WHERE "guildId" = ${guildId} AND "returnDay" >= ${day}) AS "returning"
      FROM "ServerDay" WHERE "guildId" = ${guildId} AND "day" >= ${day}`;
    const count = (name: keyof Activity): number => Number(row?.[name] ?? 0);
    return {
      open: count('open'),
      started: count('started'),
      finished: count('finished'),
      abandoned: count('abandoned'),
      newcomers: count('newcomers'),
      returning: count('returning'),
    };
  });
}

export async function deleteActivityOfUser(tx: Connection, userId: string): Promise<void> {
  await tx.serverPlayer.deleteMany({ where: { userId } });
}

export async function deleteActivityOfServer(tx: Connection, guildId: string): Promise<void> {
  await tx.serverPlayer.deleteMany({ where: { guildId } });
  await tx.serverDay.deleteMany({ where: { guildId } });
}
