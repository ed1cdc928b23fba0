import type { Message } from '../../engine/index.ts';
import type { PlaceId, Room } from './components/estate.ts';
import type { FindId } from './components/finds.ts';
import type { HumanId } from './components/humans.ts';
import { message } from './locales/index.ts';
import type { Human, Zombie } from './state.ts';

export function nameOf(human: Human | HumanId): Message {
  return message(`human-${typeof human === 'string' ? human : human.id}`);
}

/** Like the name of a cell, it is typed in moves, so it is the same in every language. */
export function zombieName(zombie: Zombie | number): string {
  return `Z${typeof zombie === 'number' ? zombie : zombie.number}`;
}

export function findName(find: FindId): Message {
  return message(`find-${find}`);
}

/** For a heading or the start of a line. */
export function findTitle(find: FindId): Message {
  return message(`find-${find}.title`);
}

export function placeName(place: PlaceId): Message {
  return message(`place-${place}`);
}

export function roomName(room: Room): Message {
  return message(`room-${room}`);
}

/** A word of a move, shown as something to type. */
export function typed(text: string): Message {
  return message('typed', { text });
}
