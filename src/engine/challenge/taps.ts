import type { LayoutInput } from '../controls.ts';
import { copy } from '../copy.ts';
import { liveDice } from '../dice.ts';
import type { Game } from '../game.ts';
import { at } from '../lists.ts';
import { candidates, offeredMoves } from '../moves.ts';
import { createReferee, seatNumbers } from '../play.ts';
import { tapsToConfirm, waysTo } from '../taps.ts';
import type { Deal, Decision } from './trials.ts';

/** For a move that no page offers, such as a walk to an unnamed cell. A person takes a nearby one that a page does. */
const UNLISTED = 2;

/** The state that a move would leave, with the luck that the decision had. */
function outcomeOf({ game, seed }: Deal, { state, spent }: Decision, text: string): string {
  const after = copy(state);
  const move = candidates(game, after, 0).find((one) => one.text === text);
  move?.rule.apply(after, 0, move.choice, createReferee(liveDice(seed, spent).dice).referee);
  return JSON.stringify(after);
}

/** Most moves are on the first page, and laying out the others takes far longer. */
function tapsOn(game: Game, input: LayoutInput<unknown>, first: readonly string[], text: string): number {
  const ways = first.includes(text) ? [1] : waysTo(game, input, text);
  return ways.length > 0 ? Math.min(...ways) : UNLISTED;
}

/** The fewest taps that play this game, where a shortcut's button may stand for several moves. */
export function tapsFor(deal: Deal, decisions: readonly Decision[]): number {
  const { game } = deal;
  const outcomes = decisions.map((decision) => outcomeOf(deal, decision, decision.move));
  const onward = new Array<number>(decisions.length + 1).fill(0);
  for (const [index, decision] of [...decisions.entries()].reverse()) {
    const moves = offeredMoves(game, decision.state, 0, seatNumbers);
    const input = { view: game.view(decision.state, 0), moves, names: seatNumbers };
    const first = (game.layout?.(input)?.rows ?? [])
      .flatMap((row) => ('buttons' in row ? row.buttons : []))
      .flatMap((button) => ('move' in button ? button.move : []));
    const shortcuts = moves
      .filter(({ shortcut, text }) => shortcut && first.includes(text))
      .map(({ text }) => ({ text, last: outcomes.indexOf(outcomeOf(deal, decision, text), index) }));
    const ways = [{ text: decision.move, last: index }, ...shortcuts].filter(({ last }) => last >= 0);
    onward[index] = Math.min(
      ...ways.map(
        ({ text, last }) =>
          tapsOn(game, input, first, text) +
          tapsToConfirm(game, decision.state, { seat: 0, text }) +
          at(onward, last + 1),
      ),
    );
  }
  return at(onward, 0);
}
