import { bestOf, type Move, type Random } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { livingPlayers, undeadCells } from '../rules/figures.ts';
import { neighboursOf } from '../rules/gear/gifts.ts';
import { isAdjacent } from '../rules/movement/ground.ts';
import { furthestAlong, travelField } from '../rules/movement/routes.ts';
import { noTimeDeck, trackOf } from '../rules/rounds/track.ts';
import { baseStamina, staminaOf } from '../rules/rounds/turns.ts';
import { seatsThatFled } from '../rules/rounds/victory.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { bestExit, roundsLeft, stepsTo } from './goals.ts';
import type { Menu } from './menu.ts';
import type { Style } from './style.ts';
import { forceDoor } from './survivor.ts';

/** An infected player wins by escaping, and turns only when that looks worse than the other way to win. */
export function turningMove(
  pack: Pack,
  style: Style,
  view: View,
  player: Player,
  menu: Menu,
): Move | undefined {
  const { position, cards } = view;
  if (!menu.get('turn')) return undefined;
  const someoneFled = seatsThatFled(position).length > 0;
  const exit = bestExit(pack, style, view, player);
  const steps = exit ? stepsTo(pack, position, player, pack.city.exits[exit]) : Infinity;
  if (livingPlayers(position).length === 1) return someoneFled ? undefined : menu.get('turn');
  if (steps <= position.turn.stamina) return undefined;

  const found =
    !cards.includes('clean') &&
    trackOf(pack, position).marks.some(({ round }) => round === position.round + 1);
  const dying =
    player.health <= 1 && undeadCells(position).some((cell) => pack.grid.distance(cell, player.cell) <= 2);
  const mostTurnsLeft = roundsLeft(pack, position) + noTimeDeck(pack, position).length - 1;
  const late = steps > position.turn.stamina + mostTurnsLeft * staminaOf(pack, position, player);
  if (!found && (someoneFled || !(dying || late))) return undefined;
  const victim = bestOf(neighboursOf(pack, position, player), ({ health }) => health);
  return victim ? menu.get('turn', victim.character) : menu.get('turn');
}

export function undeadMove(pack: Pack, position: Position, player: Player, menu: Menu): Move | undefined {
  const prey = bestOf(
    livingPlayers(position),
    (other) => -stepsTo(pack, position, player, [other.cell]) - other.health,
  );
  if (!prey) return undefined;
  const weakest = bestOf(neighboursOf(pack, position, player), ({ health }) => -health);
  if (weakest) return menu.fight(weakest.character);
  const field = travelField(pack, position, [prey.cell]);
  return (
    menu.get('feed') ??
    menu.moveTo(menu.stops.find((cell) => isAdjacent(pack, position, cell, prey.cell))) ??
    menu.moveTo(furthestAlong(field, player.cell, menu.stops)) ??
    forceDoor(pack, position, player, field, menu)
  );
}

/** Of the turns on which turning looks best, it keeps quiet on one in this many. */
const BLUFF = 4;

/** Whether to pass up a turning now. One who always took it would be proved clean by not taking it. */
export function bluffs(pack: Pack, position: Position, player: Player, random: Random): boolean {
  // It is settled once, as the turn begins, or the chances of each move would add up to certainty.
  const begun =
    position.turn.stamina < baseStamina(pack, position, player.character) - 1 || player.trail.length > 1;
  return begun || random.below(BLUFF) === 0;
}
