import type { Synonym } from '../../../engine/index.ts';
import { findName, nameOf, placeName, roomName } from '../names.ts';
import type { Position } from '../state.ts';
import { findsOf } from './finds.ts';
import { estateOf } from './setting.ts';
import type { Pack } from '../pack/index.ts';

/** The printed name of everything that a move can name. */
export function synonyms(pack: Pack, position: Position): Synonym[] {
  return [
    ...position.humans.map(({ id }) => ({ arg: id, name: nameOf(pack, id) })),
    ...findsOf(pack, 'weapon', 'supply', 'keys').map((arg) => ({ arg, name: findName(pack, arg) })),
    ...estateOf(pack, position).places.map(({ id }) => ({ arg: id, name: placeName(pack, id) })),
    ...estateOf(pack, position).rooms.map(({ id }) => ({ arg: id, name: roomName(pack, id) })),
  ];
}
