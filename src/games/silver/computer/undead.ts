import { bestOf, type Move } from '../../../engine/index.ts';
import { city, grid } from '../components/city.ts';
import { NO_TIME_DECK, trackOf } from '../components/track.ts';
import { livingPlayers, undeadCells } from '../rules/figures.ts';
import { neighboursOf } from '../rules/gear/gifts.ts';
import { isAdjacent } from '../rules/movement/ground.ts';
import { furthestAlong, travelField } from '../rules/movement/routes.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { seatsThatFled } from '../rules/rounds/victory.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { bestExit, roundsLeft, stepsTo } from './goals.ts';
import type { Menu } from './menu.ts';
import { forceDoor } from './survivor.ts';

/** An infected player wins by escaping, and turns only when that looks worse than the other way to win. */
export function turningMove(view: View, player: Player, menu: Menu): Move | undefined {
  const { position, cards } = view;
  if (!menu.get('turn')) return undefined;
  const someoneFled = seatsThatFled(position).length > 0;
  const exit = bestExit(view, player);
  const steps = exit ? stepsTo(position, player, city.exits[exit]) : Infinity;
  if (livingPlayers(position).length === 1) return someoneFled ? undefined : menu.get('turn');
  if (steps <= position.turn.stamina) return undefined;

  const found =
    !cards.includes('clean') &&
    trackOf(position.rules).marks.some(({ round }) => round === position.round + 1);
  const dying =
    player.health <= 1 && undeadCells(position).some((cell) => grid.distance(cell, player.cell) <= 2);
  const mostTurnsLeft = roundsLeft(position) + NO_TIME_DECK.length - 1;
  const late = steps > position.turn.stamina + mostTurnsLeft * staminaOf(position, player);
  if (!found && (someoneFled || !(dying || late))) return undefined;
  const victim = bestOf(neighboursOf(position, player), ({ health }) => health);
  return victim ? menu.get('turn', victim.character) : menu.get('turn');
}

export function undeadMove(position: Position, player: Player, menu: Menu): Move | undefined {
  const prey = bestOf(
    livingPlayers(position),
    (other) => -stepsTo(position, player, [other.cell]) - other.health,
  );
  if (!prey) return undefined;
  const weakest = bestOf(neighboursOf(position, player), ({ health }) => -health);
  if (weakest) return menu.fight(weakest.character);
  return (
    menu.get('feed') ??
    menu.moveTo(menu.stops.find((cell) => isAdjacent(position, cell, prey.cell))) ??
    menu.moveTo(furthestAlong(travelField(position, [prey.cell]), player.cell, menu.stops)) ??
    forceDoor(position, player, [prey.cell], menu)
  );
}
