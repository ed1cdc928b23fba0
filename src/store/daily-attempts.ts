import type { Connection, Database } from './database.ts';

export interface AttemptId {
  readonly userId: string;
  readonly day: string;
}

export interface AttemptRow extends AttemptId {
  readonly game: string;
  readonly score: number | null;
  readonly won: boolean | null;
}

export interface EntryId extends AttemptId {
  readonly guildId: string;
}

export interface EntryRow extends EntryId {
  readonly name: string;
  readonly shared: boolean;
}

export function attemptOf(db: Database, { userId, day }: AttemptId): Promise<AttemptRow | null> {
  return db.read((tx) => tx.dailyAttempt.findUnique({ where: { userId_day: { userId, day } } }));
}

/** Oldest first. */
export function attemptsOf(db: Database, userId: string): Promise<AttemptRow[]> {
  return db.read((tx) => tx.dailyAttempt.findMany({ where: { userId }, orderBy: { day: 'asc' } }));
}

export async function addAttempt(tx: Connection, attempt: AttemptId & { game: string }): Promise<void> {
  await tx.dailyAttempt.createMany({ data: attempt });
}

/** A score, once given, stands. */
export async function scoreAttempt(
  tx: Connection,
  { userId, day }: AttemptId,
  result: { score: number; won: boolean },
): Promise<void> {
  await tx.dailyAttempt.updateMany({ where: { userId, day, score: null }, data: result });
}

export function entryOf(db: Database, { guildId, day, userId }: EntryId): Promise<EntryRow | null> {
  return db.read((tx) =>
    tx.dailyEntry.findUnique({ where: { guildId_day_userId: { guildId, day, userId } } }),
  );
}

export async function keepEntry(
  tx: Connection,
  entry: EntryId & { name: string; shared?: true },
): Promise<void> {
  const { guildId, day, userId, ...update } = entry;
  await tx.dailyEntry.upsert({
    where: { guildId_day_userId: { guildId, day, userId } },
    create: entry,
    update,
  });
}

/** Takes someone off all of one server's boards. Their scores stay. */
export async function deleteEntries(tx: Connection, guildId: string, userId: string): Promise<void> {
  await tx.dailyEntry.deleteMany({ where: { guildId, userId } });
}

export interface BoardRow {
  readonly userId: string;
  readonly name: string;
  readonly score: number;
}

/** Those with a score, best first. */
export async function bestEntries(
  db: Database,
  guildId: string,
  day: string,
  take: number,
): Promise<BoardRow[]> {
  const rows = await db.read((tx) =>
    tx.dailyEntry.findMany({
      where: { guildId, day, attempt: { score: { not: null } } },
      orderBy: [{ attempt: { score: 'desc' } }, { name: 'asc' }],
      select: { userId: true, name: true, attempt: { select: { score: true } } },
      take,
    }),
  );
  return rows.map(({ attempt, ...entry }) => ({ ...entry, score: attempt.score ?? 0 }));
}

/** How many have a score, or a better one than this. */
export function countEntries(db: Database, guildId: string, day: string, above?: number): Promise<number> {
  const score = above === undefined ? { not: null } : { gt: above };
  return db.read((tx) => tx.dailyEntry.count({ where: { guildId, day, attempt: { score } } }));
}

export async function hasMark(db: Database, mark: string): Promise<boolean> {
  return (await db.read((tx) => tx.dailyMark.count({ where: { mark } }))) > 0;
}

/** Their entries go with them. */
export function deleteAttempts(
  db: Database,
  userId: string,
  marks: { mark: string; day: string }[],
): Promise<void> {
  return db.write(async (tx) => {
    await tx.dailyAttempt.deleteMany({ where: { userId } });
    for (const data of marks)
      await tx.dailyMark.upsert({ where: { mark: data.mark }, create: data, update: {} });
  });
}
