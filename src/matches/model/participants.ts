import { tidyName } from './names.ts';
import { Refusal } from '../../language/refusal.ts';
import type { Participant, Match } from './match.ts';

export type Person = Participant & { userId: string };

export function isPerson(participant: Participant): participant is Person {
  return participant.userId !== null;
}

/** In order of play. */
export function seated(match: Match): Participant[] {
  return match.participants.filter(({ standing }) => standing === 'seated').sort((a, b) => a.place - b.place);
}

export function people(match: Match): Person[] {
  return seated(match).filter(isPerson);
}

export function seatOf(match: Match, userId: string): Person | undefined {
  return people(match).find((person) => person.userId === userId);
}

export function requireSeat(match: Match, userId: string): Person {
  const person = seatOf(match, userId);
  if (person) return person;
  const former = match.participants.findLast((one) => one.userId === userId);
  if (match.status === 'lobby')
    throw new Refusal('You are not in this lobby. Press Join, or use `/game join`.');
  if (former?.standing === 'away')
    throw new Refusal('The computer has your seat. Take it back with `/game reclaim`.');
  if (former)
    throw new Refusal('Someone else has your seat now. You can still watch with `/board` and `/log`.');
  throw new Refusal('You are not playing in this game. You can watch with `/board` and `/log`.');
}

/** Null for the computer. */
export type Newcomer = { readonly userId: string; readonly name: string } | null;

function freeName(match: Match, newcomer: Newcomer): string {
  const taken = new Set(seated(match).map(({ name }) => name));
  const base = newcomer ? tidyName(newcomer.name) : 'Computer';
  if (newcomer && !taken.has(base)) return base;
  let number = newcomer ? 2 : 1;
  while (taken.has(`${base} ${number}`)) number += 1;
  return `${base} ${number}`;
}

export function addParticipant(
  match: Match,
  newcomer: Newcomer,
  at: { seat: number; place: number },
): Participant {
  const participant: Participant = {
    id: match.participants.length,
    seat: at.seat,
    place: at.place,
    kind: newcomer ? 'person' : 'computer',
    userId: newcomer?.userId ?? null,
    name: freeName(match, newcomer),
    standing: 'seated',
    prompt: 0,
    lastMove: 0,
    wait: null,
    silentSince: null,
    orders: [],
    plan: null,
    planStopped: null,
  };
  match.participants.push(participant);
  return participant;
}

/** If the host has left their seat, the longest-seated person takes over. Returns a new host. */
export function passHostOn(match: Match): Participant | undefined {
  const present = people(match).sort((a, b) => a.id - b.id);
  if (!present[0] || present.some(({ id }) => id === match.host)) return undefined;
  match.host = present[0].id;
  return present[0];
}
