import { message, Refusal } from '../../language/index.ts';
import { tidyName, type Caller } from '../../matches/index.ts';
import { leaguesNaming } from '../../store/leagues.ts';
import { requireNotBanned } from '../moderation/bans.ts';
import type { Services } from '../services.ts';
import { changeLeague, post, type Draft } from './change.ts';
import { field, isLastRound, type Entrant, type League } from './record.ts';
import { leagueBehind } from './tables.ts';

/** A league is one row, and each round opens a thread for every table. */
const MOST_PLAYERS = 128;

function entrantOf({ entrants }: League, userId: string): Entrant | undefined {
  return entrants.find((entrant) => entrant.userId === userId);
}

export function requireEntrant(league: League, userId: string): Entrant {
  const entrant = entrantOf(league, userId);
  if (entrant?.status !== 'in') throw new Refusal(message('league-not-in'));
  return entrant;
}

/** Someone who comes back keeps their points. */
export async function enter(draft: Draft, { userId, name }: Caller): Promise<void> {
  const { services, league } = draft;
  const known = entrantOf(league, userId);
  if (known?.status === 'in') throw new Refusal(message('league-already-in'));
  // Leaving the last round by mistake would otherwise cost a whole league's points.
  if (isLastRound(league) && !known) throw new Refusal(message('league-too-late'));
  if (field(league).length >= MOST_PLAYERS)
    throw new Refusal(message('league-full', { limit: MOST_PLAYERS }));
  await requireNotBanned(services.db, league.guildId, userId);
  const entrant: Entrant = { userId, name: tidyName(name), status: 'in', joinedAfter: league.rounds.length };
  if (known) Object.assign(known, entrant);
  else league.entrants.push(entrant);
  post(draft, 'sign-up');
}

function strikeOff(draft: Draft, entrant: Entrant): void {
  const { league } = draft;
  if (league.rounds.length === 0) league.entrants = league.entrants.filter((other) => other !== entrant);
  else if (!league.over) entrant.status = 'left';
  post(draft, 'sign-up');
}

/** The seat goes first: after a crash between the two they are still in the league, and can leave again. */
export async function withdraw(draft: Draft, caller: Caller): Promise<void> {
  const { services, league } = draft;
  const entrant = requireEntrant(league, caller.userId);
  for (const { id, arranged } of await services.matches.list({ status: 'running', seated: caller.userId }))
    if (leagueBehind(arranged) === league.id)
      await (await services.matches.named(caller, id)).handToComputer();
  strikeOff(draft, entrant);
}

/** Their results stay, without a name, since other people's places depend on them. */
export async function forgetEntrant(services: Services, userId: string): Promise<void> {
  for (const id of await leaguesNaming(services.db, userId)) {
    await changeLeague(services, id, (draft) => {
      const entrant = entrantOf(draft.league, userId);
      if (entrant) strikeOff(draft, Object.assign(entrant, { userId: null, name: null }));
    });
  }
}
