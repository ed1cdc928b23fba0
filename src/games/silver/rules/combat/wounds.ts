import { pileSize, type Referee, type Seat } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Event } from '../../events.ts';
import type { Infection, Player, Position, State, Zombie } from '../../state.ts';
import { livingPlayers, playerOf } from '../figures.ts';
import { nearestFreeCell, vehicleAt } from '../movement/ground.ts';
import { isEscort } from '../special.ts';
import type { Pack } from '../../pack/index.ts';

/** On a d6. */
export const BITE_HITS = 5;
const BITE_INFECTS = 6;

export function handOf(state: State, seat: Seat): Infection[] {
  const hand = state.hands[seat];
  if (!hand) throw new RangeError(`Seat ${seat} has no hand`);
  return hand;
}

/** The last one alive in the city, and so anyone playing alone, takes no cards from bites. */
export function bitesInfect(position: Position): boolean {
  return livingPlayers(position).length > 1;
}

export function receiveCards(
  state: State,
  player: Player,
  cards: readonly Infection[],
  from: Seat | null,
  referee: Referee<Event>,
): void {
  if (cards.length === 0) return;
  handOf(state, player.seat).push(...cards);
  player.cards += cards.length;
  referee.tell({ kind: 'cards-taken', seat: player.seat, count: cards.length, from });
  referee.tell({ kind: 'card-seen', cards: [...cards] }, [player.seat]);
}

export function drawInfection(state: State, player: Player, count: number, referee: Referee<Event>): void {
  const deck = state.piles.infection;
  if (count === 0 || pileSize(deck) === 0) return;
  receiveCards(state, player, referee.chance.drawMany(deck, count, [player.seat]), null, referee);
}

export function addZombie(position: Position, cell: Cell, stays: boolean, body: Seat | null = null): Zombie {
  let id = 1;
  while (position.zombies.some((zombie) => zombie.id === id)) id += 1;
  const zombie = { id, cell, from: null, active: position.round, stays, body };
  position.zombies.push(zombie);
  return zombie;
}

export function killZombie(position: Position, id: number): void {
  const zombie = position.zombies.find((zombie) => zombie.id === id);
  position.zombies = position.zombies.filter((other) => other !== zombie);
  if (typeof zombie?.body !== 'number') return;
  Object.assign(playerOf(position, zombie.body), { status: 'dead', cell: zombie.cell, trail: [] });
}

/** The undead cannot be in a vehicle, so one who joins them there tumbles out. */
export function tumbleOut(pack: Pack, position: Position, player: Player): void {
  if (vehicleAt(pack, player.cell)) player.cell = nearestFreeCell(pack, position, player.cell);
}

export function loseEscort(pack: Pack, state: State, { seat }: Player): void {
  if (isEscort(pack, state.position, seat)) state.agenda.unshift({ kind: 'heir', seat });
}

/** Call once a wound and any cards that came with it are dealt. */
export function dieIfSpent(pack: Pack, state: State, player: Player, referee: Referee<Event>): void {
  if (player.health > 0) return;
  const { position } = state;
  const cards = player.status === 'living' ? handOf(state, player.seat).splice(0) : null;
  if (cards) {
    referee.chance.reveal(cards, 'all');
    state.discards.infection.push(...cards);
    player.cards = 0;
    loseEscort(pack, state, player);
  }
  const rises = cards?.includes('infected') ?? false;
  player.status = rises ? 'risen' : 'dead';
  if (rises) {
    tumbleOut(pack, position, player);
    addZombie(position, player.cell, true, player.seat);
  }
  referee.tell({ kind: 'died', seat: player.seat, cell: player.cell, cards, rises });
}

/** What a zombie's roll does beyond the wound itself. */
export function afterBite(
  pack: Pack,
  state: State,
  player: Player,
  roll: number,
  referee: Referee<Event>,
): void {
  if (roll >= BITE_INFECTS && bitesInfect(state.position)) drawInfection(state, player, 1, referee);
  dieIfSpent(pack, state, player, referee);
}
