import type { Referee, Seat, Wait } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack } from '../pack/index.ts';
import type { Position } from '../state.ts';
import { hasMoreToDo, isConscious } from './figures.ts';
import { callsForOrders } from './pace.ts';
import { discardPending, isPending } from './pending.ts';
import { fullActions, lastRoundOf } from './setting.ts';
import { allSearched, checkVictory, finish } from './victory.ts';
import { carryOutOrders } from './zombies/advancing.ts';
import { breakBarricades } from './zombies/breaking-in.ts';
import { spawn } from './zombies/spawning.ts';

/** The human players are all awaited at once, and act in any order. */
export function waitingOn(pack: Pack, position: Position): Wait[] {
  if (position.ending) return [];
  if (position.side === 'zombies') return [{ seat: position.zombieSeat, question: 'horde' }];
  const seats = new Set(position.humans.filter((human) => hasMoreToDo(pack, human)).map(({ seat }) => seat));
  return [...seats].sort((a, b) => a - b).map((seat) => ({ seat, question: 'turn' }));
}

/** A player's turn ends by itself when their figures have nothing left to do. */
export function afterHumanMove(pack: Pack, position: Position, seat: Seat, referee: Referee<Event>): void {
  checkVictory(pack, position, referee);
  const waits = waitingOn(pack, position);
  if (waits.some((wait) => wait.seat === seat)) return;
  referee.endTurn();
  if (waits.length === 0 && !position.ending) beginZombieTurn(pack, position, referee);
}

function beginZombieTurn(pack: Pack, position: Position, referee: Referee<Event>): void {
  position.side = 'zombies';
  for (const human of position.humans) {
    human.aimed = false;
    delete human.slipped;
  }
  breakBarricades(pack, position, referee);
  if (!callsForOrders(pack, position)) {
    if (position.zombies.length > 0) carryOutOrders(pack, position, referee);
    endZombieTurn(pack, position, referee);
  } else if (position.chat) {
    position.chat.askedIn = position.round;
    position.chat.knowsCarOpen = allSearched(pack, position);
  }
}

export function endZombieTurn(pack: Pack, position: Position, referee: Referee<Event>): void {
  referee.endTurn();
  position.picked = null;
  for (const kind of ['frenzy', 'raise', 'smash'] as const)
    while (isPending(pack, position, kind)) discardPending(pack, position, kind);
  checkVictory(pack, position, referee);
  if (!position.ending && position.round === lastRoundOf(pack, position))
    finish(position, 'overrun', referee);
  if (position.ending) return;
  spawn(pack, position, referee);
  if (position.chat) position.chat.haunted = [];
  position.round += 1;
  position.side = 'humans';
  for (const human of position.humans) human.actions = isConscious(human) ? fullActions(pack, position) : 0;
}
