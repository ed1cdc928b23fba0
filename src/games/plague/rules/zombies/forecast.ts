import { sumOf } from '../../../../engine/index.ts';
import type { Pack } from '../../pack/index.ts';
import type { Human, Position } from '../../state.ts';
import { oncePerView } from '../../view.ts';
import { humanCalled, isAlive, isConscious } from '../figures.ts';
import { harm, nextVictim, rollNeeded } from './advancing.ts';
import { marchesIn, type March } from './march.ts';

/** What an advance may do to one human. The chances run from 0 to 1, and count attacks that pass to them. */
export interface Prospect {
  readonly human: Human;
  /** The marches that end in attacks on them, unless they die first. */
  readonly attackers: readonly March[];
  readonly attacks: number;
  readonly wounded: number;
  readonly knockedOut: number;
  readonly dead: number;
}

/** One way in which the attacks so far may have gone. */
interface Branch {
  readonly position: Position;
  readonly chance: number;
}

const UNTOLD = { tell: (): void => undefined };

/** A copy of all that an attack can change. */
function forked(position: Position): Position {
  return {
    ...position,
    humans: position.humans.map((human) => ({ ...human, items: [] })),
    zombies: position.zombies.map((zombie) => ({ ...zombie })),
  };
}

function afterAttack(pack: Pack, { position, chance }: Branch, march: March): Branch[] {
  const hit = forked(position);
  const human = nextVictim(pack, hit, march);
  if (!human) return [{ position, chance }];
  const needs = rollNeeded(pack, hit, human);
  const odds = needs === 'outright' ? 1 : (7 - needs) / 6;
  harm(pack, hit, march.to, human, UNTOLD);
  return [
    { position: hit, chance: chance * odds },
    ...(odds < 1 ? [{ position, chance: chance * (1 - odds) }] : []),
  ];
}

function merged(branches: readonly Branch[]): Branch[] {
  const alike = new Map<string, Branch>();
  for (const { position, chance } of branches) {
    const key = position.humans.map(({ lives, where, at }) => `${lives}${where}${at}`).join();
    alike.set(key, { position, chance: chance + (alike.get(key)?.chance ?? 0) });
  }
  return [...alike.values()];
}

/** The exact odds for everyone who could come to harm if the zombies advanced now, the worst off first. */
export const forecast = oncePerView((pack: Pack, view): Prospect[] => {
  const marches = marchesIn(pack, view);
  const zombies = marches.map(({ zombie, to }) => ({ ...zombie, at: to }));
  let branches: Branch[] = [{ position: { ...view, zombies }, chance: 1 }];
  for (const march of marches) {
    for (let made = 0; made < march.attacks; made++)
      branches = merged(branches.flatMap((branch) => afterAttack(pack, branch, march)));
  }
  return view.humans
    .filter(isAlive)
    .map((human): Prospect => {
      const chanceThat = (holds: (after: Human) => boolean): number => {
        const some = branches.filter(({ position }) => holds(humanCalled(position, human.id) ?? human));
        // A sum of all the chances may fall a hair short of 1.
        return some.length === branches.length ? 1 : sumOf(some, ({ chance }) => chance);
      };
      const attackers = marches.filter(({ victim }) => victim?.id === human.id);
      return {
        human,
        attackers,
        attacks: sumOf(attackers, ({ attacks }) => attacks),
        wounded: chanceThat(({ lives }) => lives < human.lives),
        knockedOut: chanceThat((after) => isConscious(human) && !isConscious(after)),
        dead: chanceThat((after) => !isAlive(after)),
      };
    })
    .filter(({ wounded, dead }) => wounded + dead > 0)
    .sort((a, b) => b.dead - a.dead || b.knockedOut - a.knockedOut || b.wounded - a.wounded);
});
