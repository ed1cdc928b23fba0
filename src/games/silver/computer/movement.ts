import { bestOf, sumOf } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { Pack } from '../pack/index.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import { inRange } from '../rules/movement/ground.ts';
import { travelField } from '../rules/movement/routes.ts';
import { reachOf } from '../rules/movement/walking.ts';
import { hotSpots } from '../rules/zombies/danger-zones.ts';
import type { Player, Position } from '../state.ts';
import { exitWorth, isAtGoal, type Goal } from './goals.ts';
import { menacesNear, woundsFrom } from './menaces.ts';
import type { Style } from './style.ts';

const SHORTLIST = 6;

/** The best cell to spend the rest of the turn in, which may be the player's own. */
export function bestStand(
  pack: Pack,
  style: Style,
  position: Position,
  player: Player,
  goal: Goal,
  stops: readonly Cell[],
): Cell {
  const field = travelField(pack, position, goal.cells);
  const { stamina } = position.turn;
  const reach = reachOf(pack, position, player, stamina);
  const menaces = menacesNear(pack, position, player);
  const arms = armsOf(pack, player);
  const { weights } = style;
  const wound = weights.wound + weights.lastWound / player.health;

  const worth = (cell: Cell): number => {
    const left = stamina - reach.steps(cell);
    const risks = menaces.map((menace) => ({ menace, risk: woundsFrom(pack, menace, cell) * wound }));
    const prizes = risks
      .filter(({ menace }) => left > 0 && inRange(pack, position, cell, menace.cell, arms.range))
      .map(({ menace, risk }) => {
        const inTheWay =
          field(menace.cell) < field(cell) || pack.city.buildingAt(menace.cell) === (goal.building ?? null);
        return risk + (weights.kill + (inTheWay ? weights.blocker : 0)) * menace.actions;
      })
      .sort((a, b) => b - a);
    const kills = left * hitChance(arms) * 0.85;
    const gain = prizes.reduce(
      (sum, prize, index) => sum + prize * Math.min(1, Math.max(0, kills - index)),
      0,
    );
    const ready = isAtGoal(goal, cell) ? left / 2 : 0;
    const way = exitWorth(pack, position, player, goal, cell, left, weights.aboard);
    return gain + way + ready - field(cell) - sumOf(risks, ({ risk }) => risk);
  };
  const exposure = (cell: Cell): number =>
    Math.min(
      2,
      hotSpots(pack, position, { cell, trail: [...player.trail, ...(reach.route(cell) ?? [])] }).length,
    );
  const shortlist = [player.cell, ...stops]
    .map((cell) => ({ cell, score: worth(cell) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, SHORTLIST);
  return (
    bestOf(shortlist, ({ cell, score }) => score - exposure(cell) * weights.blindCorner)?.cell ?? player.cell
  );
}
