import { deleteActivityOfUser } from './activity.ts';
import type { Connection, Database } from './database.ts';
import { forgetActsOfUser } from './moderation.ts';
import { deleteRatings } from './ratings.ts';
import { deleteTalliesOfUser } from './tallies.ts';

export async function userRecords(db: Database, ids: readonly string[]): Promise<Map<string, string>> {
  const rows = await db.read((tx) => tx.user.findMany({ where: { id: { in: [...ids] } } }));
  return new Map(rows.map(({ id, record }) => [id, record]));
}

/** False once the user has had their data deleted. */
export async function isNamedIn(tx: Connection, matchId: string, userId: string): Promise<boolean> {
  if ((await tx.member.count({ where: { matchId, userId } })) > 0) return true;
  return (await tx.match.count({ where: { id: matchId, owner: userId } })) > 0;
}

/**
 * Reads and writes in one transaction, so that two changes to one user never undo each other. Given `namedIn`, it
 * makes no new record unless that match still names them, so that it cannot bring back someone whose data was deleted.
 */
export function changeUser(
  db: Database,
  id: string,
  change: (record: string | undefined) => string,
  namedIn?: string,
): Promise<void> {
  return db.write(async (tx) => {
    const user = await tx.user.findUnique({ where: { id } });
    if (user) await tx.user.updateMany({ where: { id }, data: { record: change(user.record) } });
    else if (!namedIn || (await isNamedIn(tx, namedIn, id)))
      await tx.user.create({ data: { id, record: change(undefined) } });
  });
}

export async function deleteUser(db: Database, id: string): Promise<void> {
  await db.write(async (tx) => {
    await tx.user.deleteMany({ where: { id } });
    await forgetActsOfUser(tx, id);
    await deleteActivityOfUser(tx, id);
    // Only once no match names them, or a game that was waiting to be rated would bring these back.
    await deleteRatings(tx, id);
    await deleteTalliesOfUser(tx, id);
  });
  await db.scrub();
}

export async function usersWhoseRecordHas(db: Database, text: string): Promise<string[]> {
  const rows = await db.read((tx) =>
    tx.user.findMany({ where: { record: { contains: text } }, select: { id: true } }),
  );
  return rows.map(({ id }) => id);
}

export async function someMatchOf(db: Database, userId: string): Promise<string | undefined> {
  return (await db.read((tx) => tx.member.findFirst({ where: { userId }, select: { matchId: true } })))
    ?.matchId;
}
