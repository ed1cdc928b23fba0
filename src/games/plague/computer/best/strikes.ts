import { sumOf } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { message } from '../../locales/index.ts';
import { zombieName } from '../../names.ts';
import type { Pack } from '../../pack/index.ts';
import { bystanders, killChance, targetsOf, type Means } from '../../rules/combat/weapons.ts';
import { zombieWord } from '../../rules/figures.ts';
import { asWeapon } from '../../rules/finds.ts';
import { estateOf } from '../../rules/setting.ts';
import type { Human, Zombie } from '../../state.ts';
import type { View } from '../../view.ts';
import type { Wish } from '../wish.ts';
import { meansOf } from './duties.ts';
import type { Outlook } from './outlook.ts';

export interface Strike extends Wish {
  /** Of one try, in steps of progress. */
  readonly worth: number;
  readonly means: Means;
  /** Nothing else is in reach. */
  readonly isOnly: boolean;
}

/** The best single attack from a cell. It never risks a friend, nor the attacker's last life. */
export function strikeFrom(
  pack: Pack,
  view: View,
  human: Human,
  from: Cell,
  prize: Outlook['prize'],
): Strike | undefined {
  const there = { ...human, at: from };
  let best: { zombie: Zombie; means: Means; worth: number } | undefined;
  const reached = new Set<Zombie>();
  for (const means of human.carrying ? [] : meansOf(pack, view, human)) {
    if (!means.gun && means.weapon && human.lives === 1 && asWeapon(pack, means.weapon).kicksBack) continue;
    const chance = killChance(means, human.aimed);
    for (const zombie of targetsOf(pack, view, there, means)) {
      reached.add(zombie);
      const others = means.gun?.spread ? bystanders(pack, view, there, means, zombie) : undefined;
      if (others?.humans.length) continue;
      const worth = chance * sumOf([zombie, ...(others?.zombies ?? [])], (each) => prize(each, from));
      if (!best || worth > best.worth) best = { zombie, means, worth };
    }
  }
  if (!best) return undefined;
  const { zombie, means, worth } = best;
  const blocks = estateOf(pack, view).car.posts.includes(zombie.at);
  return {
    text: `${means.gun ? 'shoot' : 'attack'} ${human.id} ${zombieWord(zombie)}`,
    why: message(blocks ? 'why-blocker' : 'why-strike', { zombie: zombieName(zombie) }),
    worth,
    means,
    isOnly: reached.size === 1,
  };
}

/**
 * At one target, an aimed attack beats two plain ones with a weapon that needs a 6. With a gun that needs a 5
 * it does as well, for half the risk of running empty.
 */
export function aimedFirst(human: Human, strike: Strike): Wish {
  const { weapon, gun, kills } = strike.means;
  const pays =
    weapon !== null && kills >= (gun ? 5 : 6) && strike.isOnly && human.actions === 2 && !human.aimed;
  return pays ? { text: `aim ${human.id}`, why: message('why-aim') } : strike;
}
