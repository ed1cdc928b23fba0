import { at } from '../../engine/index.ts';
import { quickRandom } from '../../engine/random.ts';
import { message, type Message, type Text } from '../../language/index.ts';
import { HOUR } from '../../matches/index.ts';
import { isBanned } from '../moderation/bans.ts';
import { alarmOf, post, say, tending, type Draft } from './change.ts';
import { field, isLastRound, type Round } from './record.ts';
import { seatRound, tableSizes } from './seating.ts';

/** Less lost time than this moves no date, so that a restart does not shift a league's day of the week. */
export const SLACK = 6 * HOUR;

export function gameName({ services, league }: Draft): Text {
  return services.games.find(({ id }) => id === league.game)?.name ?? league.game;
}

/** With a round played, it names a winner. `why` is said if it ends before its time. */
export function endLeague(draft: Draft, why?: Message): void {
  const { league, effects } = draft;
  league.over = true;
  effects.push({ clearAlarm: alarmOf(league.id) });
  if (why) say(draft, why);
  post(draft, 'sign-up');
  if (league.rounds.length > 0) post(draft, 'standings');
}

/** Anyone who may be in no more games sits the round out, and stays in the league. */
async function withRoom({ services, league }: Draft, entrants: readonly number[]): Promise<number[]> {
  const userOf = (entrant: number): string => at(league.entrants, entrant).userId ?? '';
  const { full } = await services.matches.roomFor(league.guildId, entrants.map(userOf));
  return entrants.filter((entrant) => !full.has(userOf(entrant)));
}

/** Seats the round that was `due`, in the transaction that ends the one before. Its games are opened afterwards. */
export async function beginRound(draft: Draft, due: number): Promise<void> {
  const { services, league, now } = draft;
  for (const entrant of league.entrants)
    if (entrant.userId !== null && (await isBanned(services.db, league.guildId, entrant.userId)))
      entrant.status = 'left';
  const signedUp = field(league);
  if (signedUp.length < 2) {
    endLeague(draft, message('league-too-few', { game: gameName(draft) }));
    return;
  }
  post(draft, league.rounds.length > 0 ? 'standings' : 'sign-up');
  const entrants = await withRoom(draft, signedUp);
  const count = signedUp.length - entrants.length;
  if (count > 0) say(draft, message('league-sitting-out', { count }));
  const { size, most } = league.terms.table;
  const past = league.rounds.flatMap(({ tables }) => tables.map((table) => table.entrants));
  const random = quickRandom((Number.parseInt(league.id, 36) + league.rounds.length) % 2 ** 31);
  const tables =
    count < signedUp.length ? seatRound(entrants, tableSizes(entrants.length, size, most), past, random) : [];
  league.rounds.push({
    openedAt: now,
    extended: false,
    closesAt: (Math.abs(now - due) < SLACK ? due : now) + league.roundLength,
    closedAt: null,
    warned: false,
    tables: tables.map((table) => ({ entrants: [...table], match: null, result: null })),
    dropped: [],
  });
  draft.effects.push(tending(league.id));
}

/** If nobody in the whole league took a turn, the week was at fault, so the computer's results stand. */
function excuseSilence({ tables }: Round): void {
  const seats = tables.flatMap(({ result }) => result?.seats ?? []);
  if (seats.every(({ turns }) => turns === 0)) for (const seat of seats) seat.left = !seat.stayed;
}

/** Someone who never came would spoil another table's week. They may join again. */
function dropAbsentees({ league }: Draft, round: Round): void {
  const idle = round.tables.flatMap(({ entrants, result }) =>
    entrants.filter((_, seat) => result?.seats[seat]?.left && result.seats[seat].turns === 0),
  );
  round.dropped = idle.filter((index) => {
    const { status, joinedAfter } = at(league.entrants, index);
    return status === 'in' && joinedAfter < league.rounds.length;
  });
  for (const index of round.dropped) at(league.entrants, index).status = 'absent';
}

/** For a round whose every table has its result. */
export async function endRound(draft: Draft, round: Round): Promise<void> {
  const { league } = draft;
  if (round.tables.every(({ match }) => match === null)) {
    league.rounds.pop();
    endLeague(draft, message('league-unopened', { game: gameName(draft) }));
    return;
  }
  excuseSilence(round);
  if (isLastRound(league)) {
    endLeague(draft);
    return;
  }
  dropAbsentees(draft, round);
  await beginRound(draft, round.closesAt);
}
