import { word } from '../../../engine/index.ts';
import { bestWishes } from '../computer/index.ts';
import type { Pack } from '../pack/index.ts';
import { zombieCalled, zombieWord } from '../rules/figures.ts';
import { pickedZombie } from '../rules/zombies/goals.ts';
import type { View } from '../view.ts';

/** The computer picks a zombie and then orders it. A player is shown both at once. */
export function hint(pack: Pack, view: View, chosen: string): { move: string; reason: string } | undefined {
  const [verb, subject] = chosen.split(' ');
  const zombie =
    verb === 'pick' ? zombieCalled(view, subject) : verb === 'order' ? pickedZombie(view) : undefined;
  const wishes = bestWishes(pack, zombie ? { ...view, picked: zombie.number } : view);
  for (const { text, why } of wishes) {
    if (text === chosen && !zombie) return { move: chosen, reason: word(why) };
    if (zombie && text.startsWith('order '))
      return { move: text.replace('order', `direct ${zombieWord(zombie)}`), reason: word(why) };
  }
  return undefined;
}
