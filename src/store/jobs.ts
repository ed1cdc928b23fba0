import type { Connection, Database } from './database.ts';

/** The `matchId` of a server's task. */
export const NO_MATCH = '';

export interface NewJob {
  readonly lane: string;
  readonly payload: string;
  /** Empty to park it. */
  readonly dueAt: Date | null;
}

export interface JobRow extends NewJob {
  readonly id: number;
  readonly matchId: string;
  readonly attempts: number;
}

export async function addJobs(tx: Connection, matchId: string, jobs: readonly NewJob[]): Promise<void> {
  // Prisma keeps its plan for `create`, but plans each `createMany` afresh, which is far slower.
  for (const job of jobs) await tx.job.create({ data: { ...job, matchId }, select: { id: true } });
}

export function headOf(db: Database, lane: string): Promise<JobRow | null> {
  return db.read((tx) => tx.job.findFirst({ where: { lane, dueAt: { not: null } }, orderBy: { id: 'asc' } }));
}

/** No job is put off for longer than half an hour, so one that is further away was dated by a wrong clock. */
export const LONGEST_DELAY = 30 * 60_000;

export function isDue({ dueAt, attempts }: JobRow, now: number): boolean {
  if (!dueAt) return false;
  const delay = dueAt.getTime() - now;
  return attempts === 0 || delay <= 0 || delay > LONGEST_DELAY;
}

/** The lanes whose first job `isDue`. This is asked every second, so the rest never leave the database. */
export async function dueLanes(db: Database, now: number): Promise<string[]> {
  const rows = await db.read(
    (tx) => tx.$queryRaw<{ lane: string }[]>`
      SELECT "lane" FROM "Job"
      WHERE "id" IN (SELECT min("id") FROM "Job" WHERE "dueAt" IS NOT NULL GROUP BY "lane")
        AND ("attempts" = 0 OR "dueAt" <= ${new Date(now)} OR "dueAt" > ${new Date(now + LONGEST_DELAY)})
      ORDER BY "id"`,
  );
  return rows.map(({ lane }) => lane);
}

/** `messageId` becomes the match's latest message. */
export function finishJob(db: Database, job: JobRow, messageId?: string): Promise<void> {
  return db.write(async (tx) => {
    await tx.job.deleteMany({ where: { id: job.id } });
    if (messageId) await tx.match.updateMany({ where: { id: job.matchId }, data: { messageId } });
  });
}

export function postponeJob(db: Database, job: JobRow, until: number): Promise<void> {
  return db.write((tx) =>
    tx.job.updateMany({
      where: { id: job.id, dueAt: { not: null } },
      data: { dueAt: new Date(until), attempts: job.attempts + 1 },
    }),
  );
}

/** Parked jobs aside. */
export function countJobs(db: Database): Promise<number> {
  return db.read((tx) => tx.job.count({ where: { dueAt: { not: null } } }));
}

export function countParkedJobs(db: Database): Promise<number> {
  return db.read((tx) => tx.job.count({ where: { dueAt: null } }));
}
