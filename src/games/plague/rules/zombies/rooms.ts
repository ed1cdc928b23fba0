import type { Cell } from '../../../../grid/index.ts';
import type { Room } from '../../pack/index.ts';
import type { Position } from '../../state.ts';
import { isPending } from '../pending.ts';
import { estateOf } from '../setting.ts';
import { occupiedCells } from '../space.ts';
import type { Pack } from '../../pack/index.ts';

/** Where a waiting event could raise a zombie: any room of the house with no figure in it. */
export function roomsToRaiseIn(pack: Pack, position: Position, occupied?: readonly Cell[]): Room[] {
  if (!isPending(pack, position, 'raise')) return [];
  const { rooms, roomOf } = estateOf(pack, position);
  const used = (occupied ?? [...occupiedCells(position)]).map(roomOf);
  return rooms.filter(({ id, outbuilding }) => !outbuilding && !used.includes(id));
}
