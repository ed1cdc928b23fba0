/**
 * `npx tsx bench/review.ts [games]`: plays that many careless games of each kind with every seat taken, and times the
 * review of the longest, with every move weighed, in a process that has done nothing else.
 */
import { once } from 'node:events';
import { fork } from 'node:child_process';
import { deflateRawSync } from 'node:zlib';
import { bestOf } from '../src/engine/lists.ts';
import { reviewOf } from '../src/engine/review/review.ts';
import { setupFor } from '../src/engine/setup.ts';
import { games } from '../src/games/index.ts';
import { loggedGame } from '../test/support/logged-game.ts';

if (process.send) {
  const [{ id, log }] = await once(process, 'message');
  const [began, used] = [performance.now(), process.cpuUsage()];
  const review = reviewOf(
    games.find((game) => game.id === id),
    log,
  );
  const { user, system } = process.cpuUsage(used);
  const times = `${Math.round(performance.now() - began)} ms (processor ${Math.round((user + system) / 1000)} ms)`;
  console.log(
    `${id}: ${log.moves.length} moves, ${times}, ${deflateRawSync(JSON.stringify(review)).length} bytes`,
  );
  process.disconnect();
} else {
  const length = Number(process.argv[2] ?? 8);
  for (const game of games) {
    const [{ id: variant, players }] = game.variants;
    const setup = setupFor(game, variant, players.max);
    const logs = Array.from({ length }, (_, number) => loggedGame(game, setup, number, 10));
    const child = fork(new URL(import.meta.url));
    child.send({ id: game.id, log: bestOf(logs, ({ moves }) => moves.length) });
    await once(child, 'exit');
  }
}
