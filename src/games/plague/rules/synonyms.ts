import type { Synonym } from '../../../engine/index.ts';
import { ROOMS } from '../components/estate.ts';
import { ITEM_IDS } from '../components/finds.ts';
import { findName, nameOf, placeName, roomName } from '../names.ts';
import type { Position } from '../state.ts';
import { estateOf } from './figures.ts';

/** The printed name of everything that a move can name. */
export function synonyms(position: Position): Synonym[] {
  return [
    ...position.humans.map(({ id }) => ({ arg: id, name: nameOf(id) })),
    ...ITEM_IDS.map((arg) => ({ arg, name: findName(arg) })),
    ...estateOf(position).places.map(({ id }) => ({ arg: id, name: placeName(id) })),
    ...ROOMS.map((arg) => ({ arg, name: roomName(arg) })),
  ];
}
