import { t } from '../../language/index.ts';
import type { MatchSummary, PlayerSummary, StatusView } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, chunks, row } from '../controls.ts';
import { playRow } from '../posts/shared-rows.ts';
import { COLOUR, type Screen } from '../screen.ts';
import { asText, channelUrl, heading, lines, small, timeOf, titleOf } from '../text.ts';
import { listedName } from './lobby.ts';

const GAMES_LISTED = 20;
const BUTTONS_PER_ROW = 4;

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

const waitOf = (match: MatchSummary, userId: string): PlayerSummary['wait'] =>
  match.pause ? undefined : match.players.find((player) => player.userId === userId)?.wait;

function gameLine(match: MatchSummary, userId: string): string {
  const wait = waitOf(match, userId);
  const others = match.players.filter((player) => player.wait).map(({ name }) => asText(name));
  const title = `[${titleOf(match)}](${channelUrl(match)})`;
  const game = t(match.guildId === null ? 'games.in-dm' : 'games.in-channel', {
    title,
    channel: match.channelId,
  });
  if (match.status === 'lobby') return t('games.lobby', { game });
  if (!match.players.some((player) => player.userId === userId)) return t('games.kept', { game });
  if (match.pause) return t('games.paused', { game });
  return wait
    ? t('games.yours', { game, since: timeOf(wait.since) })
    : t('games.waiting', { game, who: { commas: others } });
}

/** Those that wait for the reader come first, each with a button. */
export function gamesScreen(matches: readonly MatchSummary[], userId: string): Screen {
  if (matches.length === 0)
    return { content: t('games.none'), rows: [row(button(controlId('new'), t('button-new'), 'primary'))] };
  const more =
    matches.length > GAMES_LISTED && small(t('games.more', { count: matches.length - GAMES_LISTED }));
  const listed = matches.slice(0, GAMES_LISTED);
  const buttons = listed.flatMap((match, index) => {
    const label = t('button-play-listed', { number: index + 1 });
    return match.started && match.players.some((player) => player.userId === userId)
      ? [button(controlId('play', match.id), label, waitOf(match, userId) ? 'primary' : 'plain')]
      : [];
  });
  const description = lines(
    ...listed.map((match, index) => `${index + 1}. ${gameLine(match, userId)}`),
    more,
  );
  return {
    cards: [{ title: t('games'), description, colour: COLOUR.blood }],
    rows: chunks(buttons, BUTTONS_PER_ROW).map((some) => row(...some)),
  };
}

/** One of a user's matches, in an autocomplete list. Its number there tells it from any that are otherwise alike. */
export function matchLabel(match: MatchSummary, number: number): string {
  const day = new Date(match.updatedAt).toISOString().slice(0, 10);
  const names = (players: readonly PlayerSummary[]): { commas: string[] } => ({
    commas: players.map(({ name }) => name),
  });
  const winners = match.players.filter(({ seat }) => match.winners?.includes(seat));
  const outcome = match.status !== 'finished' ? match.status : winners.length > 0 ? 'won' : 'lost';
  return t('match-label', {
    // With no separator for thousands, so that it can be typed as one word.
    number: String(number),
    title: titleOf(match),
    day,
    outcome,
    winners: names(winners),
    players: names(match.players),
  });
}
