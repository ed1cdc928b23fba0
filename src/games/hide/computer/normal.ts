import { at, type Seat } from '../../../engine/index.ts';
import type { Pack, SurvivorId } from '../pack/index.ts';
import { withBurdens } from '../rules/hand.ts';
import { roundsLeft } from '../rules/horde.ts';
import { noiseAt } from '../rules/noise.ts';
import { bittenChance, flipsWithRescue } from '../rules/odds.ts';
import { survivorsOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import { starsAt } from '../rules/winning.ts';
import type { Position } from '../state.ts';
import { seated, type View } from '../view.ts';
import { reachedChance } from './targets.ts';

/** Roughly how often a survivor's play makes at least 0, 1, 2… noise. */
const AT_LEAST = [1, 0.85, 0.65, 0.42, 0.24, 0.11, 0.04];

function attackedChance(pack: Pack, position: Position, seat: Seat, noise: number): number {
  const survivors = survivorsOf(position);
  const ahead = survivors
    .filter((other) => other !== seat)
    .map((other) => {
      const needed = survivors.indexOf(other) < survivors.indexOf(seat) ? noise : noise + 1;
      const shown = at(position.players, other).played.length > 0;
      return shown ? Number(noiseAt(pack, position, other) >= needed) : (AT_LEAST[needed] ?? 0);
    });
  return reachedChance(pack, position.threat, ahead);
}

/** The chance of out-scoring the survivors left: a lead counts for more as the rounds run out. */
function leadChance(pack: Pack, position: Position, seat: Seat, gain: number): number {
  const rivals = survivorsOf(position).filter((other) => other !== seat);
  const doubt = 1.5 + 1.5 * Math.sqrt(roundsLeft(position));
  const fall = Math.min(0.6, 0.06 * (1 + roundsLeft(position)));
  return rivals.reduce((chance, rival) => {
    const lead = starsAt(pack, position, seat) + gain - starsAt(pack, position, rival);
    return chance * (fall + (1 - fall) / (1 + Math.exp(-lead / doubt)));
  }, 1);
}

/** An estimate of the chance to win after this play: live through it, keep good cards, and be the richest. */
export function worthOfPlay(pack: Pack, view: View, pick: readonly SurvivorId[]): number {
  const { position } = view;
  const { seat, hand, player } = seated(view);
  const { hide, flips, noise, loot } = stanceOf(pack, withBurdens(pack, pick, hand), player.loot);
  const danger = bittenChance(pack, {
    hide,
    flips: flipsWithRescue(pack, flips, player.loot),
    unknown: position.threat,
  });
  const laterAttacks = Math.min(roundsLeft(position), 2) / (survivorsOf(position).length + 1);
  const alive = (1 - danger * attackedChance(pack, position, seat, noise)) * (1 - danger) ** laterAttacks;
  return alive * leadChance(pack, position, seat, Math.min(loot, view.lootLeft) * pack.starsPerCard);
}
