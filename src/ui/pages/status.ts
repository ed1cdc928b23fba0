import { t } from '../../language/index.ts';
import type { MatchSummary, PlayerSummary, StatusView } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { playRow } from '../posts/shared-rows.ts';
import { COLOUR, type Screen } from '../screen.ts';
import { asText, channelUrl, heading, lines, small, timeOf, titleOf } from '../text.ts';
import { listedName } from './lobby.ts';

const GAMES_LISTED = 20;

function seatLine({ match, times }: StatusView, player: PlayerSummary): string {
  const { wait } = player;
  const { deadline, awayUntil } = times.get(player.id) ?? {};
  const seat = { who: listedName(player), away: awayUntil !== undefined, back: timeOf(awayUntil ?? 0) };
  if (!wait) return `- ${t('status-seat', seat)}`;
  const awaited = t('status-awaited', {
    ...seat,
    task: match.game.wording.task(wait.question),
    since: timeOf(wait.since),
  });
  return `- ${awaited}${deadline === undefined ? '' : ` ${t('status-deadline', { when: timeOf(deadline) })}`}`;
}

export function statusScreen(status: StatusView): Screen {
  const { match } = status;
  const lobby = match.status === 'lobby';
  const lobbyRow = row(
    button(controlId('join', match.id), t('button-join'), 'primary'),
    button(controlId('start', match.id), t('button-start'), 'go'),
  );
  return {
    content: lines(
      heading(titleOf(match)),
      lobby && t('status-lobby'),
      match.pause && t(`status-paused.${match.pause}`),
      ...match.players.map((player) => seatLine(status, player)),
      status.reposted && small(t('status-reposted', { lobby })),
    ),
    rows: [lobby ? lobbyRow : playRow(match)],
  };
}

function gameLine(match: MatchSummary, userId: string): string {
  const wait = match.players.find((player) => player.userId === userId)?.wait;
  const others = match.players.filter((player) => player.wait).map(({ name }) => asText(name));
  const game = `[${titleOf(match)}](${channelUrl(match)})`;
  if (match.status === 'lobby') return t('games.lobby', { game });
  if (match.pause) return t('games.paused', { game });
  return wait
    ? t('games.yours', { game, since: timeOf(wait.since) })
    : t('games.waiting', { game, who: { commas: others } });
}

export function gamesScreen(matches: readonly MatchSummary[], userId: string): Screen {
  if (matches.length === 0)
    return { content: t('games.none'), rows: [row(button(controlId('new'), t('button-new'), 'primary'))] };
  const more =
    matches.length > GAMES_LISTED && small(t('games.more', { count: matches.length - GAMES_LISTED }));
  const listed = matches.slice(0, GAMES_LISTED).map((match) => gameLine(match, userId));
  return { cards: [{ title: t('games'), description: lines(...listed, more), colour: COLOUR.blood }] };
}

/** One of a user's matches, in an autocomplete list. */
export function matchLabel(match: MatchSummary): string {
  const day = new Date(match.updatedAt).toISOString().slice(0, 10);
  return `${titleOf(match)}, ${day}: ${match.players.map(({ name }) => name).join(', ')}`;
}
