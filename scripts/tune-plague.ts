/** Tunes one side of Zombie Plague's computer against the other: `npx tsx scripts/tune-plague.ts hex zombies 300`. */
import { playout } from '../src/engine/playout.ts';
import { setupFor } from '../src/engine/setup.ts';
import { hordeWishes } from '../src/games/plague/computer/best/horde.ts';
import { partyWishes } from '../src/games/plague/computer/best/humans.ts';
import { HORDE_WEIGHTS, HUMAN_WEIGHTS } from '../src/games/plague/computer/best/weights.ts';
import { granted } from '../src/games/plague/computer/wish.ts';
import { plague } from '../src/games/plague/index.ts';
import { makePack } from '../src/games/plague/pack/index.ts';
import { builtIn, builtInComponents } from '../src/packs/index.ts';
import { tune } from './tune.ts';

const [variant = 'square', side = 'humans', pairs = '300'] = process.argv.slice(2);
const game = builtIn(plague);
const pack = makePack(builtInComponents(plague), 'tuning');
const setup = setupFor(game, variant, 4, { zombie: '0' });
const horde = HORDE_WEIGHTS[pack.settings.get(variant).house.grid];

function humansWin(humans: typeof HUMAN_WEIGHTS, zombies: typeof horde, seed: number): number {
  const computer: typeof game.computer = (view, moves) =>
    granted(view.viewer === 0 ? hordeWishes(pack, zombies, view) : partyWishes(pack, humans, view), moves);
  const { state } = playout({ ...game, computer }, setup, seed, () => 'computer');
  return Number(state.position.ending === 'escaped');
}

const effort = { pairs: Number(pairs), rate: 0.1 };
console.log(
  side === 'zombies'
    ? tune({
        ...effort,
        weights: horde,
        play: (weights, seed) => 1 - humansWin(HUMAN_WEIGHTS, weights, seed),
      })
    : tune({ ...effort, weights: HUMAN_WEIGHTS, play: (weights, seed) => humansWin(weights, horde, seed) }),
);
