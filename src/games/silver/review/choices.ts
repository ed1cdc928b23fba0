import { at, type Advice, type Decision, type Move, type Random } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { computer } from '../computer/index.ts';
import { turnWorth } from '../computer/seasoned.ts';
import { BEST } from '../computer/style.ts';
import type { Pack } from '../pack/index.ts';
import { ownFigure } from '../rules/figures.ts';
import { cellWord } from '../rules/movement/ground.ts';
import { reachOf } from '../rules/movement/walking.ts';
import { waysOf } from '../rules/movement/ways.ts';
import type { View } from '../view.ts';

/** In steps towards the goal: the least difference worth telling. */
const LEAST = 3;

export function stepsOf(pack: Pack, view: View, { verb, args, text }: Move): string[] {
  const player = ownFigure(view);
  const word = args.at(-1) ?? '';
  if (verb === 'fight') return [text, `attack ${word}`];
  if (!player || (verb !== 'head' && verb !== 'dash')) return [text];
  const walk = waysOf(pack, view.position, player).find(({ objective }) => objective.id === word)?.walk;
  const move = `move ${walk ? cellWord(pack, walk.cell) : word}`;
  return verb === 'dash' ? [move, 'end'] : [move];
}

/** The computer rates the places where a survivor can spend a turn, so only walking and stopping are weighed. */
export function advise(
  pack: Pack,
  { view, moves, steps }: Decision<View>,
  random: Random,
): Advice | undefined {
  const { position } = view;
  const player = ownFigure(view);
  const played = at(steps, 0);
  if (player?.status !== 'living' || !['move', 'end'].includes(played.verb)) return undefined;
  const best = computer(pack, BEST)(view, moves, random);
  if (best.text === played.text || best.verb === 'turn') return undefined;

  const { stamina } = position.turn;
  const reach = reachOf(pack, position, player, stamina);
  const cellOf = ({ verb, args }: Move): Cell =>
    verb === 'move' ? pack.grid.cell(at(args, 0)) : player.cell;
  // Someone who has stamina left is credited with the best that they could still do with it.
  const worth = (cell: Cell, ends: boolean): number =>
    turnWorth(pack, view, player, cell, ends ? 0 : stamina - reach.steps(cell));
  const ended = steps.some(({ verb }) => verb === 'end');
  return { move: best.text, margin: (worth(cellOf(best), false) - worth(cellOf(played), ended)) / LEAST };
}
