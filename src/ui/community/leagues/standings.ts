import type { LeagueView, RoundView, Standing } from '../../../community/index.ts';
import { t } from '../../../language/index.ts';
import { controlId } from '../../control-id.ts';
import { button, row, type Button, type Row } from '../../controls.ts';
import { fullest } from '../../fit.ts';
import type { Screen } from '../../screen.ts';
import { asText, heading, lines, small } from '../../text.ts';
import { chatNamesOf, isIn, joinButton, nameOf, organiseButton, standingsButton } from './parts.ts';
import { closingOf } from './rounds.ts';
import { pageOf, PER_PAGE, standingsPicture } from './sheet.ts';
import { nth } from '../nth.ts';

const NAMES_SHOWN = 4;
const LINES_SHOWN = 5;

const isScored = ({ standings }: LeagueView): boolean => standings.some(({ points }) => points > 0);

function linesOf(standings: readonly Standing[]): string[] {
  return standings.map((standing) =>
    t('league-line', { place: nth(standing.place), name: asText(nameOf(standing)), points: standing.points }),
  );
}

function winnersOf({ winners }: LeagueView): string {
  const [first] = winners;
  if (!first) return t('league-winners.nobody');
  return t('league-winners', {
    count: winners.length,
    winners: { and: chatNamesOf(winners) },
    points: first.points,
  });
}

function droppedOf({ joinable }: LeagueView, { dropped }: RoundView): string | false {
  const who =
    dropped.length > NAMES_SHOWN
      ? t('league-dropped.many', { count: dropped.length })
      : t('league-dropped', { players: { and: chatNamesOf(dropped) } });
  return dropped.length > 0 && small(joinable ? `${who} ${t('league-dropped.back')}` : who);
}

interface Frame {
  readonly kind: 'public' | 'private';
  readonly page: number;
  readonly readerId?: string;
  readonly head: string;
  readonly foot?: string | false;
  readonly rows: readonly Row[];
}

/** The picture of a page, under its first few lines as text. Its alt text has them all. */
function pageScreen(
  league: LeagueView,
  round: RoundView,
  { kind, page, readerId, head, foot, rows }: Frame,
): Screen {
  const all = linesOf(pageOf(league, page));
  const picture = standingsPicture(league, round, page, readerId);
  return fullest(isScored(league) ? LINES_SHOWN : 0, 0, kind, (shown) => ({
    content: lines(head, ...all.slice(0, shown).map(small), foot),
    picture,
    withoutPicture: () => lines(...all),
    rows,
  }));
}

/** At the end of a round, or of the league. */
export function standingsPost(league: LeagueView, round: RoundView): Screen {
  const { game, over, roundCount } = league;
  const head = over
    ? lines(heading(t('league-final', { game: game.name })), winnersOf(league))
    : heading(t('league-standings', { game: game.name, round: round.number, rounds: roundCount }));
  const rows = [row(standingsButton(league), joinButton(league))];
  return pageScreen(league, round, {
    kind: 'public',
    page: 0,
    head,
    foot: !over && droppedOf(league, round),
    rows,
  });
}

export interface Reader {
  readonly userId: string;
  readonly organises: boolean;
}

function pageTurns({ id, standings }: LeagueView, page: number): Row {
  const last = Math.ceil(standings.length / PER_PAGE) - 1;
  const turn = (way: 'back' | 'next', to: number): Button | false =>
    last > 0 &&
    button(
      controlId('standings-page', id, Math.max(0, to), way),
      t(`button-${way}`),
      'plain',
      to < 0 || to > last,
    );
  return row(turn('back', page - 1), turn('next', page + 1));
}

export function standingsScreen(
  league: LeagueView,
  round: RoundView,
  { userId, organises }: Reader,
  wanted = 0,
): Screen {
  const { id, over, standings } = league;
  const page = Math.max(0, Math.min(wanted, Math.ceil(standings.length / PER_PAGE) - 1));
  const own = standings.find((standing) => standing.userId === userId);
  const place =
    own && t('league-own-place', { place: nth(own.place), count: standings.length, points: own.points });
  const playing = isIn(league, userId) && !over;
  const tools = row(
    playing ? button(controlId('league-game', id), t('button-own-game'), 'go') : joinButton(league),
    button(controlId('standings-csv', id), t('button-csv')),
    organises && organiseButton(league),
  );
  const head = lines(
    over ? winnersOf(league) : closingOf(round),
    isScored(league) ? place : t('league-no-results'),
  );
  return pageScreen(league, round, {
    kind: 'private',
    page,
    readerId: userId,
    head,
    rows: [pageTurns(league, page), tools],
  });
}
