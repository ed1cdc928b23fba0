import { at, pileSize, stackOn, type Referee, type Seat, type Wait } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack, SurvivorId } from '../pack/index.ts';
import type { Position, State } from '../state.ts';
import { clearUp } from './aftermath.ts';
import { cornered, flipZombieCards, pressAttack } from './attack.ts';
import { CARDS_DRAWN, discard, drawCards, handOf, without } from './hand.ts';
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

/**
 * Each survivor gets just the cards that they would draw on their turn. Anyone whose draw would need a reshuffle
 * waits, because it would take in what is discarded before then.
 */
function drawAhead(state: State, referee: Referee<Event>): void {
  for (const seat of survivorsOf(state.position)) {
    if (pileSize(state.survivorDeck) < CARDS_DRAWN) return;
    drawCards(state, seat, referee);
    at(state.position.players, seat).drewAhead = true;
  }
}

/** Someone who has committed their cards plays them, and is not asked. */
function beginTurn(pack: Pack, state: State, seat: Seat, referee: Referee<Event>): void {
  const player = at(state.position.players, seat);
  const committed = at(state.secrets, seat).chosen.splice(0);
  if (!player.drewAhead) drawCards(state, seat, referee);
  delete player.drewAhead;
  player.stage = committed.length > 0 ? 'done' : 'choosing';
  if (committed.length > 0) playFaceUp(pack, state, seat, committed, referee);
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
  if (pack.drawAhead && !position.quick) drawAhead(state, referee);
  carryOn(pack, state, referee);
}

/** Runs the round up to its next choice. */
export function carryOn(pack: Pack, state: State, referee: Referee<Event>): void {
  const { position } = state;
  if (dealToZombies(state, referee) && !position.quick) return;
  const survivors = survivorsOf(position);
  for (const seat of survivors) {
    const player = at(position.players, seat);
    if (player.stage === 'waiting') beginTurn(pack, state, seat, referee);
    if (player.stage === 'choosing' && !position.quick) return;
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
  pressAttack(pack, state, position.attack, referee);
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
