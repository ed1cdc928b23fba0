import { deadlineOf } from './alarms.ts';
import { change } from './draft.ts';
import type { Hall } from './hall.ts';
import { isPerson, seated } from './participants.ts';
import { profilesOf } from './profiles.ts';
import type { Participant, Table } from './table.ts';

export interface SeatStatus {
  readonly participant: Participant;
  readonly awaited?: { readonly task: string; readonly since: number; readonly deadline?: number };
  readonly awayUntil?: number;
}

export async function statusOf(hall: Hall, table: Table): Promise<SeatStatus[]> {
  const players = seated(table);
  const profileOf = await profilesOf(
    hall,
    players.filter(isPerson).map(({ userId }) => userId),
  );
  return Promise.all(
    players.map(async (participant) => {
      const { wait, userId } = participant;
      const profile = userId === null ? undefined : profileOf(userId);
      const deadline = wait && profile ? await deadlineOf(hall, table, wait, profile) : undefined;
      return {
        participant,
        awaited: wait
          ? { task: table.game.wording.task(wait.question), since: wait.since, deadline }
          : undefined,
        awayUntil: profile?.absences.find(({ until }) => until > hall.now())?.until,
      };
    }),
  );
}

/** For when the table's latest message has been deleted. */
export function postAgain(hall: Hall, tableId: string): Promise<void> {
  return change(hall, tableId, ({ table, jobs }) => {
    jobs.push(table.status === 'lobby' ? { kind: 'lobby' } : { kind: 'board', mention: [] });
  });
}
