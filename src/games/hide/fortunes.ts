import { at, type Seat } from '../../engine/index.ts';
import type { Event } from './events.ts';
import type { Pack, ZombieId } from './pack/index.ts';
import { byRound, lootDrawn, only } from './rounds.ts';
import { rescueOf, starsOf } from './rules/loot.ts';
import type { Attack, Strike } from './state.ts';

/** How one round went for one seat. */
export interface Fortune {
  /** Held when the round ended, or when they were bitten. None for a zombie. */
  readonly stars: number;
  /** How the attack ended for them, any rescue included. */
  readonly strike?: Strike;
  readonly attack: Attack;
  /** The card that they laid in secret as a zombie, which that round's attack revealed. */
  readonly laid?: ZombieId;
}

function strikeAt(round: readonly Event[], seat: Seat): Strike | undefined {
  const strike = only(round, 'strike').find((event) => event.strike.seat === seat)?.strike;
  if (strike?.verdict !== 'cornered' || !strike.fight) return strike;
  const ate = only(round, 'ate').find((event) => event.seat === seat);
  return {
    ...strike,
    fight: { ...strike.fight, bar: ate?.flips ?? [] },
    verdict: ate?.saved ? 'survived' : 'bitten',
  };
}

/** A seat's fortune in each round, from every event of a finished game. */
export function fortunesOf(pack: Pack, events: readonly Event[], seat: Seat): Fortune[] {
  const [setUp = [], ...rounds] = byRound(events);
  const flipped = only(setUp, 'first').flatMap((event) => (event.seat === seat ? [event.card] : []));
  let stars = starsOf(pack, [...flipped, ...lootDrawn(setUp, seat)]);
  return rounds.map((round, index) => {
    const { cards, targets } = at(only(round, 'attack'), 0);
    const strike = strikeAt(round, seat);
    const verdict = strike?.verdict;
    if (only(round, 'ate').some((event) => event.seat === seat)) stars -= starsOf(pack, [rescueOf(pack).id]);
    if (verdict !== 'bitten') stars += starsOf(pack, lootDrawn(round, seat));
    const attack = { round: index + 1, cards, targets, strikes: strike ? [strike] : [] };
    const fortune = { stars, strike, attack, laid: cards.find(({ by }) => by === seat)?.card };
    if (verdict === 'bitten') stars = 0;
    return fortune;
  });
}
