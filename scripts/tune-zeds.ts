/** npx tsx scripts/tune-zeds.ts PAIRS [FIRST_SEED]: prints new weights for src/games/zeds/computer/weights.ts. */
import { playout } from '../src/engine/playout.ts';
import { setupFor } from '../src/engine/setup.ts';
import { bestMove } from '../src/games/zeds/computer/choice.ts';
import { bestMind } from '../src/games/zeds/computer/mind.ts';
import { BEST_WEIGHTS, type Weights } from '../src/games/zeds/computer/weights.ts';
import { zeds } from '../src/games/zeds/index.ts';
import { packOf } from '../src/games/zeds/pack/index.ts';
import { builtIn, builtInComponents } from '../src/packs/index.ts';
import { tune } from './tune.ts';

const [pairs, firstSeed] = process.argv.slice(2).map(Number);
const game = builtIn(zeds);
const pack = packOf(builtInComponents(zeds), 'tuning');
const setup = setupFor(game, 'standard', 1);

/** Half the credit is for winning, and half for lasting. */
function play(weights: Weights, seed: number): number {
  const mind = bestMind(pack, weights);
  const player: typeof game = {
    ...game,
    baselines: {},
    computer: (view, moves, random) => bestMove(mind, view, moves, random),
  };
  const { position } = playout(player, setup, seed, () => 'computer').state;
  const turns = position.events.length;
  return (Number(position.result === 'won') + turns / (turns + position.undrawn.length)) / 2;
}

/** Weights that compound, or are chances, take smaller nudges. */
const compounding = { perSpace: 0.2, imminence: 0.15, supplyFade: 0.25, ammoFade: 0.25, hopeless: 0.25 };
const nudges = {
  ...Object.fromEntries(Object.keys(BEST_WEIGHTS).map((name) => [name, 0.4])),
  ...compounding,
};
console.log(tune({ weights: BEST_WEIGHTS, play, pairs, firstSeed, nudges, rate: 0.05 }));
