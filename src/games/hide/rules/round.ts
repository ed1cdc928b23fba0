import { at, pileSize, stackOn, type Referee, type Seat, type Wait } from '../../../engine/index.ts';
import type { SurvivorId } from '../components/survivor-cards.ts';
import type { Event } from '../events.ts';
import type { State, Table } from '../state.ts';
import { clearUp } from './aftermath.ts';
import { cornered, flipZombieCards, pressAttack } from './attack.ts';
import { discard, drawCards, handOf, without } from './hand.ts';
import { dealToZombies, playHorde } from './horde.ts';
import { noiseAt, takesTarget } from './noise.ts';
import { isZombie, passFirstCard, survivorsOf } from './seating.ts';

export type Question = 'play' | 'keep' | 'protein-bar';

export function questionFor(table: Table, seat: Seat): Question | undefined {
  const player = at(table.players, seat);
  if (player.stage === 'choosing') return isZombie(player) ? 'keep' : 'play';
  return cornered(table)?.seat === seat ? 'protein-bar' : undefined;
}

export function waitsOf(table: Table): Wait[] {
  const waits: Wait[] = [];
  for (let seat = 0; seat < table.players.length; seat++) {
    const question = questionFor(table, seat);
    if (question) waits.push({ seat, question });
  }
  return waits;
}

export function playFaceUp(state: State, seat: Seat, cards: SurvivorId[], referee: Referee<Event>): void {
  const { table } = state;
  const player = at(table.players, seat);
  referee.chance.reveal(cards, 'all');
  discard(state, without(handOf(state, seat), cards));
  at(state.secrets, seat).drawn = [];
  player.kept = [];
  player.played = cards;
  const noise = noiseAt(table, seat);
  const target = takesTarget(table, seat, noise);
  if (target) table.target = seat;
  referee.tell({ kind: 'played', seat, cards: [...cards], noise, target });
  referee.endTurn();
}

export function beginRound(state: State, referee: Referee<Event>): void {
  const { table } = state;
  table.round += 1;
  table.target = table.first;
  for (const player of table.players) player.stage = 'waiting';
  playHorde(state);
  referee.tell({ kind: 'round', round: table.round, threat: table.threat, last: table.cardsLeft === 0 });
  carryOn(state, referee);
}

/** Runs the round up to its next choice. */
export function carryOn(state: State, referee: Referee<Event>): void {
  const { table } = state;
  if (dealToZombies(state, referee) && !table.quick) return;
  const survivors = survivorsOf(table);
  const waiting = survivors.filter((seat) => at(table.players, seat).stage === 'waiting');
  for (const seat of table.quick ? waiting : waiting.slice(0, 1)) {
    at(table.players, seat).stage = 'choosing';
    drawCards(state, seat, referee);
  }
  if (table.players.some(({ stage }) => stage === 'choosing')) return;

  if (table.quick) {
    for (const seat of survivors) playFaceUp(state, seat, at(state.secrets, seat).plan.splice(0), referee);
  }
  table.attack = flipZombieCards(state, referee);
  finishRound(state, referee);
}

/** Runs the attack on from where it stands, and then starts the next round or ends the game. */
export function finishRound(state: State, referee: Referee<Event>): void {
  const { table } = state;
  if (!table.attack) throw new Error('The zombies have not attacked yet.');
  referee.endTurn();
  pressAttack(table, table.attack, referee);
  if (cornered(table)) return;
  clearUp(state, table.attack, referee);
  if (table.cardsLeft > 0 && survivorsOf(table).length > 0) {
    passFirstCard(table);
    beginRound(state, referee);
    return;
  }
  table.over = true;
  stackOn(state.boxed, state.zombieDeck);
  table.unplayed = referee.chance.drawMany(state.boxed, pileSize(state.boxed), 'all');
}
