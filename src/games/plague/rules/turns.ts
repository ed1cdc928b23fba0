import type { Referee, Seat, Wait } from '../../../engine/index.ts';
import { LAST_ROUND } from '../components/editions.ts';
import type { Event } from '../events.ts';
import type { Position } from '../state.ts';
import { editionOf, hasMoreToDo, isConscious } from './figures.ts';
import { discardPending } from './pending.ts';
import { checkVictory, finish } from './victory.ts';
import { breakBarricades, smashable } from './zombies/breaking-in.ts';
import { roomsToRaiseIn } from './zombies/rooms.ts';
import { spawn } from './zombies/spawning.ts';

/** The human players are all awaited at once, and act in any order. */
export function waitingOn(position: Position): Wait[] {
  if (position.ending) return [];
  if (position.side === 'zombies') return [{ seat: position.zombieSeat, question: 'horde' }];
  const seats = new Set(position.humans.filter(hasMoreToDo).map(({ seat }) => seat));
  return [...seats].sort((a, b) => a - b).map((seat) => ({ seat, question: 'turn' }));
}

/** A player's turn ends by itself when their figures have nothing left to do. */
export function afterHumanMove(position: Position, seat: Seat, referee: Referee<Event>): void {
  checkVictory(position, referee);
  const waits = waitingOn(position);
  if (waits.some((wait) => wait.seat === seat)) return;
  referee.endTurn();
  if (waits.length === 0 && !position.ending) beginZombieTurn(position, referee);
}

function beginZombieTurn(position: Position, referee: Referee<Event>): void {
  position.side = 'zombies';
  for (const human of position.humans) {
    human.aimed = false;
    delete human.slipped;
  }
  breakBarricades(position, referee);
  const choices = [position.zombies, roomsToRaiseIn(position), smashable(position)];
  if (choices.every(({ length }) => length === 0)) endZombieTurn(position, referee);
}

export function endZombieTurn(position: Position, referee: Referee<Event>): void {
  referee.endTurn();
  position.picked = null;
  for (const card of ['stench', 'resident', 'smash'] as const) discardPending(position, card);
  checkVictory(position, referee);
  if (!position.ending && position.round === LAST_ROUND) finish(position, 'overrun', referee);
  if (position.ending) return;
  spawn(position, referee);
  position.round += 1;
  position.side = 'humans';
  for (const human of position.humans) human.actions = isConscious(human) ? editionOf(position).actions : 0;
}
