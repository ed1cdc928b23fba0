/** Tunes Silver City's best computer by self-play: `npx tsx scripts/tune-silver.ts [pairs] [first seed]`. */
import { playout } from '../src/engine/playout.ts';
import { pick } from '../src/engine/random.ts';
import { setupFor } from '../src/engine/setup.ts';
import { computer } from '../src/games/silver/computer/index.ts';
import { BEST, type Weights } from '../src/games/silver/computer/style.ts';
import { silver } from '../src/games/silver/index.ts';
import { packOf } from '../src/games/silver/pack/index.ts';
import { builtIn, builtInComponents } from '../src/packs/index.ts';
import { tune } from './tune.ts';

const [pairs = 600, firstSeed = 1] = process.argv.slice(2).map(Number);
const [game, pack] = [builtIn(silver), packOf(builtInComponents(silver), 'tuning')];

/** The share of one to four players who get out, with any characters. */
function play(weights: Weights, seed: number): number {
  const strategy = computer(pack, { ...BEST, weights });
  const tried: typeof game = {
    ...game,
    computer: (view, moves, random) =>
      view.position.players.length === 0 ? pick(random, moves) : strategy(view, moves, random),
  };
  const setup = setupFor(game, 'standard', 1 + (seed % 4));
  const { players } = playout(tried, setup, seed, () => 'computer').state.position;
  return players.filter(({ escape }) => escape).length / players.length;
}

const nudges = Object.fromEntries(Object.keys(BEST.weights).map((name) => [name, 0.5]));
console.log(tune({ weights: BEST.weights, play, pairs, firstSeed, nudges, rate: 0.12 }));
