import { message } from '../../language/index.ts';
import { HOUR } from '../../matches/index.ts';
import { LONGEST_DURATION } from '../../users/index.ts';
import { save } from '../effects.ts';
import type { TaskRun } from '../run-task.ts';
import { alarmOf, changeLeague, post, say, tending, type Draft } from './change.ts';
import { SIGN_UP } from './organising.ts';
import { isLastRound, isPlayed, type LeagueTable, type Round } from './record.ts';
import { beginRound, endRound, gameName, SLACK } from './rounds.ts';
import { openTable, resultFrom, unplayed } from './tables.ts';

/** How soon a league looks again at what it could not do, and how long the computer has to finish a game. */
const PATIENCE = HOUR;

const isUnopened = ({ match, result }: LeagueTable): boolean => match === null && result === null;

function wakeAt({ league, effects }: Draft, time: number): void {
  effects.push(tending(league.id, time));
}

/** One table a task, so that a sign-up never waits long for the league's turn. */
async function openNext(draft: Draft, round: Round, table: LeagueTable): Promise<void> {
  const { league, effects, now } = draft;
  if (await openTable(draft, table, round.tables.indexOf(table) + 1)) {
    if (!round.tables.some(isUnopened)) post(draft, 'round');
    effects.push(tending(league.id));
    return;
  }
  if (!round.warned) say(draft, message('league-blocked', { game: gameName(draft) }));
  round.warned = true;
  wakeAt(draft, Math.min(round.closesAt, now + PATIENCE));
}

async function collectResults({ services, league }: Draft, round: Round): Promise<void> {
  for (const table of round.tables) {
    if (table.result || !table.match) continue;
    const card = await services.matches.referee.scorecard(table.match.id);
    if (card !== 'open') table.result = card === 'lost' ? unplayed(league, table) : resultFrom(table, card);
  }
}

/** A round gets back the time for which the bot was down, but only once, so that a league always comes to an end. */
async function closeOrExtend(draft: Draft, round: Round): Promise<void> {
  const { services, league, now } = draft;
  const owed = !round.extended && !isPlayed(round);
  const lost = owed
    ? await services.matches.referee.downtime(league.guildId, round.openedAt, round.closesAt)
    : 0;
  if (lost < SLACK) {
    round.closedAt = now;
    return;
  }
  Object.assign(round, { extended: true, closesAt: now + Math.round(lost / HOUR) * HOUR });
  const values = { game: gameName(draft), round: league.rounds.length, when: { moment: round.closesAt } };
  say(draft, message('league-extended', values));
}

/** A game that the computer cannot finish, such as a damaged one, is ended, so that it cannot hold up the league. */
async function finishGames(
  { services: { matches }, league, now }: Draft,
  round: Round,
  closedAt: number,
): Promise<void> {
  const hopeless =
    now - closedAt - (await matches.referee.downtime(league.guildId, closedAt, now)) >= PATIENCE;
  for (const table of round.tables.filter(({ result }) => !result)) {
    if (!table.match) table.result = unplayed(league, table);
    else if (hopeless) await matches.referee.abandon(table.match.id, message('league-game-stuck'));
    else await matches.referee.playOut(table.match.id);
  }
}

async function tendRound(draft: Draft, round: Round): Promise<void> {
  const { league, now } = draft;
  if (round.closedAt === null && now >= round.closesAt) {
    await collectResults(draft, round);
    await closeOrExtend(draft, round);
  }
  const unopened = round.closedAt === null && round.tables.find(isUnopened);
  if (unopened) return openNext(draft, round, unopened);
  await collectResults(draft, round);
  if (round.closedAt !== null) await finishGames(draft, round, round.closedAt);
  if (isPlayed(round) && (round.closedAt !== null || isLastRound(league))) return endRound(draft, round);
  wakeAt(draft, round.closedAt === null ? round.closesAt : now + PATIENCE);
}

/** After the clock has gone back, a date that is further off than it could be starts again from now. */
function rewind({ league, now }: Draft): void {
  const round = league.rounds.at(-1);
  if (league.startsAt > now + LONGEST_DURATION) league.startsAt = now + SIGN_UP;
  if (!round) return;
  round.openedAt = Math.min(round.openedAt, now);
  round.closedAt &&= Math.min(round.closedAt, now);
  if (round.closesAt > now + league.roundLength + SLACK) round.closesAt = now + league.roundLength;
}

async function step(draft: Draft): Promise<void> {
  rewind(draft);
  const { league, now, effects } = draft;
  const round = league.rounds.at(-1);
  if (league.over) effects.push({ clearAlarm: alarmOf(league.id) });
  else if (round) await tendRound(draft, round);
  else if (now >= league.startsAt) await beginRound(draft, league.startsAt);
  else wakeAt(draft, league.startsAt);
}

/** Does the next thing that the stored league calls for, so it may be asked any number of times. */
export async function tend({ services, guildId, finish }: TaskRun, leagueId: string): Promise<void> {
  // The outbox gives up on a task in the end, and a league must outlast that.
  await save(services, guildId, [tending(leagueId, services.now() + PATIENCE)]);
  if (!(await changeLeague(services, leagueId, step, finish)))
    await finish([{ clearAlarm: alarmOf(leagueId) }]);
}
