import { at, type Seat } from '../../../engine/index.ts';
import type { SurvivorId } from '../components/survivor-cards.ts';
import { ZOMBIE_CARDS, ZOMBIE_DECK } from '../components/zombie-cards.ts';
import { withBurdens } from '../rules/hand.ts';
import { roundsLeft } from '../rules/horde.ts';
import { noiseAt } from '../rules/noise.ts';
import { bittenChance, flipsWithBar } from '../rules/odds.ts';
import { survivorsOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import { starsAt } from '../rules/winning.ts';
import type { Position } from '../state.ts';
import { seated, type View } from '../view.ts';

export const HUNTER_SHARE = ZOMBIE_CARDS.hunter.copies / ZOMBIE_DECK.length;

/** Roughly how often a survivor's play makes at least 0, 1, 2… noise. */
const AT_LEAST = [1, 0.85, 0.65, 0.42, 0.24, 0.11, 0.04];
const STARS_PER_LOOT = 1.2;

/** The chance of each number of successes, from none upwards, among independent tries. */
function successes(chances: readonly number[]): number[] {
  return chances.reduce(
    (sofar, chance) =>
      [...sofar, 0].map((share, count) => share * (1 - chance) + (sofar[count - 1] ?? 0) * chance),
    [1],
  );
}

/** A survivor is attacked when there are at least as many Hunters as survivors ahead of them in noise. */
function attackedChance(position: Position, seat: Seat, noise: number): number {
  const survivors = survivorsOf(position);
  const ahead = survivors
    .filter((other) => other !== seat)
    .map((other) => {
      const needed = survivors.indexOf(other) < survivors.indexOf(seat) ? noise : noise + 1;
      const shown = at(position.players, other).played.length > 0;
      return shown ? Number(noiseAt(position, other) >= needed) : (AT_LEAST[needed] ?? 0);
    });
  const hunters = successes(Array.from({ length: position.threat }, () => HUNTER_SHARE));
  return successes(ahead).reduce(
    (sum, share, rank) => sum + share * hunters.slice(rank).reduce((enough, more) => enough + more, 0),
    0,
  );
}

/** The chance of out-scoring the survivors left: a lead counts for more as the rounds run out. */
function leadChance(position: Position, seat: Seat, gain: number): number {
  const rivals = survivorsOf(position).filter((other) => other !== seat);
  const doubt = 1.5 + 1.5 * Math.sqrt(roundsLeft(position));
  const fall = Math.min(0.6, 0.06 * (1 + roundsLeft(position)));
  return rivals.reduce((chance, rival) => {
    const lead = starsAt(position, seat) + gain - starsAt(position, rival);
    return chance * (fall + (1 - fall) / (1 + Math.exp(-lead / doubt)));
  }, 1);
}

/** An estimate of the chance to win after this play: live through it, keep good cards, and be the richest. */
export function worthOfPlay(view: View, pick: readonly SurvivorId[]): number {
  const { position } = view;
  const { seat, hand, player } = seated(view);
  const { hide, flips, noise, loot } = stanceOf(withBurdens(pick, hand), player.loot);
  const danger = bittenChance({ hide, flips: flipsWithBar(flips, player.loot), unknown: position.threat });
  const laterAttacks = Math.min(roundsLeft(position), 2) / (survivorsOf(position).length + 1);
  const alive = (1 - danger * attackedChance(position, seat, noise)) * (1 - danger) ** laterAttacks;
  return alive * leadChance(position, seat, Math.min(loot, view.lootLeft) * STARS_PER_LOOT);
}
