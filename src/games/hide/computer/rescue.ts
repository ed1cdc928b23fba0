import type { Pack } from '../pack/index.ts';
import { roundsLeft } from '../rules/horde.ts';
import { rescueOf } from '../rules/loot.ts';
import { survivorsOf } from '../rules/seating.ts';
import { starsAt } from '../rules/winning.ts';
import { seated, type View } from '../view.ts';

/** The loot cards a round that a survivor could hope to gain on a rival. */
const CATCHING_UP = 0.5;

/**
 * Whether a cornered survivor does better as a zombie. With one rival who is too rich to catch, either wins only
 * if that rival is bitten and comes second if not, and a zombie can do more to bring that about. With more rivals
 * a survivor also wins when only the richer fall, and ranks higher.
 */
export function isBetterBitten(pack: Pack, view: View): boolean {
  const { position, lootLeft } = view;
  const { seat } = seated(view);
  const [rival, ...others] = survivorsOf(position).filter((other) => other !== seat);
  const rounds = roundsLeft(position);
  if (rival === undefined || others.length > 0 || rounds === 0) return false;
  if (position.attack?.targets.includes(rival)) return false;
  const behind =
    starsAt(pack, position, rival) - starsAt(pack, position, seat) + pack.loot.card(rescueOf(pack).id).stars;
  return behind > pack.starsPerCard * Math.min(lootLeft, 2 + CATCHING_UP * rounds);
}
