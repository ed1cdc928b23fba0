import { message, Refusal, word } from '../../language/index.ts';
import type { Caller } from '../services.ts';
import type { Match } from './match.ts';
import { tidyName } from './names.ts';
import type { Participant } from './record.ts';

export type Person = Participant & { userId: string };

export function isPerson(participant: Participant): participant is Person {
  return participant.userId !== null;
}

/** In order of play. */
export function seated(match: Match): Participant[] {
  return match.participants.filter(({ presence }) => presence === 'seated').sort((a, b) => a.place - b.place);
}

/** Those who began the game, in order of play. In a lobby, everyone. */
export function starters({ participants }: Match): Participant[] {
  return participants.filter(({ id, place }) => id === place);
}

export function people(match: Match): Person[] {
  return seated(match).filter(isPerson);
}

export function unready(match: Match): Person[] {
  return people(match).filter((person) => person.unready);
}

export function seatOf(match: Match, userId: string): Person | undefined {
  return people(match).find((person) => person.userId === userId);
}

export function requireSeat(match: Match, userId: string): Person {
  const person = seatOf(match, userId);
  if (person) return person;
  const former = match.participants.findLast((one) => one.userId === userId);
  if (match.status === 'lobby') throw new Refusal(message('not-in-lobby'));
  if (former?.presence === 'away') throw new Refusal(message('computer-has-seat'));
  throw new Refusal(message(former ? 'seat-taken-over' : 'not-playing'));
}

export function isInCharge(match: Match, caller: Caller): boolean {
  // Otherwise a host who was losing a rated game could simply end it.
  const hostRules = !match.locked || match.status === 'lobby';
  return caller.manager || (hostRules && seatOf(match, caller.userId)?.id === match.host);
}

/** Null for the computer. */
export type Newcomer = { readonly userId: string; readonly name: string } | null;

function computerName({ game }: Match, number: number): Participant['name'] {
  const name = game.computerNames?.[number - 1];
  return name ? message('computer-called', { name }) : message('computer-name', { number });
}

function freeName(match: Match, newcomer: Newcomer): Participant['name'] {
  const taken = new Set(seated(match).map(({ name }) => word(name)));
  const own = newcomer && tidyName(newcomer.name);
  for (let number = 1; ; number++) {
    const name = own === null ? computerName(match, number) : number === 1 ? own : `${own} ${number}`;
    if (!taken.has(word(name))) return name;
  }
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
    presence: 'seated',
    prompt: 0,
    lastMove: 0,
    moves: 0,
    turns: { taken: 0, slow: 0, missed: 0 },
    missedRunning: 0,
    keptUntil: null,
    wait: null,
    silentSince: null,
    standingOrders: [],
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
