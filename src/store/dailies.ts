import type { Database } from './database.ts';
import type { PackRow } from './packs.ts';

export interface DailyRow extends PackRow {
  readonly day: string;
  readonly game: string;
  readonly seed: string;
  readonly par: number;
}

export async function secretNamed(db: Database, name: string): Promise<string | undefined> {
  return (await db.read((tx) => tx.secret.findUnique({ where: { name } })))?.value;
}

/** One that is already stored stays. */
export async function keepSecret(db: Database, name: string, value: string): Promise<void> {
  await db.write((tx) => tx.secret.upsert({ where: { name }, create: { name, value }, update: {} }));
}

export function dailyOf(db: Database, day: string): Promise<DailyRow | null> {
  return db.read((tx) => tx.daily.findUnique({ where: { day } }));
}

export async function addDaily(db: Database, daily: DailyRow): Promise<void> {
  await db.write((tx) => tx.daily.createMany({ data: daily }));
}

/** Deletes the challenges, boards and attempts with no score before one day, and the marks before another. */
export function clearDailies(db: Database, before: { kept: string; open: string }): Promise<void> {
  return db.write(async (tx) => {
    await tx.daily.deleteMany({ where: { day: { lt: before.kept } } });
    await tx.dailyEntry.deleteMany({ where: { day: { lt: before.kept } } });
    await tx.dailyAttempt.deleteMany({ where: { day: { lt: before.kept }, score: null } });
    await tx.dailyMark.deleteMany({ where: { day: { lt: before.open } } });
  });
}
