import { capitalised, word, type Message, type Text } from '../../engine/index.ts';
import { message } from './locales/index.ts';
import { known, type FindId, type Ground, type HumanId, type PlaceId, type RoomId } from './pack/index.ts';
import { findOf } from './rules/finds.ts';
import type { Human, Zombie } from './state.ts';
import type { Pack } from './pack/index.ts';

export function nameOf(pack: Pack, human: Human | HumanId): Text {
  const id = typeof human === 'string' ? human : human.id;
  return known(pack.humans[id], id).name;
}

export function initialOf(pack: Pack, human: Human | HumanId): string {
  const [first = ''] = word(nameOf(pack, human));
  return first.toUpperCase();
}

/** Like the name of a cell, it is typed in moves, so it is the same in every language. */
export function zombieName(zombie: Zombie | number): string {
  return `Z${typeof zombie === 'number' ? zombie : zombie.number}`;
}

export function findName(pack: Pack, find: FindId): Text {
  return findOf(pack, find).name;
}

/** For a heading or the start of a line. */
export function titled(name: Text): Text {
  if (typeof name === 'string' || !('en' in name)) return name;
  const others = Object.entries(name).map(([locale, text]) => [locale, capitalised(text)] as const);
  return { ...Object.fromEntries(others), en: capitalised(name.en) };
}

export function findTitle(pack: Pack, find: FindId): Text {
  return titled(findName(pack, find));
}

export function placeName(pack: Pack, place: PlaceId): Text {
  return place === 'car'
    ? message('place-car')
    : known(pack.sites[place] ?? pack.openings[place], place).name;
}

export function roomName(pack: Pack, room: RoomId): Text {
  return known(pack.rooms[room], room).name;
}

/** What fills a cell that is not floor. */
export function obstacleName(pack: Pack, ground: Ground): Text {
  if (!('id' in ground)) return message(ground.kind === 'car' ? 'place-car' : 'obstacle-bush');
  return known((ground.kind === 'site' ? pack.sites : pack.furniture)[ground.id], ground.id).name;
}

/** A word of a move, shown as something to type. */
export function typed(text: string): Message {
  return message('typed', { text });
}
