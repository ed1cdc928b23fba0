import { at, cut, pileSize, putUnder, type Referee } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack } from '../pack/index.ts';
import type { Position, State } from '../state.ts';
import { zombiesOf } from './seating.ts';

export const HORDE_CARDS = 2;
const CARDS_DEALT = 2;

export function zombieDeckSize(pack: Pack, players: number, pace: string | undefined): number {
  const { printed, quick, chat } = pack.zombieDeck;
  const { perPlayer, extra } = pace === 'quick' ? quick : printed;
  const size = perPlayer * players + extra;
  return pace === 'chat' ? Math.min(size, chat?.[players - 1] ?? size) : size;
}

/** After this one, if nobody else is bitten. */
export function roundsLeft(position: Position): number {
  const inDeck = Math.ceil(position.cardsLeft / (HORDE_CARDS + zombiesOf(position).length));
  return Math.min(inDeck, (position.lastRound ?? Infinity) - position.round);
}

/** Whether any of this round's zombie cards is a player's pick, which the odds cannot allow for. */
export function facesPicks(position: Position): boolean {
  return position.threat > HORDE_CARDS;
}

export function playHorde(state: State): void {
  const { position, zombieDeck } = state;
  position.threat = Math.min(pileSize(zombieDeck), HORDE_CARDS + zombiesOf(position).length);
  position.cardsLeft = position.round === position.lastRound ? 0 : pileSize(zombieDeck) - position.threat;
  state.horde = cut(zombieDeck, HORDE_CARDS);
}

/**
 * Deals to the zombie players who have yet to draw, and says whether any is now choosing. They choose at
 * the same time, but for one who would draw another's reject from the last of the deck: that one waits.
 * Rejects go under in drawing order, whoever answered first. Unless one is needed, they stay in hand until the
 * last player has chosen, so that their owners can change their minds.
 */
export function dealToZombies(state: State, referee: Referee<Event>): boolean {
  const { position, zombieDeck } = state;
  const zombies = zombiesOf(position);
  const stages = zombies.map((seat) => at(position.players, seat).stage);
  if (stages.includes('choosing')) return true;
  if (!stages.includes('waiting') && position.players.some(({ stage }) => stage === 'choosing')) return false;
  for (const seat of zombies) {
    for (const reject of at(state.secrets, seat).dealt.splice(0)) putUnder(zombieDeck, reject);
  }

  let choosing = false;
  for (const seat of zombies) {
    const player = at(position.players, seat);
    if (player.stage !== 'waiting') continue;
    if (choosing && pileSize(zombieDeck) < CARDS_DEALT) break;
    const cards = referee.chance.drawMany(zombieDeck, CARDS_DEALT, [seat]);
    choosing = cards.length === CARDS_DEALT;
    player.stage = choosing ? 'choosing' : 'done';
    at(state.secrets, seat)[choosing ? 'dealt' : 'laid'].push(...cards);
    if (cards.length > 0) referee.tell({ kind: 'dealt', seat, cards }, [seat]);
    if (cards.length === 1) referee.tell({ kind: 'laid', seat });
  }
  return choosing;
}
