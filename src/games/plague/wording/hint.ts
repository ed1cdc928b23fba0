import { zombieWishes } from '../computer/zombies.ts';
import { t } from '../locales/index.ts';
import { zombieCalled, zombieWord } from '../rules/figures.ts';
import { pickedZombie } from '../rules/zombies/goals.ts';
import type { View } from '../view.ts';
import type { Pack } from '../pack/index.ts';

/** The computer picks a zombie and then orders it. A player is shown both at once. */
export function hint(pack: Pack, view: View, chosen: string): { move: string; reason: string } | undefined {
  const [verb, subject] = chosen.split(' ');
  if (verb !== 'pick' && verb !== 'order') return undefined;
  const zombie = verb === 'pick' ? zombieCalled(view, subject) : pickedZombie(view);
  if (!zombie) return undefined;
  const wishes = [...zombieWishes(pack, { ...view, picked: zombie.number })].map((wish) => wish.split(' '));
  const goal = wishes.find(([wished]) => wished === 'order')?.[1];
  if (goal === undefined) return undefined;
  return { move: `direct ${zombieWord(zombie)} ${goal}`, reason: t('hint-reason', { goal }) };
}
