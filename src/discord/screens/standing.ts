import { counted } from '../../engine/index.ts';
import { asText, nameOf } from '../../tables/names.ts';
import { seated, seatOf } from '../../tables/participants.ts';
import type { GameRecord, Score } from '../../tables/records.ts';
import { relativeTime } from '../../tables/reminders.ts';
import type { SeatStatus } from '../../tables/status.ts';
import type { Table } from '../../tables/table.ts';
import { controlId } from '../control-id.ts';
import { button, channelUrl, COLOUR, lines, paragraphs, row, type Card, type Screen } from '../screen.ts';
import { titleOf } from './lobby.ts';
import { playRow } from './posts.ts';

const GAMES_LISTED = 20;

const PAUSES = {
  players: 'Paused. `/game resume` carries on.',
  channel:
    'Paused, because I could not post in its channel. Use `/game resume` there, or `/game move` in another.',
  empty: 'Paused, because only computers are left. `/game reclaim` takes a seat back.',
};

function seatLine(table: Table, { participant, awaited, awayUntil }: SeatStatus): string {
  const who = `${nameOf(participant)}${participant.id === table.host ? ' (host)' : ''}`;
  const away = awayUntil === undefined ? '' : `, away and back ${relativeTime(awayUntil)}`;
  if (!awaited) return `- ${who}${away}`;
  const deadline =
    awaited.deadline === undefined ? '' : ` The computer steps in ${relativeTime(awaited.deadline)}.`;
  return `- **${who}** ${awaited.task}, awaited since ${relativeTime(awaited.since)}${away}.${deadline}`;
}

export function statusScreen(table: Table, seats: readonly SeatStatus[], reposted: boolean): Screen {
  const lobby = table.status === 'lobby';
  return {
    content: lines(
      `### ${titleOf(table)}`,
      lobby && 'In the lobby, waiting for the host to start.',
      table.pause && PAUSES[table.pause.cause],
      ...seats.map((seat) => seatLine(table, seat)),
      reposted && `-# The ${lobby ? 'lobby' : 'board'} had been deleted, so I am posting it again.`,
    ),
    rows: lobby
      ? [
          row(
            button(controlId('join', table.id), 'Join', 'primary'),
            button(controlId('start', table.id), 'Start', 'go'),
          ),
        ]
      : [playRow(table)],
  };
}

function gameLine(table: Table, userId: string): string {
  const wait = seatOf(table, userId)?.wait;
  const others = seated(table)
    .filter((one) => one.wait)
    .map(nameOf);
  const where = `[${titleOf(table)}](${channelUrl(table)})`;
  if (table.status === 'lobby') return `${where} · in the lobby`;
  if (table.pause) return `${where} · paused`;
  return wait
    ? `🔸 ${where} · **your turn** since ${relativeTime(wait.since)}`
    : `${where} · waiting for ${others.join(', ')}`;
}

export function gamesScreen(tables: readonly Table[], userId: string): Screen {
  if (tables.length === 0)
    return {
      content: 'You are in no games.',
      rows: [row(button(controlId('new'), 'Start a game', 'primary'))],
    };
  const more = tables.length > GAMES_LISTED && `-# And ${tables.length - GAMES_LISTED} more.`;
  const listed = tables.slice(0, GAMES_LISTED).map((table) => gameLine(table, userId));
  return { cards: [{ title: 'Your games', description: lines(...listed, more), color: COLOUR.blood }] };
}

export function recordCard(title: string, records: readonly GameRecord[], withLeaders: boolean): Card {
  const score = (label: string, { played, won }: Score): string | false =>
    played > 0 &&
    `${label}: ${withLeaders ? `${counted(played, 'game')}, ${won} won by a person` : `${won} won of ${counted(played, 'game')}`}`;
  const parts = records.map(({ game, people, computers, leaders }) =>
    lines(
      `**${game.name}**`,
      score('People only', people),
      score('With computers', computers),
      withLeaders &&
        leaders.length > 0 &&
        `Most wins: ${leaders.map(({ name, won }) => `${asText(name)} (${won})`).join(', ')}`,
    ),
  );
  return { title, description: paragraphs(...parts) || 'No finished games yet.', color: COLOUR.blood };
}
