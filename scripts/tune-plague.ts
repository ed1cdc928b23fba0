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

const [variant = 'square', side = 'humans', pairs = '300', firstSeed = '1'] = process.argv.slice(2);
const game = builtIn(plague);
const pack = makePack(builtInComponents(plague), 'tuning');
const { grid } = pack.settings.get(variant).house;
const [party, horde] = [HUMAN_WEIGHTS[grid], HORDE_WEIGHTS[grid]];
/** Every other game is in a random house, so that the weights do not learn one opening. */
const setups = ['fixed', 'random'].map((map) => setupFor(game, variant, 4, { zombie: '0', map }));

/** The humans' credit. A defeat earns some for opening the car, and for each try at the engine. */
function credit(humans: typeof party, zombies: typeof horde, seed: number): number {
  const computer: typeof game.computer = (view, moves) =>
    granted(view.viewer === 0 ? hordeWishes(pack, zombies, view) : partyWishes(pack, humans, view), moves);
  const { state, events } = playout({ ...game, computer }, setups[seed % 2], seed, () => 'computer');
  if (state.position.ending === 'escaped') return 1;
  const count = (kind: string): number => events.filter((event) => event.kind === kind).length;
  return 0.15 * count('car-opened') + 0.6 * (1 - (5 / 6) ** count('cranked'));
}

function tuned<Name extends string>(
  weights: Readonly<Record<Name, number>>,
  play: (weights: Record<Name, number>, seed: number) => number,
): Record<Name, number> {
  const nudges = Object.fromEntries(Object.keys(weights).map((name) => [name, 0.5])) as Record<Name, number>;
  return tune({ weights, play, nudges, pairs: Number(pairs), firstSeed: Number(firstSeed), rate: 0.06 });
}

console.log(
  side === 'zombies'
    ? tuned(horde, (weights, seed) => 1 - credit(party, weights, seed))
    : tuned(party, (weights, seed) => credit(weights, horde, seed)),
);
