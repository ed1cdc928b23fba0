import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../engine/index.ts';
import { conditionOf, type Condition } from '../matches/index.ts';
import type { MatchRow } from '../store/matches.ts';
import { visitDatabase } from '../store/open.ts';
import { StoreProblem } from '../store/problem.ts';
import type { RepairAction, RepairOutcome } from '../store/repairs.ts';
import type { Repair, Visit } from '../store/visit.ts';
import { UsageProblem } from './problem.ts';

/** In milliseconds. A running bot looks for requests each second. */
const PATIENCE = 20_000;
const POLL = 100;

const HEADINGS = ['ID', 'GAME', 'SERVER', 'CHANNEL', 'CHANGED (UTC)', 'STATUS'];

/** All that the operator is shown of a game: nothing from its record or its state. */
export interface ListedGame extends Pick<MatchRow, 'id' | 'game' | 'guildId' | 'channelId' | 'updatedAt'> {
  readonly condition: Condition;
}

async function listed(visit: Visit, games: readonly Game[], row: MatchRow): Promise<ListedGame> {
  const { id, game, guildId, channelId, updatedAt } = row;
  const condition = conditionOf(row, games, await visit.pack(row.pack), await visit.pastOf(id));
  return { id, game, guildId, channelId, updatedAt, condition };
}

/** The most recently played first. */
export async function openGames(visit: Visit, games: readonly Game[]): Promise<ListedGame[]> {
  const all: ListedGame[] = [];
  for await (const row of visit.openMatches()) all.push(await listed(visit, games, row));
  return all.sort((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
}

async function openGame(visit: Visit, games: readonly Game[], id: string): Promise<ListedGame | undefined> {
  for await (const row of visit.openMatches()) if (row.id === id) return listed(visit, games, row);
  return undefined;
}

function statusOf({ condition }: ListedGame, repair?: Repair): string {
  if (!repair || repair.outcome === 'done') return condition;
  return `${condition} (${repair.action}: ${repair.outcome ?? 'waiting for the bot'})`;
}

function inColumns(rows: readonly string[][]): string {
  const widths = HEADINGS.map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

async function lineOf(visit: Visit, one: ListedGame): Promise<string[]> {
  const { id, game, guildId, channelId, updatedAt } = one;
  const changed = Number.isNaN(updatedAt.getTime())
    ? '?'
    : updatedAt.toISOString().slice(0, 16).replace('T', ' ');
  return [id, game, guildId ?? 'DM', channelId, changed, statusOf(one, await visit.repairOf(id))];
}

export function listGames(database: string, games: readonly Game[]): Promise<string> {
  return visitDatabase(database, 'read', async (visit) => {
    const rows: string[][] = [];
    for (const one of await openGames(visit, games)) rows.push(await lineOf(visit, one));
    return rows.length === 0 ? 'No game is open.' : inColumns([HEADINGS, ...rows]);
  });
}

function whyNotRevertible({ id, game, condition }: ListedGame): string | undefined {
  switch (condition) {
    case 'damaged state':
      return undefined;
    case 'damaged history':
      return `Game ${id} has its board and cards, and putting it back would not mend its history. Let it play on, end it, or restore a backup.`;
    case 'damaged record':
      return `Game ${id} has lost its seats and its seed, so it cannot be put back. End it, or restore a backup.`;
    case 'damaged pack':
      return `Game ${id} has lost its pack, which putting it back would not mend. End it, or restore a backup.`;
    case 'not installed':
      return `Game ${id} needs ${game}, which is not installed.`;
    case 'lobby':
    case 'running':
    case 'paused':
      return `Game ${id} loads as it is. Only a damaged game can be put back.`;
  }
}

function report(id: string, action: RepairAction, outcome: RepairOutcome): string {
  switch (outcome) {
    case 'done':
      return `Game ${id} ${action === 'end' ? 'is ended' : 'is back at its last good post'}, and counts in no record. The bot is telling its players.`;
    case 'closed':
      throw new StoreProblem(`Game ${id} was over before the bot came to it.`);
    case 'sound':
      throw new StoreProblem(`The bot can load game ${id}, so it has left it as it is.`);
    case 'no good post':
      throw new StoreProblem(`No post of game ${id} will load. End it, or restore a backup.`);
    case 'failed':
      throw new StoreProblem(`The bot could not ${action} game ${id}. Its log says why.`);
  }
}

/** Asks the bot to end a game or put it back, waits for it if it is running, and says what came of it. */
export function repairGame(
  database: string,
  games: readonly Game[],
  { id, action, patience = PATIENCE }: { id: string; action: RepairAction; patience?: number },
): Promise<string> {
  return visitDatabase(database, 'write', async (visit) => {
    const game = await openGame(visit, games, id);
    if (!game) throw new UsageProblem(`No open game has the id ${id}. \`deadletter games\` lists them.`);
    const obstacle = action === 'revert' ? whyNotRevertible(game) : undefined;
    if (obstacle) throw new UsageProblem(obstacle);
    if (!visit.upToDate)
      throw new StoreProblem(
        `${visit.name} is from an older release. Start the bot, which upgrades it, and ask again.`,
      );
    await visit.askForRepair(id, action);
    if (!(await visit.botIsRunning()))
      return `The bot is not running. When it starts, it will ${action} game ${id} and tell its players.`;
    for (let waited = 0; waited < patience; waited += POLL) {
      await sleep(POLL);
      const repair = await visit.repairOf(id);
      if (repair?.outcome !== null) return report(id, action, repair?.outcome ?? 'closed');
    }
    throw new StoreProblem(
      `The bot has not answered. The request stands, and \`deadletter games\` shows it until it is met.`,
    );
  });
}
