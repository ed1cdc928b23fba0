/** `npx tsx scripts/tune-hide.ts [PAIRS] [FIRST_SEED]` prints better weights for src/games/hide/computer/weights.ts. */
import { playout } from '../src/engine/playout.ts';
import { setupFor } from '../src/engine/setup.ts';
import { computer } from '../src/games/hide/computer/index.ts';
import { WEIGHTS, type Weights } from '../src/games/hide/computer/weights.ts';
import { hide } from '../src/games/hide/index.ts';
import { packOf } from '../src/games/hide/pack/index.ts';
import { builtIn, builtInComponents } from '../src/packs/index.ts';
import { tune } from './tune.ts';

const game = builtIn(hide);
const pack = packOf(builtInComponents(hide));
const TABLES = [2, 3, 4, 4, 5];

/** One seat tries the weights against the computer as it is. Its win and its place count for half each. */
function play(weights: Weights, seed: number): number {
  const players = TABLES[seed % TABLES.length];
  const setup = setupFor(game, 'standard', players, { pace: seed % 2 === 0 ? 'chat' : 'printed' });
  const baselines = { trial: { summary: 'the weights on trial', play: computer(pack, weights) } };
  const { state } = playout({ ...game, baselines }, setup, seed, (seat) =>
    seat === 0 ? 'trial' : 'computer',
  );
  const { winners, placings } = game.outcome(state);
  return (Number(winners.includes(0)) + (players - placings[0]) / (players - 1)) / 2;
}

/** Few games turn on a small change, so the nudges are large. `life` is a matter of character, and is left alone. */
const nudges = { ...Object.fromEntries(Object.keys(WEIGHTS).map((name) => [name, 0.5])), life: 0 };

const [pairs = 30_000, firstSeed = 1] = process.argv.slice(2).map(Number);
console.log(tune({ weights: WEIGHTS, play, pairs, firstSeed, nudges, rate: 0.05 }));
