import { POINTS, type LeagueView } from '../../../community/index.ts';
import { t, word } from '../../../language/index.ts';
import { durationMessage } from '../../../matches/index.ts';
import { controlId } from '../../control-id.ts';
import { button, row } from '../../controls.ts';
import { fullest } from '../../fit.ts';
import { notableOptions } from '../../pages/lobby.ts';
import { askFirst } from '../../pages/questions.ts';
import { coverOf } from '../../picture-requests.ts';
import { rulesButton } from '../../posts/shared-rows.ts';
import type { Screen } from '../../screen.ts';
import { heading, lines, small, timeOf, titleOf } from '../../text.ts';
import { chatNamesOf, joinButton, organiseButton, standingsButton } from './parts.ts';

const NAMES_SHOWN = 20;

export function leagueHeading({ game, lobby }: LeagueView): string {
  return heading(t('league-title', { game: lobby ? titleOf(lobby.match) : word(game.name) }));
}

export function scheduleOf({ roundCount, roundLength }: LeagueView): string {
  return t('league-schedule', { rounds: roundCount, length: durationMessage(roundLength) });
}

function tablesOf({ cooperative, tableSize: size }: LeagueView): string {
  if (!cooperative) return t('league-tables', { size });
  return size > 1 ? t('league-tables.crews', { size }) : t('league-tables.alone');
}

export function stageOf({ round, joinable, startsAt }: LeagueView): string {
  if (!round) return t('league-starts', { when: timeOf(startsAt) });
  return t(joinable ? 'league-under-way' : 'league-under-way.closed');
}

function rosterOf({ players }: LeagueView, shown: number): string {
  const values = { count: players.length, players: { commas: chatNamesOf(players.slice(0, shown)) } };
  if (players.length === 0) return t('league-players.none');
  return shown < players.length
    ? t('league-players.more', { ...values, more: players.length - shown })
    : t('league-players', values);
}

/** The post that takes sign-ups, which `/league standings` also shows until there are any standings. */
export function signUpScreen(league: LeagueView, kind: 'public' | 'private'): Screen {
  const { id, game, lobby, round, over, players } = league;
  if (over && !round) return { content: t('league-called-off', { game: game.name }) };
  if (over)
    return { content: lines(leagueHeading(league), t('league-over')), rows: [row(standingsButton(league))] };
  const terms = [t('league-points', POINTS), ...(lobby?.rated === 'yes' ? [t('league-rated')] : [])];
  return fullest(Math.min(NAMES_SHOWN, players.length), 1, kind, (shown) => ({
    content: lines(
      leagueHeading(league),
      `${scheduleOf(league)} ${tablesOf(league)}`,
      stageOf(league),
      rosterOf(league, shown),
      small(terms.join(' ')),
      lobby && small(notableOptions(lobby).join(' · ')),
    ),
    picture: lobby && coverOf(lobby.match.game),
    rows: [
      row(
        joinButton(league),
        button(controlId('league-leave', id), t('button-leave')),
        standingsButton(league) || (lobby !== undefined && rulesButton(lobby.match)),
        round === undefined && organiseButton(league),
      ),
    ],
  }));
}

export function joinedScreen({ game, round, startsAt, joinable }: LeagueView, userId: string): Screen {
  const seated = round?.tables.some(({ players }) => players.some((player) => player.userId === userId));
  const when = timeOf(round?.closesAt ?? startsAt);
  return {
    content:
      seated || !joinable
        ? t('league-joined.back', { game: game.name })
        : t('league-joined', { game: game.name, when }),
  };
}

export function leaveLeagueQuestion({ id, game }: LeagueView): Screen {
  return askFirst(
    t('league-ask-leave', { game: game.name }),
    controlId('league-quit', id),
    t('league-ask-leave.yes'),
  );
}
