import { word } from '../../language/index.ts';
import { counted } from '../../engine/index.ts';
import { asText, nameOf } from '../../matches/model/names.ts';
import { seated, seatOf } from '../../matches/model/participants.ts';
import type { GameRecord, Score } from '../../matches/history/stats.ts';
import { relativeTime } from '../../matches/reminders/reminders.ts';
import type { SeatStatus } from '../../matches/views/status.ts';
import type { Match } from '../../matches/model/match.ts';
import { controlId } from '../control-id.ts';
import { button, channelUrl, COLOUR, lines, paragraphs, row, type Card, type Screen } from '../screen.ts';
import { titleOf } from './lobby.ts';
import { playRow } from '../posts/turn-post.ts';

const GAMES_LISTED = 20;

const PAUSES = {
  players: 'Paused. `/game resume` carries on.',
  channel:
    'Paused, because I could not post in its channel. Use `/game resume` there, or `/game move` in another.',
  empty: 'Paused, because only computers are left. `/game reclaim` takes a seat back.',
};

function seatLine(match: Match, { participant, awaited, awayUntil }: SeatStatus): string {
  const who = `${nameOf(participant)}${participant.id === match.host ? ' (host)' : ''}`;
  const away = awayUntil === undefined ? '' : `, away and back ${relativeTime(awayUntil)}`;
  if (!awaited) return `- ${who}${away}`;
  const deadline =
    awaited.deadline === undefined ? '' : ` The computer steps in ${relativeTime(awaited.deadline)}.`;
  return `- **${who}** ${awaited.task}, awaited since ${relativeTime(awaited.since)}${away}.${deadline}`;
}

export function statusScreen(match: Match, seats: readonly SeatStatus[], reposted: boolean): Screen {
  const lobby = match.status === 'lobby';
  return {
    content: lines(
      `### ${titleOf(match)}`,
      lobby && 'In the lobby, waiting for the host to start.',
      match.pause && PAUSES[match.pause.cause],
      ...seats.map((seat) => seatLine(match, seat)),
      reposted && `-# The ${lobby ? 'lobby' : 'board'} had been deleted, so I am posting it again.`,
    ),
    rows: lobby
      ? [
          row(
            button(controlId('join', match.id), 'Join', 'primary'),
            button(controlId('start', match.id), 'Start', 'go'),
          ),
        ]
      : [playRow(match)],
  };
}

function gameLine(match: Match, userId: string): string {
  const wait = seatOf(match, userId)?.wait;
  const others = seated(match)
    .filter((one) => one.wait)
    .map(nameOf);
  const where = `[${titleOf(match)}](${channelUrl(match)})`;
  if (match.status === 'lobby') return `${where} · in the lobby`;
  if (match.pause) return `${where} · paused`;
  return wait
    ? `🔸 ${where} · **your turn** since ${relativeTime(wait.since)}`
    : `${where} · waiting for ${others.join(', ')}`;
}

export function gamesScreen(matches: readonly Match[], userId: string): Screen {
  if (matches.length === 0)
    return {
      content: 'You are in no games.',
      rows: [row(button(controlId('new'), 'Start a game', 'primary'))],
    };
  const more = matches.length > GAMES_LISTED && `-# And ${matches.length - GAMES_LISTED} more.`;
  const listed = matches.slice(0, GAMES_LISTED).map((match) => gameLine(match, userId));
  return { cards: [{ title: 'Your games', description: lines(...listed, more), color: COLOUR.blood }] };
}

export function recordCard(title: string, records: readonly GameRecord[], withLeaders: boolean): Card {
  const score = (label: string, { played, won }: Score): string | false =>
    played > 0 &&
    `${label}: ${withLeaders ? `${counted(played, 'game')}, ${won} won by a person` : `${won} won of ${counted(played, 'game')}`}`;
  const parts = records.map(({ game, people, computers, leaders }) =>
    lines(
      `**${word(game.name)}**`,
      score('People only', people),
      score('With computers', computers),
      withLeaders &&
        leaders.length > 0 &&
        `Most wins: ${leaders.map(({ name, won }) => `${asText(name)} (${won})`).join(', ')}`,
    ),
  );
  return { title, description: paragraphs(...parts) || 'No finished games yet.', color: COLOUR.blood };
}
