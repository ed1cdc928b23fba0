import { deadlineOf } from '../reminders/alarms.ts';
import { change } from '../model/draft.ts';
import type { Services } from '../services.ts';
import { isPerson, seated } from '../model/participants.ts';
import { profilesOf } from '../../users/profiles.ts';
import type { Participant, Match } from '../model/match.ts';

export interface SeatStatus {
  readonly participant: Participant;
  readonly awaited?: { readonly task: string; readonly since: number; readonly deadline?: number };
  readonly awayUntil?: number;
}

export async function statusOf(services: Services, match: Match): Promise<SeatStatus[]> {
  const players = seated(match);
  const profileOf = await profilesOf(
    services,
    players.filter(isPerson).map(({ userId }) => userId),
  );
  return Promise.all(
    players.map(async (participant) => {
      const { wait, userId } = participant;
      const profile = userId === null ? undefined : profileOf(userId);
      const deadline = wait && profile ? await deadlineOf(services, match, wait, profile) : undefined;
      return {
        participant,
        awaited: wait
          ? { task: match.game.wording.task(wait.question), since: wait.since, deadline }
          : undefined,
        awayUntil: profile?.absences.find(({ until }) => until > services.now())?.until,
      };
    }),
  );
}

/** For when the match's latest message has been deleted. */
export function postAgain(services: Services, matchId: string): Promise<void> {
  return change(services, matchId, ({ match, jobs }) => {
    jobs.push(match.status === 'lobby' ? { kind: 'lobby' } : { kind: 'board', mention: [] });
  });
}
