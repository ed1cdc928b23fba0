/** Tunes Silver City's best computer by self-play: `npx tsx scripts/tune-silver.ts alone|together [pairs] [first seed]`. */
import { playout } from '../src/engine/playout.ts';
import { pick } from '../src/engine/random.ts';
import { setupFor } from '../src/engine/setup.ts';
import { computer } from '../src/games/silver/computer/index.ts';
import { BEST, type Weights } from '../src/games/silver/computer/style.ts';
import { silver } from '../src/games/silver/index.ts';
import { packOf } from '../src/games/silver/pack/index.ts';
import { builtIn, builtInComponents } from '../src/packs/index.ts';
import { tune } from './tune.ts';

const company = process.argv[2] === 'alone' ? 'alone' : 'together';
const [pairs = 600, firstSeed = 1] = process.argv.slice(3).map(Number);
const [game, pack] = [builtIn(silver), packOf(builtInComponents(silver), 'tuning')];

/** The share of the players who get out, with any characters. */
function play(weights: Weights, seed: number): number {
  const strategy = computer(pack, { ...BEST, [company]: weights });
  const tried: typeof game = {
    ...game,
    computer: (view, moves, random) =>
      view.position.players.length === 0 ? pick(random, moves) : strategy(view, moves, random),
  };
  const setup = setupFor(game, 'standard', company === 'alone' ? 1 : 3 + (seed % 2));
  const { players } = playout(tried, setup, seed, () => 'computer').state.position;
  return players.filter(({ escape }) => escape).length / players.length;
}

const nudges = Object.fromEntries(Object.keys(BEST[company]).map((name) => [name, 0.5]));
console.log(tune({ weights: BEST[company], play, pairs, firstSeed, nudges, rate: 0.05 }));
