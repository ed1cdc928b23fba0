import { bestOf, sumOf } from '../../../engine/index.ts';
import { distanceField, type Cell, type Field, type Obstacles, type Reach } from '../../../grid/index.ts';
import type { Pack } from '../pack/index.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import { livingPlayers, undeadCells } from '../rules/figures.ts';
import { LAUNCH_COST, launchFault, leavesEarly } from '../rules/movement/exits.ts';
import { bearsLiving, exitAt, inRange, isBarricaded, isSealed } from '../rules/movement/ground.ts';
import { travelField } from '../rules/movement/routes.ts';
import { reachOf } from '../rules/movement/walking.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { hotSpots } from '../rules/zombies/danger-zones.ts';
import { SCENT_RANGE } from '../rules/zombies/hunting.ts';
import type { Player, Position } from '../state.ts';
import { roundsLeft, wouldStrand, type Goal } from './goals.ts';
import type { Style } from './style.ts';

const ESCAPE = 200;

const SHORTLIST = 6;

interface Menace {
  readonly cell: Cell;
  readonly steps: Field;
  /** Attacks or steps that it gets before the player's next turn. */
  readonly actions: number;
  /** How far it is from the nearest other living player. */
  readonly distraction: number;
}

function menacesNear(pack: Pack, position: Position, player: Player): Menace[] {
  const living = livingPlayers(position);
  const obstacles: Obstacles = {
    blocksEdge: (edge) => isSealed(pack, position, edge) || isBarricaded(pack, position, edge),
    blocksCell: (cell) => !bearsLiving(pack, position, cell),
  };
  return undeadCells(position)
    .filter((cell) => pack.grid.distance(cell, player.cell) <= position.turn.stamina + SCENT_RANGE)
    .map((cell) => ({
      cell,
      steps: distanceField(pack.grid, [cell], obstacles, 7),
      actions: position.zombies.some((zombie) => zombie.cell === cell) ? living.length : 5,
      distraction: Math.min(
        ...living.map((other) => (other === player ? Infinity : pack.grid.distance(other.cell, cell))),
      ),
    }));
}

/** Expected wounds from one zombie, with those that would fall on a nearer friend counting for half. */
function woundsFrom(pack: Pack, menace: Menace, cell: Cell): number {
  const gap = pack.grid.distance(menace.cell, cell);
  const approach = Math.max(0, menace.steps(cell) - (gap < menace.steps(cell) ? 2 : 1));
  const bites = Math.max(0, menace.actions - approach);
  return (bites / 3) * (menace.distraction < gap ? 0.3 : menace.distraction === gap ? 0.6 : 1);
}

/** From 1 down to a fifth, as the rounds to spare run out. Caution is no use to someone who is bombed. */
function leisure(pack: Pack, position: Position, player: Player, field: Field): number {
  const spare = roundsLeft(pack, position) + 2 - field(player.cell) / staminaOf(pack, position, player);
  return Math.max(0.2, Math.min(1, spare / 5));
}

/** What it is worth, in steps, to walk to a cell and stay there, with `left` stamina to fight with. */
export function standWorth(
  pack: Pack,
  style: Style,
  position: Position,
  player: Player,
  goal: Goal,
): { reach: Reach; worth: (cell: Cell, left?: number) => number } {
  const field = travelField(pack, position, goal.cells);
  const { stamina } = position.turn;
  const reach = reachOf(pack, position, player, stamina);
  const menaces = menacesNear(pack, position, player);
  const arms = armsOf(pack, player);
  const { weights } = style;
  const wound =
    (weights.wound + weights.lastWound / player.health) *
    (style.seasoned ? leisure(pack, position, player, field) : 1);

  const exitWorth = (cell: Cell, left: number): number => {
    const exit = exitAt(pack, cell);
    if (!exit) return 0;
    if (exit === 'bridge') return leavesEarly(pack, position, [player]) ? -ESCAPE : ESCAPE;
    if (exit !== goal.exit || wouldStrand(pack, position, player, exit)) return -ESCAPE / 10;
    const aboard = { ...player, cell };
    return left >= LAUNCH_COST && !launchFault(pack, position, aboard, exit) ? ESCAPE : 8;
  };

  const worth = (cell: Cell, left = stamina - reach.steps(cell)): number => {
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
    const ready =
      field(cell) === 0 || (goal.building?.doors.some(({ outside }) => outside === cell) ?? false);
    return (
      gain + exitWorth(cell, left) + (ready ? left / 2 : 0) - field(cell) - sumOf(risks, ({ risk }) => risk)
    );
  };
  return { reach, worth };
}

/** The best cell to spend the rest of the turn in, which may be the player's own. */
export function bestStand(
  pack: Pack,
  style: Style,
  position: Position,
  player: Player,
  goal: Goal,
  stops: readonly Cell[],
): Cell {
  const { weights } = style;
  const { reach, worth } = standWorth(pack, style, position, player, goal);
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
