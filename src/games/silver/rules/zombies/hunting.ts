import {
  distanceField,
  stepsDown,
  UNREACHABLE,
  type Cell,
  type Field,
  type Link,
  type Obstacles,
} from '../../../../grid/index.ts';
import { city, grid, type Door } from '../../components/city.ts';
import type { Player, Position, Zombie } from '../../state.ts';
import { livingPlayers, undeadCells } from '../figures.ts';
import { doorsBeside } from '../movement/doors.ts';
import { barricadesOn, bearsUndead, isAdjacent, isSealed } from '../movement/ground.ts';

/** Zombies sense the living at this distance, through anything. */
export const SCENT_RANGE = 5;
const NEARBY_STEPS = 9;

export function gapToLiving(position: Position, cell: Cell): number {
  let gap = Infinity;
  for (const player of position.players) {
    if (player.status === 'living') gap = Math.min(gap, grid.distance(cell, player.cell));
  }
  return gap;
}

export function victimsOf(position: Position, { cell }: Zombie): Player[] {
  return livingPlayers(position).filter((player) => isAdjacent(position, cell, player.cell));
}

/** What a zombie that cannot attack anyone would do: batter a door, or take one of some equally good steps. */
export type Pursuit = { readonly door: Door } | { readonly steps: readonly Link[] };

/** Distances to each player's side if no figure were in the way. Good for one zombie phase. */
export type Scents = Map<Player, Field>;

function cellsBeside(position: Position, { cell }: Player): Cell[] {
  const beside = grid
    .touching(cell)
    .filter((other) => bearsUndead(position, other) && isAdjacent(position, cell, other));
  return [cell, ...beside];
}

/** Barricades do not turn a zombie aside: it walks up to them and attacks. */
function obstaclesOf(position: Position, crowd: ReadonlySet<Cell>): Obstacles {
  return {
    blocksEdge: (edge) => isSealed(position, edge),
    blocksCell: (cell) => crowd.has(cell) || !bearsUndead(position, cell),
  };
}

/** Most zombies are a few steps from their prey, so the whole city is searched only for one that is not. */
function scentOf(position: Position, prey: Player, from: Cell, scents: Scents): Field {
  const within = (limit: number): Field =>
    distanceField(grid, cellsBeside(position, prey), obstaclesOf(position, new Set()), limit);
  const known = scents.get(prey) ?? within(NEARBY_STEPS);
  const scent = known(from) === UNREACHABLE ? within(Infinity) : known;
  scents.set(prey, scent);
  return scent;
}

function doorInTheWay(position: Position, cell: Cell, scent: Field): Door | undefined {
  return doorsBeside(cell).find((door) => {
    if (barricadesOn(position, door) === 0 || isSealed(position, door.edge)) return false;
    const outdoors = !city.buildingAt(cell);
    const [near, far] = outdoors ? [door.outside, door.inside] : [door.inside, door.outside];
    return scent(far) < scent(near) && (cell === near || scent(near) < scent(cell));
  });
}

function pursue(position: Position, { cell }: Zombie, prey: Player, scent: Field): Pursuit {
  const door = doorInTheWay(position, cell, scent);
  if (door) return { door };
  const crowd = new Set(undeadCells(position));
  const open = obstaclesOf(position, crowd);
  // A step into the prey's own cell can only be through a shut door, which the zombie then pushes open.
  const obstacles = { ...open, blocksCell: (other: Cell) => other !== prey.cell && open.blocksCell(other) };
  const goals = cellsBeside(position, prey).filter((goal) => !crowd.has(goal));
  // Most zombies have a clear run, so look no further than that before searching the whole city.
  for (const limit of [scent(cell), Infinity]) {
    const steps = stepsDown(grid, cell, distanceField(grid, goals, obstacles, limit), obstacles);
    if (steps.length > 0) return { steps };
  }
  return { steps: stepsDown(grid, cell, scent, obstacles) };
}

/** One pursuit for each of the nearest players, the shortest way first. Empty with no route to any. */
export function pursuitsOf(position: Position, zombie: Zombie, scents: Scents): Pursuit[] {
  const gap = gapToLiving(position, zombie.cell);
  return livingPlayers(position)
    .filter((player) => grid.distance(zombie.cell, player.cell) === gap)
    .map((prey) => ({ prey, scent: scentOf(position, prey, zombie.cell, scents) }))
    .filter(({ scent }) => scent(zombie.cell) !== UNREACHABLE)
    .sort((a, b) => a.scent(zombie.cell) - b.scent(zombie.cell))
    .map(({ prey, scent }) => pursue(position, zombie, prey, scent));
}
