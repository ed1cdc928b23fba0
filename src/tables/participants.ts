import { tidyName } from './names.ts';
import { Refusal } from './refusal.ts';
import type { Participant, Table } from './table.ts';

export type Person = Participant & { userId: string };

export function isPerson(participant: Participant): participant is Person {
  return participant.userId !== null;
}

/** In order of play. */
export function seated(table: Table): Participant[] {
  return table.participants.filter(({ standing }) => standing === 'seated').sort((a, b) => a.place - b.place);
}

export function people(table: Table): Person[] {
  return seated(table).filter(isPerson);
}

export function seatOf(table: Table, userId: string): Person | undefined {
  return people(table).find((person) => person.userId === userId);
}

export function requireSeat(table: Table, userId: string): Person {
  const person = seatOf(table, userId);
  if (person) return person;
  const former = table.participants.findLast((one) => one.userId === userId);
  if (table.status === 'lobby')
    throw new Refusal('You are not in this lobby. Press Join, or use `/game join`.');
  if (former?.standing === 'away')
    throw new Refusal('The computer has your seat. Take it back with `/game reclaim`.');
  if (former)
    throw new Refusal('Someone else has your seat now. You can still watch with `/board` and `/log`.');
  throw new Refusal('You are not playing in this game. You can watch with `/board` and `/log`.');
}

/** Null for the computer. */
export type Newcomer = { readonly userId: string; readonly name: string } | null;

function freeName(table: Table, newcomer: Newcomer): string {
  const taken = new Set(seated(table).map(({ name }) => name));
  const base = newcomer ? tidyName(newcomer.name) : 'Computer';
  if (newcomer && !taken.has(base)) return base;
  let number = newcomer ? 2 : 1;
  while (taken.has(`${base} ${number}`)) number += 1;
  return `${base} ${number}`;
}

export function addParticipant(
  table: Table,
  newcomer: Newcomer,
  at: { seat: number; place: number },
): Participant {
  const participant: Participant = {
    id: table.participants.length,
    seat: at.seat,
    place: at.place,
    kind: newcomer ? 'person' : 'computer',
    userId: newcomer?.userId ?? null,
    name: freeName(table, newcomer),
    standing: 'seated',
    prompt: 0,
    lastMove: 0,
    wait: null,
    silentSince: null,
    orders: [],
    plan: null,
    planStopped: null,
  };
  table.participants.push(participant);
  return participant;
}

/** If the host has left their seat, the longest-seated person takes over. Returns a new host. */
export function passHostOn(table: Table): Participant | undefined {
  const present = people(table).sort((a, b) => a.id - b.id);
  if (!present[0] || present.some(({ id }) => id === table.host)) return undefined;
  table.host = present[0].id;
  return present[0];
}
