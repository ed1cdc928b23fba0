import { message, Refusal, type Message } from '../../language/index.ts';
import { keepLeague, leagueById } from '../../store/leagues.ts';
import { save, type Effect } from '../effects.ts';
import type { Services } from '../services.ts';
import type { TaskOf } from '../tasks.ts';
import { leagueFrom, rowFrom, type League } from './record.ts';

/** A league being changed, and all that must be stored with it. */
export interface Draft {
  readonly services: Services;
  readonly league: League;
  readonly now: number;
  readonly effects: Effect[];
}

export const alarmOf = (leagueId: string): string => `league:${leagueId}`;

/** Has the league do whatever is due: at a time, in place of any other that was set, or else at once. */
export function tending(leagueId: string, at?: number): Effect {
  const queued = { lane: `league:${leagueId}`, task: { kind: 'league', leagueId } } as const;
  return at === undefined ? { ...queued, merge: true } : { ...queued, alarm: alarmOf(leagueId), at };
}

/** Posts have a lane of their own, so that a channel which is out of reach holds up no game. */
const postLane = ({ id }: League): string => `league posts:${id}`;

export function post({ league, effects }: Draft, about: TaskOf<'league-post'>['about']): void {
  const round = about === 'sign-up' ? 0 : league.rounds.length;
  effects.push({
    lane: postLane(league),
    task: { kind: 'league-post', leagueId: league.id, about, round },
    merge: true,
  });
}

export function say({ league, effects }: Draft, text: Message): void {
  effects.push({ lane: postLane(league), task: { kind: 'line', channelId: league.channelId, text } });
}

const usersIn = ({ entrants }: League): string[] => entrants.flatMap(({ userId }) => userId ?? []);

/** `before` is whom the stored record names. */
export function storing({ league, now, effects }: Draft, before: readonly string[] = []): Effect[] {
  const [row, after] = [rowFrom(league, now), usersIn(league)];
  const gained = after.filter((userId) => !before.includes(userId));
  const lost = before.filter((userId) => !after.includes(userId));
  return [{ write: (tx) => keepLeague(tx, row, { gained, lost }) }, ...effects];
}

export async function loadLeague({ db }: Services, id: string): Promise<League | undefined> {
  const row = await leagueById(db, id);
  return row ? leagueFrom(row) : undefined;
}

export function noLeague(): never {
  throw new Refusal(message('league-none'));
}

/**
 * Lets `work` change a league, then stores it in one transaction with all that the change brings about. Changes to
 * one league run one at a time. A task gives its own `finish`, so that it ends in the same transaction.
 */
export function changeLeague(
  services: Services,
  id: string,
  work: (draft: Draft) => void | Promise<void>,
  finish?: (effects: readonly Effect[]) => Promise<void>,
): Promise<League | undefined> {
  return services.inTurn(`league:${id}`, async () => {
    const league = await loadLeague(services, id);
    if (!league) return undefined;
    const before = usersIn(league);
    const draft: Draft = { services, league, now: services.now(), effects: [] };
    await work(draft);
    const effects = storing(draft, before);
    await (finish ? finish(effects) : save(services, league.guildId, effects));
    return league;
  });
}
