import type { LeagueView, RoundView } from '../../../community/index.ts';
import { t } from '../../../language/index.ts';
import { controlId } from '../../control-id.ts';
import { button, row } from '../../controls.ts';
import { fullest } from '../../fit.ts';
import type { Screen } from '../../screen.ts';
import { channelUrl, heading, lines, timeOf } from '../../text.ts';
import { chatNamesOf, isIn, joinButton, standingsButton } from './parts.ts';

/** A thread's link shows its whole name, which takes a line more than the estimate of a screen allows for. */
const TABLES_SHOWN = 5;

export function roundHeading({ game, roundCount }: LeagueView, { number }: RoundView): string {
  return heading(t('league-round', { game: game.name, round: number, rounds: roundCount }));
}

export function closingOf({ closesAt }: RoundView): string {
  return t('league-closes', { when: timeOf(closesAt) });
}

/** It mentions nobody: each game calls its own players when it needs them. */
export function roundPost(league: LeagueView, round: RoundView): Screen {
  const tables = round.tables.flatMap(({ channelId: channel, players }) =>
    channel === null ? [] : t('league-table', { channel, players: { commas: chatNamesOf(players) } }),
  );
  const ownGame = button(controlId('league-game', league.id), t('button-own-game'), 'go');
  return fullest(Math.min(TABLES_SHOWN, tables.length), 1, 'public', (shown) => ({
    content: lines(
      roundHeading(league, round),
      closingOf(round),
      ...tables.slice(0, shown),
      shown < tables.length && t('league-more-tables', { count: tables.length - shown }),
    ),
    rows: [row(ownGame, standingsButton(league), joinButton(league))],
  }));
}

export function ownGameScreen(league: LeagueView, userId: string): Screen {
  const { guildId, round, over } = league;
  if (over) return { content: t('league-is-over') };
  const table = round?.tables.find(({ players }) => players.some((player) => player.userId === userId));
  if (!round || !table)
    return isIn(league, userId) && league.joinable
      ? { content: t('league-own-game.waiting') }
      : { content: t('league-own-game.none'), rows: [row(joinButton(league))] };
  const { channelId } = table;
  if (channelId === null) return { content: t('league-own-game.unopened', { round: round.number }) };
  const others = chatNamesOf(table.players.filter((player) => player.userId !== userId));
  const values = { round: round.number, channel: channelId };
  return {
    content: lines(
      others.length > 0
        ? t('league-own-game', { ...values, players: { and: others } })
        : t('league-own-game.alone', values),
      closingOf(round),
    ),
    rows: [row({ url: channelUrl({ guildId, channelId }), label: t('button-go-to-game') })],
  };
}
