import { copy } from '../../../src/engine/copy.ts';
import { controlsIn } from '../../../src/engine/index.ts';
import { candidates, offeredMoves } from '../../../src/engine/moves.ts';
import { createReferee, riskAt, seatNumbers } from '../../../src/engine/play.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { strategyOf } from '../../../src/engine/strategies.ts';
import { tapsTo } from '../../../src/contract/index.ts';
import { zeds } from './packs.ts';

/** Dice that can be wound back, so that a shortcut can be tried on the rolls that its separate moves had. */
function tape(seed: number) {
  const source = quickRandom(seed);
  const rolled: number[] = [];
  return (place: { at: number }) => {
    const below = (bound: number) => (rolled[place.at++] ??= source.below(2 ** 30)) % bound;
    return { below, die: (sides: number) => below(sides) + 1 };
  };
}

/** A whole solo game, with the state before each move and after the last. */
export function recordedGame(seed: number, player: 'computer' | 'normal' | 'random') {
  const dice = tape(seed);
  const whim = quickRandom(-seed);
  const after = (from, text: string) => {
    const [state, place] = [copy(from.state), { at: from.at }];
    const { referee, effects } = createReferee(dice(place));
    const move = candidates(zeds, state, 0, from.text === text ? 'no shortcuts' : 'all').find(
      (each) => each.text === text,
    );
    move.rule.apply(state, 0, move.choice, referee);
    return { state, at: place.at, events: effects.events.map(({ event }) => event), text: '' };
  };
  const place = { at: 0 };
  const state = zeds.setup(setupFor(zeds, 'standard', 1, {}), createReferee(dice(place)).referee);
  const steps = [{ state, at: place.at, events: [], text: '' }];
  for (let now = steps[0]; !zeds.outcome(now.state); now = steps.at(-1)) {
    const moves = candidates(zeds, now.state, 0, 'no shortcuts');
    now.text = strategyOf(zeds, player)(zeds.view(now.state, 0), moves, whim).text;
    steps.push(after(now, now.text));
  }
  return { steps, after };
}

/** Menu…, opening the list, a tick for each order, and Back. */
const tapsToSet = (orders: readonly string[]) => (orders.length > 0 ? 3 + orders.length : 0);

/**
 * The fewest taps that make the computer's moves, for each set of standing orders. A shortcut counts only where it
 * leads to the very state that the separate moves did, and an order's answer only where it is the computer's.
 */
export function tapsInGame(seed: number, orderSets: readonly (readonly string[])[]) {
  const { steps, after } = recordedGame(seed, 'computer');
  const ways = steps.slice(0, -1).map((step, index) => {
    const input = {
      view: zeds.view(step.state, 0),
      moves: offeredMoves(zeds, step.state, 0, seatNumbers),
      names: seatNumbers,
    };
    const buttons = zeds.layout(input).rows.filter((row) => 'buttons' in row);
    const isRisky = (text) => riskAt(zeds, step.state, { seat: 0, text }) !== undefined;
    const shown = input.moves.filter(
      ({ text }) =>
        controlsIn({ rows: buttons }).some((control) => 'move' in control && control.move === text) &&
        !isRisky(text),
    );
    const jumps = shown
      .filter(({ shortcut }) => shortcut)
      .flatMap(({ text }) => {
        const reached = JSON.stringify(after(step, text).state);
        const ahead = steps
          .slice(index + 1, index + 12)
          .findIndex(({ state }) => JSON.stringify(state) === reached);
        return ahead < 0 ? [] : [index + 1 + ahead];
      });
    const order = zeds.standingOrders.find(
      ({ question }) => question === zeds.waiting(step.state)[0].question,
    );
    const answered = order?.answer(input.view, input.moves).text === step.text ? order.id : undefined;
    return {
      taps: shown.some(({ text }) => text === step.text)
        ? 1
        : tapsTo(zeds, step.state, { seat: 0, text: step.text }),
      jumps,
      answered,
    };
  });
  const taps = orderSets.map((orders) => {
    const toEnd = steps.map(() => 0);
    for (let index = ways.length - 1; index >= 0; index--) {
      const { taps: cost, jumps, answered } = ways[index];
      toEnd[index] = Math.min(
        (orders.includes(answered) ? 0 : cost) + toEnd[index + 1],
        ...jumps.map((to) => 1 + toEnd[to]),
      );
    }
    return toEnd[0] + tapsToSet(orders);
  });
  return { taps, turns: steps.at(-1).state.position.events.length };
}
