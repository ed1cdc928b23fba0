/**
 * Escape from Silver City, four players: `npx tsx bench/silver.ts [games] [first seed]`.
 * Times moves, and counts taps and the hand-offs that queued plans save.
 */
import { sumOf } from '../src/engine/lists.ts';
import { legalMoves } from '../src/engine/moves.ts';
import { begin, play } from '../src/engine/play.ts';
import { quickRandom } from '../src/engine/random.ts';
import { setupFor } from '../src/engine/setup.ts';
import { spreadOf } from '../src/engine/simulate.ts';
import { bestExit } from '../src/games/silver/computer/goals.ts';
import { BEST, styleOf } from '../src/games/silver/computer/style.ts';
import { ownFigure } from '../src/games/silver/rules/figures.ts';
import type { View } from '../src/games/silver/view.ts';
import { pack, silver } from '../test/games/silver/city.ts';
import { buttonTurns, emptyEnds } from '../test/games/silver/taps.ts';

const [games = 100, firstSeed = 1_000_000] = process.argv.slice(2).map(Number);
if (![games, firstSeed].every((number) => Number.isInteger(number) && number > 0)) {
  console.error('Usage: npx tsx bench/silver.ts [games] [first seed], both whole numbers above 0');
  process.exit(2);
}
const { plans } = silver;
const setup = setupFor(silver, 'standard', 4);

function planFor(view: View, prefix: string) {
  const player = ownFigure(view);
  if (player?.status === 'zombie') return prefix && 'hunt';
  const exit = player?.status === 'living' && bestExit(pack, styleOf(BEST, view.position), view, player);
  return exit && prefix + exit;
}

/**
 * After each turn its player queues a plan for the exit that the computer would choose. A hand-off is saved
 * if the plan plays the whole turn; once it stops, the computer stands in for the person who is called.
 */
function playWithPlans(seed: number, prefix: string) {
  const random = quickRandom(seed);
  const queued = new Map<number, { plan: string; view: View }>();
  const result = { turns: 0, saved: 0, zombiePhases: [] as number[] };
  let { state } = begin(silver, setup, random);
  let called = false;
  for (let [wait] = silver.waiting(state); wait; [wait] = silver.waiting(state)) {
    const { seat, question } = wait;
    const [view, moves] = [silver.view(state, seat), legalMoves(silver, state, seat)];
    const kept = question === plans.question && !called ? queued.get(seat) : undefined;
    const next = kept && plans.follow(kept.plan, kept.view, view, moves);
    const planned = next && !('stop' in next) ? next : undefined;
    const inTurn = question !== 'character' && question !== 'show';
    if (inTurn && !planned) called = true;

    const { text } = planned ?? silver.computer(view, moves, random);
    const started = performance.now();
    const played = play(silver, state, { seat, text, random });
    if (text === 'end') result.zombiePhases.push(performance.now() - started);
    if (!played.ok) throw new Error(played.reason.id);
    state = played.step.state;
    if (!inTurn || !played.step.turnEnded) continue;

    result.turns += 1;
    if (called) {
      // Only someone who was called on can queue something new.
      const after = silver.view(state, seat);
      const plan = planFor(after, prefix);
      if (plan) queued.set(seat, { plan, view: after });
      else queued.delete(seat);
    } else result.saved += 1;
    called = false;
  }
  return { ...result, escaped: state.position.players.some(({ escape }) => escape) };
}

const seeds = Array.from({ length: games }, (_, index) => firstSeed + index);
const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;
const zombiePhases = [];
for (const [name, prefix] of [
  ['Head for', ''],
  ['Fight through to', 'fight-'],
] as const) {
  const results = seeds.map((seed) => playWithPlans(seed, prefix));
  const saved = share(
    sumOf(results, ({ saved }) => saved),
    sumOf(results, ({ turns }) => turns),
  );
  const escapes = share(
    sumOf(results, ({ escaped }) => Number(escaped)),
    games,
  );
  console.log(
    `"${name}" saves ${saved} of hand-offs (aim: a third); someone escapes in ${escapes} of ${games} games`,
  );
  zombiePhases.push(...results.flatMap((result) => result.zombiePhases));
}
console.log(
  `A move with its zombie phase: ${spreadOf(zombiePhases).median.toFixed(2)} ms at the median (target: under 5)`,
);

const { plain, withShortcut } = emptyEnds(seeds.slice(0, 20), 4);
console.log(
  `End turn with no stamina left is ${share(plain, 1)} of the computer's moves, and ${share(withShortcut, 1)} with "move and end turn"`,
);

const turns = seeds.slice(0, 20).flatMap((seed) => buttonTurns(seed, 4));
const taps = turns.map((turn) => turn.taps);
const all = sumOf(taps, (count) => count);
const idle = turns.filter(({ emptyEnd }) => emptyEnd).length;
const joined = turns.filter((turn) => turn.joined).length;
console.log(`By the first page's buttons alone, a turn takes ${spreadOf(taps).median} taps at the median`);
console.log(
  `Of those taps, ${share(idle, all)} only end a spent turn, or ${share(idle + joined, all + joined)} without "Go + end"`,
);
