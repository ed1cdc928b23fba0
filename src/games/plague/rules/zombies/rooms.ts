import { at, bestOf, sumOf } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { ROOMS, type Room } from '../../components/estate.ts';
import type { Position } from '../../state.ts';
import { estateOf } from '../figures.ts';
import { occupiedCells } from '../space.ts';

export function middleOf(position: Position, room: Room): Cell {
  const { grid, roomOf } = estateOf(position);
  const floor = grid.cells.filter((cell) => roomOf(cell) === room);
  return bestOf(floor, (cell) => -sumOf(floor, (other) => grid.distance(cell, other))) ?? at(floor, 0);
}

/** Where the Dead Resident could rise, if it has been drawn: any room of the house with no figure in it. */
export function roomsToRaiseIn(position: Position, occupied?: readonly Cell[]): Room[] {
  if (!position.pending.includes('resident')) return [];
  const used = (occupied ?? [...occupiedCells(position)]).map(estateOf(position).roomOf);
  return ROOMS.filter((room) => room !== 'garage' && !used.includes(room));
}
