/**
 * What watching a computer player of Silver City gives away: `npx tsx bench/silver-secrets.ts [games] [first seed]`.
 * At each of its moves the same player is asked again with another secret, in four-player games at chat pace.
 */
import { legalMoves } from '../src/engine/moves.ts';
import { playout } from '../src/engine/playout.ts';
import { quickRandom } from '../src/engine/random.ts';
import { setupFor } from '../src/engine/setup.ts';
import { strategyOf } from '../src/engine/strategies.ts';
import { silver } from '../src/games/silver/index.ts';
import { isInPlay } from '../src/games/silver/rules/figures.ts';
import type { State } from '../src/games/silver/state.ts';
import { builtIn } from '../src/packs/index.ts';

const [games = 100, firstSeed = 2_000_000] = process.argv.slice(2).map(Number);
const game = builtIn(silver);
const setup = setupFor(game, 'standard', 4, { pace: 'chat' });
/** Enough to find a bluff that is made one time in four. */
const TRIES = 24;

function watch(level: string, seed: number) {
  const play = strategyOf(game, level);
  const choice = (state: State, seat: number, luck = 0) =>
    play(game.view(state, seat), legalMoves(game, state, seat), quickRandom(luck));
  const found = { proved: false, looked: false, swayed: false };

  playout(game, setup, seed, (seat, state) => {
    const { players } = state.position;
    const hand = state.hands[seat];
    if (players[seat]?.status !== 'living') return level;
    if (!found.proved && hand.length > 0 && !hand.includes('infected')) {
      const twin = { ...state, hands: state.hands.with(seat, hand.with(0, 'infected')) };
      const turns = (_: unknown, luck: number) => choice(twin, seat, luck).verb === 'turn';
      found.proved = Array.from({ length: TRIES }).every(turns);
    }
    if (!found.swayed && game.view(state, seat).look !== null && players.filter(isInPlay).length > 1) {
      const [full, empty] = ['helicopter-4', 'no-helicopter'].map((look) => choice({ ...state, look }, seat));
      found.looked = true;
      found.swayed = full.text !== empty.text;
    }
    return level;
  });
  return found;
}

for (const level of ['normal', 'computer']) {
  const results = Array.from({ length: games }, (_, index) => watch(level, firstSeed + index));
  const count = (key: keyof (typeof results)[number]) => results.filter((found) => found[key]).length;
  console.log(
    `${level}: not turning proves a player clean in ${count('proved')} of ${games} games; ` +
      `the Pilot's moves depend on the look in ${count('swayed')} of ${count('looked')}`,
  );
}
