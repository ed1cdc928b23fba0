// The compiled bot, on a clock that `npm run league` moves. Each line on its input gives the milliseconds by which
// that clock is ahead. A move while it runs counts as time in which it was awake.
import { randomBytes } from 'node:crypto';
import { createInterface } from 'node:readline';
import { startBot } from '../dist/app.js';
import { createLog } from '../dist/cli/log.js';
import { WAITS } from '../dist/discord/gateway/waits.js';
import { games } from '../dist/games/index.js';
import { Troubles } from '../dist/health/troubles.js';
import { PackLibrary } from '../dist/packs/index.js';
import { picture } from '../dist/render/canvas.js';
import { SqliteDatabase } from '../dist/store/sqlite/database.js';
import { localWorker } from '../dist/workers/tasks.js';

const [token, apiUrl, database, first] = process.argv.slice(2);
let ahead = Number(first);
createInterface({ input: process.stdin })
  .on('line', (line) => {
    ahead = Number(line);
    console.log(`Ahead by ${ahead}.`);
  })
  .on('close', () => process.exit(1));

// Most of a short life's work would go on boards, which nothing that is stored depends on.
const blank = () => picture(8, 8, () => undefined);
for (const game of games) game.pictures = async () => ({ board: blank, cover: blank });

const now = () => Date.now() + ahead;
const log = createLog('warn');
await startBot({
  token,
  apiUrl,
  db: await SqliteDatabase.open(database, now()),
  games,
  packs: new PackLibrary(games, 'packs', now, () => undefined),
  worker: localWorker(games),
  tasksAtOnce: 2,
  waits: WAITS,
  log,
  troubles: new Troubles(log),
  limits: { gamesPerUser: 50, gamesPerServer: 500 },
  perMinute: 0,
  now,
  awake: () => performance.now() + ahead,
  newSeed: () => randomBytes(32).toString('hex'),
  patience: 60_000,
  onDrawn: () => undefined,
  onAcknowledged: () => undefined,
  onFatal: (problem) => log.fatal({ err: problem }),
});
console.log('Ready');
