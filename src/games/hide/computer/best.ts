import { at, sumOf, type Seat } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { roundsLeft } from '../rules/horde.ts';
import { powerOf } from '../rules/loot.ts';
import { bittenChance, flipsWithRescue } from '../rules/odds.ts';
import { survivorsOf } from '../rules/seating.ts';
import { noiseOf, stanceOf, type Stance } from '../rules/stance.ts';
import { biteLoses, starsAt } from '../rules/winning.ts';
import { seated, type View } from '../view.ts';
import { hunterShare, reachedChance } from './targets.ts';
import type { Weights } from './weights.ts';

/** What is known or guessed of one survivor's round. */
interface Survivor {
  readonly seat: Seat;
  /** Whether `noise` is known. */
  readonly shown: boolean;
  readonly noise: number;
  readonly loot: number;
  /** The chance of being bitten if attacked. */
  readonly danger: number;
}

const sigmoid = (value: number): number => 1 / (1 + Math.exp(-value));

/** In order of play, with this stance for the viewer. */
function survivorsWith(pack: Pack, weights: Weights, view: View, own: Stance): Survivor[] {
  const { position } = view;
  let { lootLeft } = view;
  return survivorsOf(position).map((seat) => {
    const { played, kept, loot: gear } = at(position.players, seat);
    const mine = seat === seated(view).seat;
    const shown = mine || played.length > 0;
    const stance = mine ? own : stanceOf(pack, [...played, ...kept], gear);
    const guess = weights.noise + weights.keptNoise * noiseOf(pack, kept, []) - powerOf(pack, gear, 'quiet');
    const loot = Math.min(lootLeft, shown ? stance.loot : weights.rivalLoot);
    lootLeft -= loot;
    const flips = flipsWithRescue(pack, stance.flips, gear);
    const danger = bittenChance(pack, { hide: stance.hide, flips, unknown: position.threat });
    return { seat, shown, noise: shown ? stance.noise : guess, loot, danger };
  });
}

/** Each survivor's chance of being bitten this round. Those who are yet to show share what is left of the attack. */
function risksOf(pack: Pack, threat: number, survivors: readonly Survivor[]): number[] {
  const reached = survivors.map((one, place) => {
    if (!one.shown) return 0;
    const ahead = survivors.flatMap(({ shown, noise }, other) => {
      const margin = noise - one.noise + (other < place ? 0.5 : -0.5);
      if (other === place || (shown && margin < 0)) return [];
      return shown ? 1 : sigmoid(margin);
    });
    return reachedChance(pack, threat, ahead);
  });
  const unseen = survivors.filter(({ shown }) => !shown).length;
  const left = Math.max(0, 1 + threat * hunterShare(pack) - sumOf(reached, (chance) => chance));
  return survivors.map(
    ({ shown, danger }, place) => danger * (shown ? at(reached, place) : Math.min(1, left / unseen)),
  );
}

/**
 * The chance of winning after a play, with a little for staying alive. A player wins if each rival falls or ends poorer, and a bitten player still
 * does if all fall, so someone far behind has little to lose by being loud.
 */
export function prospects(pack: Pack, weights: Weights, view: View, stance: Stance): number {
  const { position } = view;
  const survivors = survivorsWith(pack, weights, view, stance);
  const risks = risksOf(pack, position.threat, survivors);
  const place = survivors.findIndex(({ seat }) => seat === seated(view).seat);
  const [own, risk] = [at(survivors, place), at(risks, place)];
  const rounds = roundsLeft(position);
  const cardsEach = (among: number): number => (rounds * position.threat) / among;
  const lasting = ({ danger }: Survivor, hazard: number, cards: number, among: number): number =>
    Math.exp(-hazard * cardsEach(among) - (danger * Math.min(rounds, cards)) / among);

  const gear = Math.exp(-weights.gear * own.loot);
  const alive = (1 - risk) * lasting(own, weights.hazard, weights.ownCards, survivors.length) ** gear;
  const drawn = sumOf(survivors, ({ loot }) => loot);
  const looting = Math.min(rounds, (view.lootLeft - drawn) / survivors.length);
  const starsOf = ({ seat, loot }: Survivor): number =>
    starsAt(pack, position, seat) + loot * pack.starsPerCard;

  let [richest, hordeWins] = [1, position.players.length > 1 ? 1 : 0];
  survivors.forEach((rival, index) => {
    if (rival === own) return;
    const through = 1 - at(risks, index);
    const lives = through * lasting(rival, weights.hazard, weights.rivalCards, survivors.length);
    // Half a star, because a tie is a win.
    const lead = starsOf(own) - starsOf(rival) + 0.5;
    const swing = weights.swing * pack.starsPerCard * Math.sqrt(0.02 + looting + (own.loot + rival.loot) / 8);
    richest *= 1 - lives * sigmoid(-lead / swing);
    hordeWins *= 1 - through * lasting(rival, weights.hordeHazard, weights.rivalCards, survivors.length - 1);
  });
  const inHorde = 1 - alive - (biteLoses(position) ? risk : 0);
  return alive * (richest + weights.life) + inHorde * hordeWins;
}
