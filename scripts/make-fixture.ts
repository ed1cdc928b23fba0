import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Game, Variant } from '../src/engine/index.ts';
import { playout } from '../src/engine/playout.ts';
import { quickRandom } from '../src/engine/random.ts';
import { setupFor } from '../src/engine/setup.ts';
import { games } from '../src/games/index.ts';
import { SqliteDatabase } from '../src/store/sqlite/database.ts';
import { deleteMatch } from '../src/store/matches.ts';
import type { Services } from '../src/matches/services.ts';
import { openLobby } from '../src/matches/lobby/open.ts';
import { addComputer, joinLobby } from '../src/matches/lobby/seating.ts';
import { start } from '../src/matches/lobby/start.ts';
import { bareServices, callerAt, playOn } from '../test/support/without-discord.ts';
import { ROOT } from '../test/support/process.ts';

const NAMES = ['Ann', 'Ben', 'Cat', 'Dev', 'Eve', 'Fay'];
const MOST_MOVES = 40;
const TRIES = 10;
const NOW = Date.UTC(2027, 0, 1);

/** Seats up to three, the third a computer, and plays about a third of a game. Returns the moves made. */
async function midPlay(services: Services, game: Game, variant: Variant): Promise<number> {
  const count = Math.max(variant.players.min, Math.min(3, variant.players.max));
  const place = { guildId: '1', channelId: `${game.id}-${variant.id}` };
  const [host, ...guests] = NAMES.slice(0, count > 2 ? count - 1 : count).map((name, index) =>
    callerAt(place, String(index + 1), name),
  );
  const { moves } = playout(game, setupFor(game, variant.id, count), 1, () => 'computer');
  for (let seed = 0; seed < TRIES; seed++) {
    const request = await openLobby(services, host, game, variant.id);
    const { id } = request.match;
    for (const caller of guests) await joinLobby({ ...request, caller });
    if (count > 2) await addComputer(request);
    await start(request);
    const match = await playOn(services, id, quickRandom(seed), Math.min(MOST_MOVES, moves / 3));
    if (match.status === 'running') return match.play.moves;
    await deleteMatch(services.db, id);
  }
  return assert.fail(`${game.id} ${variant.id} always ends too soon`);
}

const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const fixture = join(ROOT, 'test/fixtures', `${version}.db`);
assert.ok(
  !existsSync(fixture),
  `A release's fixture is never remade. Raise the version from ${version} first.`,
);
const folder = mkdtempSync(join(tmpdir(), 'deadletter-'));
const db = await SqliteDatabase.open(join(folder, 'fixture.db'), NOW);
try {
  const services = bareServices(db, games, NOW);
  for (const game of games) {
    for (const variant of game.variants)
      console.log(`${game.id} ${variant.id}: ${await midPlay(services, game, variant)} moves`);
  }
  // Each match keeps one unsent job of each kind, so that their format is covered too.
  await db.write(
    (tx) => tx.$executeRaw`DELETE FROM Job WHERE id NOT IN
      (SELECT max(id) FROM Job GROUP BY tableId, payload ->> 'kind')`,
  );
  await db.read((tx) => tx.$executeRaw`VACUUM INTO ${fixture}`);
  console.log(`Wrote ${fixture} (${Math.round(statSync(fixture).size / 1024)} KB)`);
} finally {
  await db.close();
  rmSync(folder, { recursive: true });
}
