import type { NewMove } from '../store/moves.ts';
import { commit, deleteTable, openTableIn, tableById, type Change, type MemberRow } from '../store/tables.ts';
import { nextAlarm } from './alarms.ts';
import type { Hall } from './hall.ts';
import { channelLane, laneOf, type Job } from './jobs.ts';
import { isPerson } from './participants.ts';
import { profilesOf, type Profile } from './profiles.ts';
import { Refusal } from './refusal.ts';
import { rowFrom, tableFrom, type Table } from './table.ts';

/** A table being changed, and all that must be stored with it. Nothing counts until it is saved. */
export interface Draft {
  readonly table: Table;
  readonly now: number;
  readonly profileOf: (userId: string) => Profile;
  readonly jobs: Job[];
  move?: NewMove;
  undone?: number;
  posted?: Change['posted'];
  reroute?: Change['reroute'];
  /** Set to save nothing. */
  discarded?: boolean;
  /** Set to delete the table with all its history. */
  deleted?: boolean;
}

export async function loadTable(hall: Hall, id: string): Promise<Table> {
  const row = await tableById(hall.db, id);
  if (!row) throw new Refusal('That game is no longer stored. Start another with `/game new`.');
  return tableFrom(row, hall.games);
}

export async function tableIn(hall: Hall, channelId: string): Promise<Table | undefined> {
  const row = await openTableIn(hall.db, channelId);
  return row ? tableFrom(row, hall.games) : undefined;
}

function membersOf(table: Table): MemberRow[] {
  const winners = table.play?.winners;
  const bots = table.participants.some(({ kind }) => kind === 'computer');
  const members = table.participants.filter(isPerson).map(({ userId, name, seat, standing }) => {
    const seated = standing === 'seated';
    return { userId, name, seated, bots, won: seated && winners ? winners.includes(seat) : null };
  });
  const invited = table.invitations.map(({ userId }) => ({
    userId,
    name: '',
    seated: false,
    bots,
    won: null,
  }));
  const seatedLast = [...invited, ...members].sort((a, b) => Number(a.seated) - Number(b.seated));
  return [...new Map(seatedLast.map((member) => [member.userId, member])).values()];
}

/** Lets `work` change a table, then stores all of it in one transaction. If `work` throws, nothing is stored. */
export async function revise<T>(
  hall: Hall,
  table: Table,
  work: (draft: Draft) => T | Promise<T>,
): Promise<T> {
  const now = hall.now();
  const membersBefore = table.version === 0 ? '' : JSON.stringify(membersOf(table));
  const profileOf = await profilesOf(
    hall,
    table.participants.filter(isPerson).map(({ userId }) => userId),
  );
  const draft: Draft = { table, now, profileOf, jobs: [] };
  const result = await work(draft);
  if (draft.deleted) await deleteTable(hall.db, table.id);
  if (draft.discarded || draft.deleted) return result;

  const members = membersOf(table);
  const jobs = draft.jobs.map((job) => {
    const lane = laneOf(table, job);
    const parked = table.pause?.cause === 'channel' && lane === channelLane(table.channelId);
    return { lane, payload: JSON.stringify(job), dueAt: parked ? null : new Date(now) };
  });
  await commit(hall.db, {
    table: rowFrom(table, now, await nextAlarm(hall, draft)),
    members: JSON.stringify(members) === membersBefore ? undefined : members,
    move: draft.move,
    undone: draft.undone,
    posted: draft.posted,
    reroute: draft.reroute,
    jobs,
  });
  table.version += 1;
  hall.onCommit(table, [...new Set([...jobs.map(({ lane }) => lane), draft.reroute?.to ?? []].flat())]);
  return result;
}

/** Changes at one table run one at a time, each on the table as the last one left it. */
export function change<T>(hall: Hall, tableId: string, work: (draft: Draft) => T | Promise<T>): Promise<T> {
  return hall.inTurn(tableId, async () => revise(hall, await loadTable(hall, tableId), work));
}

export function announce(
  draft: Draft,
  text: string,
  button?: Extract<Job, { kind: 'note' }>['button'],
): void {
  draft.jobs.push({ kind: 'note', text, mention: [], button });
}
