import { at } from '../../../../engine/index.ts';
import { canSee, distanceField, type Cell, type Edge, type Obstacles } from '../../../../grid/index.ts';
import { city, grid, type Door, type Exit } from '../../components/city.ts';
import { EXIT_CARDS } from '../../components/exits.ts';
import type { Position } from '../../state.ts';
import { isOccupied } from '../figures.ts';

export function cellWord(cell: Cell): string {
  return grid.name(cell).toLowerCase();
}

export function barricadesOn(position: Position, door: Door): number {
  return at(position.doors, door.id).barricades;
}

export function isExplored(position: Position, building: number): boolean {
  return at(position.buildings, building).explored;
}

export function exitAt(cell: Cell): Exit | undefined {
  const terrain = city.terrain(cell);
  if (terrain === 'helipad') return 'heliport';
  if (terrain === 'boat') return 'pier';
  return terrain === 'bridge' ? 'bridge' : undefined;
}

export function vehicleAt(cell: Cell): Exit | undefined {
  return city.terrain(cell) === 'bridge' ? undefined : exitAt(cell);
}

/** 0 while the card is face down, and once the vehicle has left. */
export function seatsAt(position: Position, exit: Exit): number {
  const { card, gone } = position.exits[exit];
  return card === null || gone ? 0 : EXIT_CARDS[card].seats;
}

function tokenAt(position: Position, cell: Cell): Position['sites'][number] | undefined {
  const site = city.siteAt(cell);
  return site === undefined ? undefined : position.sites[site];
}

export function isRubble(position: Position, cell: Cell): boolean {
  const terrain = city.terrain(cell);
  return terrain === 'blocked' || (terrain === 'site' && tokenAt(position, cell) === 'blocked');
}

/** Whether the ground itself would bear a living player. A face-down token is always seen before it is reached. */
export function bearsLiving(position: Position, cell: Cell): boolean {
  const exit = exitAt(cell);
  return exit ? seatsAt(position, exit) > 0 : city.terrain(cell) !== 'water' && !isRubble(position, cell);
}

export function bearsUndead(position: Position, cell: Cell): boolean {
  return bearsLiving(position, cell) && !vehicleAt(cell) && tokenAt(position, cell) !== null;
}

/** A wall, or the door of a building that nobody has opened yet. */
export function isSealed(position: Position, edge: Edge): boolean {
  const door = city.doorOn(edge);
  return door ? !isExplored(position, door.building) : city.isWall(edge);
}

export function isBarricaded(position: Position, edge: Edge): boolean {
  const door = city.doorOn(edge);
  return door !== undefined && barricadesOn(position, door) > 0;
}

/** Once a building is explored, its other doors open to whoever walks through. Says whether one did. */
export function swingDoor(position: Position, from: Cell, to: Cell): boolean {
  const edge = grid.edgeBetween(from, to);
  const door = edge === undefined ? undefined : city.doorOn(edge);
  if (!door || at(position.doors, door.id).open) return false;
  at(position.doors, door.id).open = true;
  return true;
}

export function inSight(position: Position, from: Cell, to: Cell): boolean {
  return canSee(grid, from, to, {
    blocksEdge(edge) {
      const door = city.doorOn(edge);
      return door ? !at(position.doors, door.id).open || barricadesOn(position, door) > 0 : city.isWall(edge);
    },
    blocksCell: (cell) => isRubble(position, cell),
  });
}

export function inRange(position: Position, from: Cell, to: Cell, range: number): boolean {
  return grid.distance(from, to) <= range && inSight(position, from, to);
}

/** Diagonals count, and so does sharing a vehicle. */
export function isAdjacent(position: Position, a: Cell, b: Cell): boolean {
  return inRange(position, a, b, 1);
}

export function isFreeForZombie(position: Position, cell: Cell): boolean {
  return bearsUndead(position, cell) && !isOccupied(position, cell);
}

/** The cells around `origins`, in rings by walking distance. */
export function ringsAround(position: Position, origins: readonly Cell[], depth: number): Cell[][] {
  const obstacles: Obstacles = {
    blocksEdge: (edge) => isSealed(position, edge) || isBarricaded(position, edge),
    blocksCell: (cell) => !bearsUndead(position, cell),
  };
  const steps = distanceField(grid, origins, obstacles, depth);
  const rings: Cell[][] = Array.from({ length: depth + 1 }, () => []);
  for (const cell of grid.cells) rings[steps(cell)]?.push(cell);
  return rings.filter((ring) => ring.length > 0);
}

/** Where a figure ends up when it may not stay where it is. */
export function nearestFreeCell(position: Position, from: Cell): Cell {
  const isFree = (cell: Cell): boolean => isFreeForZombie(position, cell);
  return (
    ringsAround(position, [from], 6).flat().find(isFree) ??
    grid.cells
      .toSorted((a, b) => grid.distance(from, a) - grid.distance(from, b))
      .find((cell) => city.terrain(cell) === 'street' && isFree(cell)) ??
    from
  );
}
