import {
  distanceField,
  openSteps,
  stepsDown,
  UNREACHABLE,
  type Cell,
  type Field,
  type Link,
  type Obstacles,
} from '../../../../grid/index.ts';
import type { Door } from '../../pack/index.ts';
import type { Player, Position, Zombie } from '../../state.ts';
import { livingPlayers, undeadCells } from '../figures.ts';
import { doorsBeside } from '../movement/doors.ts';
import { barricadesOn, bearsUndead, isAdjacent, isSealed } from '../movement/ground.ts';
import type { Pack } from '../../pack/index.ts';

/** Zombies sense the living at this distance, through anything. */
export const SCENT_RANGE = 5;
const NEARBY_STEPS = 9;

export function gapToLiving(pack: Pack, position: Position, cell: Cell): number {
  let gap = Infinity;
  for (const player of position.players) {
    if (player.status === 'living') gap = Math.min(gap, pack.grid.distance(cell, player.cell));
  }
  return gap;
}

export function victimsOf(pack: Pack, position: Position, { cell }: Zombie): Player[] {
  return livingPlayers(position).filter((player) => isAdjacent(pack, position, cell, player.cell));
}

/** What a zombie that cannot attack anyone would do: batter a door, or take one of some equally good steps. */
export type Pursuit = { readonly door: Door } | { readonly steps: readonly Link[] };

/** Distances to each player's side if no figure were in the way. Good for one zombie phase. */
export type Scents = Map<Player, Field>;

function cellsBeside(pack: Pack, position: Position, { cell }: Player): Cell[] {
  const beside = pack.grid
    .touching(cell)
    .filter((other) => bearsUndead(pack, position, other) && isAdjacent(pack, position, cell, other));
  return [cell, ...beside];
}

/** Barricades do not turn a zombie aside: it walks up to them and attacks. */
function obstaclesOf(pack: Pack, position: Position, crowd: ReadonlySet<Cell>): Obstacles {
  return {
    blocksEdge: (edge) => isSealed(pack, position, edge),
    blocksCell: (cell) => crowd.has(cell) || !bearsUndead(pack, position, cell),
  };
}

/** Most zombies are a few steps from their prey, so the whole city is searched only for one that is not. */
function scentOf(pack: Pack, position: Position, prey: Player, from: Cell, scents: Scents): Field {
  const within = (limit: number): Field =>
    distanceField(
      pack.grid,
      cellsBeside(pack, position, prey),
      obstaclesOf(pack, position, new Set()),
      limit,
    );
  const known = scents.get(prey) ?? within(NEARBY_STEPS);
  const scent = known(from) === UNREACHABLE ? within(Infinity) : known;
  scents.set(prey, scent);
  return scent;
}

function doorInTheWay(pack: Pack, position: Position, cell: Cell, scent: Field): Door | undefined {
  return doorsBeside(pack, cell).find((door) => {
    if (barricadesOn(position, door) === 0 || isSealed(pack, position, door.edge)) return false;
    const outdoors = !pack.city.buildingAt(cell);
    const [near, far] = outdoors ? [door.outside, door.inside] : [door.inside, door.outside];
    return scent(far) < scent(near) && (cell === near || scent(near) < scent(cell));
  });
}

function pursue(pack: Pack, position: Position, { cell }: Zombie, prey: Player, scent: Field): Pursuit {
  const door = doorInTheWay(pack, position, cell, scent);
  if (door) return { door };
  const crowd = new Set(undeadCells(position));
  const open = obstaclesOf(pack, position, crowd);
  // A step into the prey's own cell can only be through a shut door, which the zombie then pushes open.
  const obstacles = { ...open, blocksCell: (other: Cell) => other !== prey.cell && open.blocksCell(other) };
  if (openSteps(pack.grid, cell, obstacles).length === 0) return { steps: [] };
  const goals = cellsBeside(pack, position, prey).filter((goal) => !crowd.has(goal));
  // Most zombies have a clear run, so look no further than that before searching the whole city.
  for (const limit of [scent(cell), Infinity]) {
    const steps = stepsDown(pack.grid, cell, distanceField(pack.grid, goals, obstacles, limit), obstacles);
    if (steps.length > 0) return { steps };
  }
  return { steps: stepsDown(pack.grid, cell, scent, obstacles) };
}

/** One pursuit for each of the nearest players, the shortest way first. Empty with no route to any. */
export function pursuitsOf(pack: Pack, position: Position, zombie: Zombie, scents: Scents): Pursuit[] {
  const gap = gapToLiving(pack, position, zombie.cell);
  return livingPlayers(position)
    .filter((player) => pack.grid.distance(zombie.cell, player.cell) === gap)
    .map((prey) => ({ prey, scent: scentOf(pack, position, prey, zombie.cell, scents) }))
    .filter(({ scent }) => scent(zombie.cell) !== UNREACHABLE)
    .sort((a, b) => a.scent(zombie.cell) - b.scent(zombie.cell))
    .map(({ prey, scent }) => pursue(pack, position, zombie, prey, scent));
}
