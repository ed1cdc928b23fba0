import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, quickRandom } from '../src/engine/random.ts';
import type { Person, Sandbox } from '../src/sandbox/index.ts';
import { startGame } from '../test/support/players.ts';
import { launchBot, ROOT } from '../test/support/process.ts';
import { resident } from './compiled.ts';
import { megabytes, type Figure } from './figures.ts';
import { MALLOC_ARENA_MAX, NODE_OPTIONS, standIn } from './town.ts';

/** Dawn of the Zeds has one side, which the people share. */
const COMPUTERS = { hide: 2, silver: 2, zeds: 0, plague: 2 };

/** In one game, since random play can wander for ever. */
const MOST_MOVES = 150;

/** Only by commands, which every release takes. */
async function playThrough(
  sandbox: Sandbox,
  players: readonly Person[],
  channel: string,
  most: number,
): Promise<void> {
  const random = quickRandom(1);
  let over = false;
  const stop = sandbox.onRequest(({ global, channelId, body }) => {
    over ||= global && channelId === channel && JSON.stringify(body ?? '').includes('Game over');
  });
  for (let moves = 0, idle = 0; moves < most && !over; idle++) {
    if (idle > 1000) throw new Error('Nobody has a move, but the game is not over');
    for (const person of players) {
      const choices = await person.autocomplete(channel, 'play', 'move');
      if (choices.length === 0) continue;
      await person.command(channel, 'play', { move: pick(random, choices).value });
      [moves, idle] = [moves + 1, 0];
    }
    if (idle > 0) await sleep(50);
  }
  stop();
}

async function peakOf(checkout: string, quick: boolean, env: Record<string, string>): Promise<number> {
  const cwd = mkdtempSync(join(tmpdir(), 'deadletter-bench-'));
  const sandbox = await standIn();
  const server = sandbox.addServer('Friends', { channels: [], members: [] });
  const players = ['Ann', 'Benedict'].map((name) => sandbox.addUser(name, { server }));
  const tables = Object.entries(COMPUTERS).map(([game, computers]) => ({
    game,
    computers,
    channel: server.addChannel(game),
  }));
  const command = [process.execPath, join(checkout, 'dist/main.js')];
  const bot = await launchBot(sandbox, { cwd, command, env });
  try {
    for (const table of tables) {
      await startGame({ ...table, players });
      await playThrough(sandbox, players, table.channel, quick ? MOST_MOVES / 5 : MOST_MOVES);
    }
    return resident(bot.pid, 'VmHWM');
  } finally {
    await bot.kill('SIGTERM');
    await sandbox.close();
    rmSync(cwd, { recursive: true });
  }
}

/** A new installation, where two people play one game of each kind, with two computer players where there is room. */
export async function memory({ quick, beside }: { quick: boolean; beside?: string }): Promise<Figure[]> {
  const peak = await peakOf(ROOT, quick, { MALLOC_ARENA_MAX, NODE_OPTIONS });
  return [
    {
      what: 'Peak memory, one game of each kind',
      figure: megabytes(peak),
      beside: beside && megabytes(await peakOf(beside, quick, { MALLOC_ARENA_MAX })),
      target: '280 MB',
      met: peak <= 280e6,
    },
  ];
}
