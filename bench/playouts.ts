import { compiled } from './compiled.ts';
import { whole, type Figure } from './figures.ts';
import { usualSetup } from './games.ts';

const MOVES_A_SECOND: Record<string, number> = { hide: 50_000, zeds: 10_000, silver: 3000, plague: 3000 };

/** Of every thread, so that the collector and the compiler get no second core for nothing. */
function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function playouts({ quick }: { quick: boolean }): Promise<Figure[]> {
  const { games } = await compiled<typeof import('../src/games/index.ts')>('games/index');
  const { playout } = await compiled<typeof import('../src/engine/playout.ts')>('engine/playout');
  return games.map((game) => {
    let seed = 0;
    const rateOver = (duration: number): number => {
      const began = processorMs();
      let moves = 0;
      while (processorMs() - began < duration)
        moves += playout(game, usualSetup(game), ++seed, () => 'random').moves;
      return (moves * 1000) / (processorMs() - began);
    };
    // The first seconds are the compiler's.
    rateOver(quick ? 1000 : 3000);
    const rate = rateOver(quick ? 500 : 2000);
    const target = MOVES_A_SECOND[game.id];
    return {
      what: `Random playouts, \`${game.id}\``,
      figure: `${whole(rate)} moves/s`,
      ...(target && { target: whole(target), met: rate >= target }),
    };
  });
}
