import { bestOf } from '../../../engine/index.ts';
import type { Cell, Field } from '../../../grid/index.ts';
import type { Pack } from '../pack/index.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import { doorsBeside } from '../rules/movement/doors.ts';
import { barricadesOn, inRange, isExplored } from '../rules/movement/ground.ts';
import { doorAhead, travelField, travelPast } from '../rules/movement/routes.ts';
import { canStopAt, reachOf } from '../rules/movement/walking.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { hotSpots, spawnCount } from '../rules/zombies/danger-zones.ts';
import type { Player, Position } from '../state.ts';
import { exitWorth, roundsLeft, type Goal } from './goals.ts';
import { approachOf, menacesNear, woundsFrom, type Menace } from './menaces.ts';
import type { Weights } from './style.ts';

/** How many places to fight from, and how many whole turns, are looked at closely. */
const SHORTLIST = { stands: 3, turns: 6 };

/** The rest of a turn: walk to `stand`, attack with the stamina that is not needed, and walk on to `end`. */
export interface Tactic {
  readonly stand: Cell;
  readonly end: Cell;
  /** The first foe to attack from `stand`. */
  readonly target: Cell | undefined;
  readonly worth: number;
  /** The way to the goal, round the zombies or through them. */
  readonly field: Field;
}

/** What it costs to end the turn in a cell, for each menace and in all. */
interface Peril {
  readonly each: readonly number[];
  readonly total: number;
}

/** The chance of at least so many hits. */
function chanceOfHits(hits: number, tries: number, chance: number): number {
  if (hits === 0) return 1;
  if (tries < hits) return 0;
  return (
    chance * chanceOfHits(hits - 1, tries - 1, chance) + (1 - chance) * chanceOfHits(hits, tries - 1, chance)
  );
}

/** The steps that a wound is worth. Caution is no use to someone who is bombed, so it falls as time runs out. */
function woundCost(pack: Pack, weights: Weights, position: Position, player: Player, steps: number): number {
  const spare = roundsLeft(pack, position) + 2 - steps / staminaOf(pack, position, player);
  const leisure = Math.max(0.1, Math.min(1, spare / weights.leisure));
  return (weights.wound + weights.lastWound / player.health) * leisure;
}

function perilOf(
  pack: Pack,
  menaces: readonly Menace[],
  wound: number,
  crowding: number,
): (cell: Cell) => Peril {
  const known = new Map<Cell, Peril>();
  return (cell) => {
    let peril = known.get(cell);
    if (!peril) {
      const each = menaces.map(
        (menace) =>
          wound * woundsFrom(pack, menace, cell) +
          (approachOf(pack, menace, cell) <= menace.actions ? crowding : 0),
      );
      known.set(cell, (peril = { each, total: each.reduce((sum, cost) => sum + cost, 0) }));
    }
    return peril;
  };
}

/** How many zombies would come out of side streets if the player's turn ended there. */
function arrivalsAt(
  pack: Pack,
  position: Position,
  player: Player,
  cell: Cell,
  route: readonly Cell[],
): number {
  const moved = { ...player, cell, trail: [...player.trail, ...route] };
  const players = position.players.map((one) => (one === player ? moved : one));
  return Math.min(spawnCount(position), 2 * hotSpots(pack, { ...position, players }, moved).length);
}

/** Searches the turns that walk, fight and walk again, since a zombie cannot bite one who has struck and stepped back. */
export function bestTactic(
  pack: Pack,
  weights: Weights,
  position: Position,
  player: Player,
  goal: Goal,
): Tactic {
  const open = travelField(pack, position, goal.cells);
  const { stamina } = position.turn;
  const reach = reachOf(pack, position, player, stamina);
  const menaces = menacesNear(pack, position, player);
  const arms = armsOf(pack, player);
  const wound = woundCost(pack, weights, position, player, open(player.cell));
  const toll = Math.round(weights.toll / hitChance(arms));
  const ahead = new Set(menaces.map(({ cell }) => cell).filter((cell) => open(cell) < open(player.cell)));
  const limit = open(player.cell) + toll * ahead.size + 2 * stamina;
  const field = ahead.size > 0 ? travelPast(pack, position, goal.cells, ahead, toll, limit) : open;
  const perilAt = perilOf(pack, menaces, wound, weights.crowding);
  const isStop = (cell: Cell): boolean => cell === player.cell || canStopAt(pack, position, cell);

  const foesFrom = (stand: Cell): Menace[] =>
    reach.steps(stand) < stamina
      ? menaces.filter(({ cell }) => inRange(pack, position, stand, cell, arms.range))
      : [];

  /** What stamina is worth at a door that is shut across the way, or among the boxes that were the goal. */
  const workAt = (cell: Cell, left: number): number => {
    const door = doorsBeside(pack, cell).length > 0 ? doorAhead(pack, position, field, cell) : undefined;
    if (door && barricadesOn(position, door) > 0) return weights.door * left;
    if (door && !isExplored(position, door.building))
      return left < weights.doorStamina ? 0 : weights.door * (left + 1);
    return field(cell) === 0 && !menaces.some((foe) => field(foe.cell) === 0) ? left / 2 : 0;
  };

  const tacticOf = (stand: Cell, foes: readonly Menace[], end: Cell, left: number): Tactic => {
    const peril = perilAt(end);
    const prizes = foes
      .map((foe) => {
        const holdsGoal = pack.city.buildingAt(foe.cell) === (goal.building ?? null);
        const delay = field(foe.cell) < field(end) ? Math.min(toll, field(end) - open(end)) : 0;
        const relief = (peril.each[menaces.indexOf(foe)] ?? 0) / foe.health;
        return {
          cell: foe.cell,
          prize: relief + weights.kill + weights.blocker * (holdsGoal ? toll : delay),
        };
      })
      .sort((a, b) => b.prize - a.prize);
    const gain = prizes.reduce(
      (sum, { prize }, index) => sum + prize * chanceOfHits(index + 1, left, hitChance(arms)),
      0,
    );
    const work = end === stand ? workAt(end, left) : 0;
    const way = exitWorth(pack, position, player, goal, end, left, weights.aboard);
    const worth = Math.max(gain, work) + way - field(end) - peril.total;
    return { stand, end, target: gain > work ? prizes[0]?.cell : undefined, worth, field };
  };

  const straight = [player.cell, ...reach.cells.filter(isStop)].map((cell) =>
    tacticOf(cell, foesFrom(cell), cell, stamina - reach.steps(cell)),
  );
  const onward = straight
    .filter(({ stand, target }) => target !== undefined && reach.steps(stand) < stamina - 1)
    .slice(0, SHORTLIST.stands)
    .flatMap(({ stand }) => {
      const [foes, left] = [foesFrom(stand), stamina - reach.steps(stand)];
      const away = reachOf(pack, position, { ...player, cell: stand }, left - 1);
      return away.cells.filter(isStop).map((end) => tacticOf(stand, foes, end, left - away.steps(end)));
    });
  const shortlist = [...straight, ...onward].sort((a, b) => b.worth - a.worth).slice(0, SHORTLIST.turns);
  const stay = { stand: player.cell, end: player.cell, target: undefined, worth: 0, field };
  return (
    bestOf(
      shortlist,
      ({ end, worth }) =>
        worth - weights.blindCorner * arrivalsAt(pack, position, player, end, reach.route(end) ?? []),
    ) ?? stay
  );
}
