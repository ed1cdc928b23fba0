import type { Move } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { Pack } from '../pack/index.ts';
import { isFoe, targetsOf } from '../rules/combat/attack.ts';
import { undeadCells } from '../rules/figures.ts';
import { exitAt, isAdjacent } from '../rules/movement/ground.ts';
import type { Player } from '../state.ts';
import type { View } from '../view.ts';
import { goalOf } from './goals.ts';
import type { Menu } from './menu.ts';
import { BEST, styleOf, type Style } from './style.ts';
import { chore, forceDoor, isThreatened, sharing, strike } from './survivor.ts';
import { bestTactic } from './tactics.ts';
import { barring, checking, rescue, tradeOpening } from './teamwork.ts';

/** A living player's next move at the best level. */
export function seasonedMove(
  pack: Pack,
  style: Style,
  view: View,
  player: Player,
  menu: Menu,
): Move | undefined {
  const { position } = view;
  const first = chore(pack, position, player, menu);
  if (first || position.turn.stamina === 0) return first;

  const goal = goalOf(pack, style, view, player);
  const { stand, end, target, field } = bestTactic(pack, style.weights, position, player, goal);
  const leaves = goal.exit !== undefined && exitAt(pack, end) === goal.exit;
  const teamwork = rescue(pack, position, player, goal, menu) ?? barring(pack, position, player, goal, menu);
  if (teamwork && !(leaves && goal.exit === 'bridge')) return teamwork;

  const aim = targetsOf(pack, position, player).find(
    (one) => one.cell === target && isFoe(position, player, one),
  );
  if (aim && stand === player.cell) return menu.get('attack', aim.word);
  if (leaves) return menu.moveTo(stand);

  const calm = !isThreatened(pack, position, player);
  const looting = style.loots ? menu.get('loot') : undefined;
  const free = !undeadCells(position).some((cell) => isAdjacent(pack, position, cell, player.cell));
  return (
    (calm || (free && goal.building === pack.city.buildingAt(player.cell)) ? looting : undefined) ??
    (calm
      ? (sharing(pack, position, player, menu) ?? tradeOpening(pack, position, player, menu))
      : undefined) ??
    menu.moveTo(stand) ??
    looting ??
    forceDoor(pack, position, player, field, menu, style.weights.doorStamina) ??
    strike(pack, position, player, menu, 6) ??
    checking(pack, player, goal, menu)
  );
}

/** In steps, of the best that the player could do with the rest of their turn from a cell, with so much stamina. */
export function turnWorth(pack: Pack, view: View, player: Player, cell: Cell, stamina: number): number {
  const { position } = view;
  const style = styleOf(BEST, position);
  const moved = { ...player, cell };
  const players = position.players.map((one) => (one === player ? moved : one));
  const there = { ...position, players, turn: { ...position.turn, stamina } };
  return bestTactic(pack, style.weights, there, moved, goalOf(pack, style, view, player)).worth;
}
