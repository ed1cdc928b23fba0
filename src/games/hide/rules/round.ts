import { at, pileSize, stackOn, type Referee, type Seat, type Wait } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack, SurvivorId } from '../pack/index.ts';
import type { Position, State } from '../state.ts';
import { clearUp } from './aftermath.ts';
import { cornered, flipZombieCards, pressAttack } from './attack.ts';
import { discard, drawCards, handOf, without } from './hand.ts';
import { dealToZombies, playHorde } from './horde.ts';
import { noiseAt, takesTarget } from './noise.ts';
import { isZombie, passFirstCard, survivorsOf } from './seating.ts';

/** Whether to eat. Stored matches and standing orders know it by this key, whatever a pack calls its rescue. */
export const RESCUE = 'protein-bar';

export type Question = 'play' | 'keep' | typeof RESCUE;

export function questionFor(position: Position, seat: Seat): Question | undefined {
  const player = at(position.players, seat);
  if (player.stage === 'choosing') return isZombie(player) ? 'keep' : 'play';
  return cornered(position)?.seat === seat ? RESCUE : undefined;
}

export function waitsOf(position: Position): Wait[] {
  const waits: Wait[] = [];
  for (let seat = 0; seat < position.players.length; seat++) {
    const question = questionFor(position, seat);
    if (question) waits.push({ seat, question });
  }
  return waits;
}

export function playFaceUp(
  pack: Pack,
  state: State,
  seat: Seat,
  cards: SurvivorId[],
  referee: Referee<Event>,
): void {
  const { position } = state;
  const player = at(position.players, seat);
  referee.chance.reveal(cards, 'all');
  discard(state, without(handOf(pack, state, seat), cards));
  at(state.secrets, seat).drawn = [];
  player.kept = [];
  player.played = cards;
  const noise = noiseAt(pack, position, seat);
  const target = takesTarget(pack, position, seat, noise);
  if (target) position.target = seat;
  referee.tell({ kind: 'played', seat, cards: [...cards], noise, target });
  referee.endTurn();
}

export function beginRound(pack: Pack, state: State, referee: Referee<Event>): void {
  const { position } = state;
  position.round += 1;
  position.target = position.first;
  for (const player of position.players) player.stage = 'waiting';
  playHorde(state);
  referee.tell({
    kind: 'round',
    round: position.round,
    threat: position.threat,
    last: position.cardsLeft === 0,
  });
  carryOn(pack, state, referee);
}

/** Runs the round up to its next choice. */
export function carryOn(pack: Pack, state: State, referee: Referee<Event>): void {
  const { position } = state;
  if (dealToZombies(state, referee) && !position.quick) return;
  const survivors = survivorsOf(position);
  const waiting = survivors.filter((seat) => at(position.players, seat).stage === 'waiting');
  for (const seat of position.quick ? waiting : waiting.slice(0, 1)) {
    at(position.players, seat).stage = 'choosing';
    drawCards(state, seat, referee);
  }
  if (position.players.some(({ stage }) => stage === 'choosing')) return;

  if (position.quick) {
    for (const seat of survivors)
      playFaceUp(pack, state, seat, at(state.secrets, seat).chosen.splice(0), referee);
  }
  position.attack = flipZombieCards(pack, state, referee);
  finishRound(pack, state, referee);
}

/** Runs the attack on from where it stands, and then starts the next round or ends the game. */
export function finishRound(pack: Pack, state: State, referee: Referee<Event>): void {
  const { position } = state;
  if (!position.attack) throw new Error('The zombies have not attacked yet.');
  referee.endTurn();
  pressAttack(pack, position, position.attack, referee);
  if (cornered(position)) return;
  clearUp(pack, state, position.attack, referee);
  if (position.cardsLeft > 0 && survivorsOf(position).length > 0) {
    passFirstCard(position);
    beginRound(pack, state, referee);
    return;
  }
  position.over = true;
  stackOn(state.boxed, state.zombieDeck);
  position.unplayed = referee.chance.drawMany(state.boxed, pileSize(state.boxed), 'all');
}
