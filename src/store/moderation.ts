import type { Connection, Database } from './database.ts';
import type { Slice } from './listings.ts';

export const DEEDS = [
  'end',
  'pause',
  'resume',
  'replace',
  'keep',
  'remove',
  'nudge',
  'move',
  'option',
  'start',
  'computers',
  'invite',
  'offer',
  'ban',
  'unban',
  'setup',
  'league-create',
  'league-change',
  'league-end',
] as const;

export type Deed = (typeof DEEDS)[number];

/** One thing that a moderator did. A person's id and name are emptied when their data is deleted. */
export interface ActRow {
  readonly guildId: string;
  readonly at: Date;
  readonly deed: Deed;
  readonly moderatorId: string | null;
  readonly moderatorName: string | null;
  readonly game?: string | null;
  readonly channelId?: string | null;
  readonly subjectId?: string | null;
  readonly subjectName?: string | null;
}

export async function addAct(tx: Connection, data: ActRow): Promise<void> {
  await tx.moderatorAct.create({ data, select: { id: true } });
}

/** The latest first. */
export async function actsIn(db: Database, guildId: string, slice: Slice): Promise<ActRow[]> {
  const rows = await db.read((tx) =>
    tx.moderatorAct.findMany({ where: { guildId }, orderBy: { id: 'desc' }, ...slice }),
  );
  return rows.flatMap((row) => DEEDS.filter((deed) => deed === row.deed).map((deed) => ({ ...row, deed })));
}

export interface BanRow {
  readonly guildId: string;
  readonly mark: string;
}

export async function hasBan(db: Database, ban: BanRow): Promise<boolean> {
  return (await db.read((tx) => tx.ban.findUnique({ where: { guildId_mark: ban } }))) !== null;
}

export async function setBan(tx: Connection, ban: BanRow, banned: boolean): Promise<void> {
  await (banned ? tx.ban.create({ data: ban }) : tx.ban.deleteMany({ where: ban }));
}

export async function forgetActsOfUser(tx: Connection, userId: string): Promise<void> {
  await tx.moderatorAct.updateMany({
    where: { moderatorId: userId },
    data: { moderatorId: null, moderatorName: null },
  });
  await tx.moderatorAct.updateMany({
    where: { subjectId: userId },
    data: { subjectId: null, subjectName: null },
  });
}

export async function deleteModerationOfServer(tx: Connection, guildId: string): Promise<void> {
  await tx.moderatorAct.deleteMany({ where: { guildId } });
  await tx.ban.deleteMany({ where: { guildId } });
}
