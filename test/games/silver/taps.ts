import { controlsIn } from '../../../src/engine/index.ts';
import { offeredMoves } from '../../../src/engine/moves.ts';
import { begin, play, seatNumbers } from '../../../src/engine/play.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { tapsTo } from '../../../src/contract/index.ts';
import { silver } from './city.ts';

/** The decisions of one game played by the computer, each with the panel on which a person would make it. */
function decisionsOf(seed: number, players: number) {
  const random = quickRandom(seed);
  const decisions = [];
  let { state } = begin(silver, setupFor(silver, 'standard', players), random);
  for (let [wait] = silver.waiting(state); wait; [wait] = silver.waiting(state)) {
    const { seat, question } = wait;
    const input = {
      view: silver.view(state, seat),
      moves: offeredMoves(silver, state, seat, seatNumbers),
      names: seatNumbers,
    };
    const move = silver.computer(
      input.view,
      input.moves.filter(({ shortcut }) => !shortcut),
      random,
    );
    const played = play(silver, state, { seat, text: move.text, random });
    if (!played.ok) throw new Error(played.reason.id);
    state = played.step.state;
    if (question !== 'character' && question !== 'show')
      decisions.push({ input, move, turnEnded: played.step.turnEnded });
  }
  return decisions;
}

/** How many presses make a move, and how many of those only end a turn that has no stamina left. */
export function emptyEnds(seeds: readonly number[], players: number) {
  const decisions = seeds.flatMap((seed) => decisionsOf(seed, players));
  const empty = decisions.flatMap(({ input, move }, index) =>
    move.text === 'end' && input.view.position.turn.stamina === 0 ? [decisions[index - 1]] : [],
  );
  const joined = empty.filter(
    ({ input, move }) =>
      move.verb === 'move' && input.moves.some(({ text }) => text === `dash to ${move.args[0]}`),
  ).length;
  return {
    plain: empty.length / decisions.length,
    withShortcut: (empty.length - joined) / (decisions.length - joined),
  };
}

/** The taps in each turn of someone who presses nothing but the first page's buttons: fight, else go on, else end. */
export function buttonTurns(seed: number, players: number) {
  const random = quickRandom(seed);
  const turns = [{ taps: 0, emptyEnd: false, joined: false }];
  let { state } = begin(silver, setupFor(silver, 'standard', players), random);
  for (let [wait] = silver.waiting(state); wait; [wait] = silver.waiting(state)) {
    const { seat, question } = wait;
    const input = {
      view: silver.view(state, seat),
      moves: offeredMoves(silver, state, seat, seatNumbers),
      names: seatNumbers,
    };
    const shown = controlsIn(silver.layout(input)).flatMap((control) =>
      'move' in control ? [control.move] : [],
    );
    const liked = [/^(fight|attack|equip) /, /^dash /, /^(head|open|clear|launch)\b/, /^end$/, /./];
    const text = liked.map((words) => shown.find((one) => words.test(one))).find(Boolean);
    const played = play(silver, state, { seat, text, random });
    if (!played.ok) throw new Error(played.reason.id);
    const before = state;
    state = played.step.state;
    if (question === 'character' || question === 'show') continue;
    turns.at(-1).taps += tapsTo(silver, before, { seat, text });
    if (text.startsWith('dash') && played.step.turnEnded) turns.at(-1).joined = true;
    if (text === 'end') turns.at(-1).emptyEnd = input.view.position.turn.stamina === 0;
    if (played.step.turnEnded) turns.push({ taps: 0, emptyEnd: false, joined: false });
  }
  return turns.filter(({ taps }) => taps > 0);
}
