import { at } from '../../../../engine/index.ts';
import { canSee, distanceField, type Cell, type Edge, type Obstacles } from '../../../../grid/index.ts';
import { perCity, type Door, type Exit } from '../../pack/index.ts';
import type { Position } from '../../state.ts';
import { isOccupied } from '../figures.ts';
import { isBlocked } from '../traits.ts';
import type { Pack } from '../../pack/index.ts';

const cellWords = perCity(({ grid }) => grid.cells.map((cell) => grid.name(cell).toLowerCase()));
const cellsByWord = perCity((city) => new Map(city.grid.cells.map((cell) => [cellWords(city)[cell], cell])));

export function cellWord(pack: Pack, cell: Cell): string {
  return at(cellWords(pack.city), cell);
}

export function cellOfWord(pack: Pack, word: string): Cell {
  return cellsByWord(pack.city).get(word) ?? pack.grid.cell(word);
}

export function barricadesOn(position: Position, door: Door): number {
  return at(position.doors, door.id).barricades;
}

export function isExplored(position: Position, building: number): boolean {
  return at(position.buildings, building).explored;
}

export function exitAt(pack: Pack, cell: Cell): Exit | undefined {
  const terrain = pack.city.terrain(cell);
  if (terrain === 'helipad') return 'heliport';
  if (terrain === 'boat') return 'pier';
  return terrain === 'bridge' ? 'bridge' : undefined;
}

export function vehicleAt(pack: Pack, cell: Cell): Exit | undefined {
  return pack.city.terrain(cell) === 'bridge' ? undefined : exitAt(pack, cell);
}

/** 0 while the card is face down, and once the vehicle has left. */
export function seatsAt(pack: Pack, position: Position, exit: Exit): number {
  const { card, gone } = position.exits[exit];
  return card === null || gone ? 0 : pack.exitCards.get(card).seats;
}

function tokenAt(pack: Pack, position: Position, cell: Cell): Position['sites'][number] | undefined {
  const site = pack.city.siteAt(cell);
  return site === undefined ? undefined : position.sites[site];
}

export function isRubble(pack: Pack, position: Position, cell: Cell): boolean {
  const terrain = pack.city.terrain(cell);
  return terrain === 'blocked' || (terrain === 'site' && isBlocked(pack, tokenAt(pack, position, cell)));
}

/** Most of the city, where nothing but a figure is ever in the way. */
function isPlain(pack: Pack, cell: Cell): boolean {
  const terrain = pack.city.terrain(cell);
  return terrain === 'street' || terrain === 'floor';
}

/** Whether the ground itself would bear a living player. A face-down token is always seen before it is reached. */
export function bearsLiving(pack: Pack, position: Position, cell: Cell): boolean {
  if (isPlain(pack, cell)) return true;
  const exit = exitAt(pack, cell);
  return exit
    ? seatsAt(pack, position, exit) > 0
    : pack.city.terrain(cell) !== 'water' && !isRubble(pack, position, cell);
}

export function bearsUndead(pack: Pack, position: Position, cell: Cell): boolean {
  if (isPlain(pack, cell)) return true;
  return (
    bearsLiving(pack, position, cell) && !vehicleAt(pack, cell) && tokenAt(pack, position, cell) !== null
  );
}

/** A wall, or the door of a building that nobody has opened yet. */
export function isSealed(pack: Pack, position: Position, edge: Edge): boolean {
  const door = pack.city.doorOn(edge);
  return door ? !isExplored(position, door.building) : pack.city.isWall(edge);
}

export function isBarricaded(pack: Pack, position: Position, edge: Edge): boolean {
  const door = pack.city.doorOn(edge);
  return door !== undefined && barricadesOn(position, door) > 0;
}

/** Once a building is explored, its other doors open to whoever walks through. Says whether one did. */
export function swingDoor(pack: Pack, position: Position, from: Cell, to: Cell): boolean {
  const edge = pack.grid.edgeBetween(from, to);
  const door = edge === undefined ? undefined : pack.city.doorOn(edge);
  if (!door || at(position.doors, door.id).open) return false;
  at(position.doors, door.id).open = true;
  return true;
}

export function inSight(pack: Pack, position: Position, from: Cell, to: Cell): boolean {
  return canSee(pack.grid, from, to, {
    blocksEdge(edge) {
      const door = pack.city.doorOn(edge);
      return door
        ? !at(position.doors, door.id).open || barricadesOn(position, door) > 0
        : pack.city.isWall(edge);
    },
    blocksCell: (cell) => isRubble(pack, position, cell),
  });
}

export function inRange(pack: Pack, position: Position, from: Cell, to: Cell, range: number): boolean {
  return pack.grid.distance(from, to) <= range && inSight(pack, position, from, to);
}

/** Diagonals count, and so does sharing a vehicle. */
export function isAdjacent(pack: Pack, position: Position, a: Cell, b: Cell): boolean {
  return inRange(pack, position, a, b, 1);
}

export function isFreeForZombie(pack: Pack, position: Position, cell: Cell): boolean {
  return bearsUndead(pack, position, cell) && !isOccupied(position, cell);
}

/** The cells around `origins`, in rings by walking distance. */
export function ringsAround(
  pack: Pack,
  position: Position,
  origins: readonly Cell[],
  depth: number,
): Cell[][] {
  const obstacles: Obstacles = {
    blocksEdge: (edge) => isSealed(pack, position, edge) || isBarricaded(pack, position, edge),
    blocksCell: (cell) => !bearsUndead(pack, position, cell),
  };
  const steps = distanceField(pack.grid, origins, obstacles, depth);
  const rings: Cell[][] = Array.from({ length: depth + 1 }, () => []);
  for (const cell of pack.grid.cells) rings[steps(cell)]?.push(cell);
  return rings.filter((ring) => ring.length > 0);
}

/** Where a figure ends up when it may not stay where it is. */
export function nearestFreeCell(pack: Pack, position: Position, from: Cell): Cell {
  const isFree = (cell: Cell): boolean => isFreeForZombie(pack, position, cell);
  return (
    ringsAround(pack, position, [from], 6).flat().find(isFree) ??
    pack.grid.cells
      .toSorted((a, b) => pack.grid.distance(from, a) - pack.grid.distance(from, b))
      .find((cell) => pack.city.terrain(cell) === 'street' && isFree(cell)) ??
    from
  );
}
