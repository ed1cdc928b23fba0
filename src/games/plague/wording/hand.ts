import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { figuresOf, isAlive } from '../rules/figures.ts';
import type { View } from '../view.ts';
import { cardText, itemTitle } from './cards.ts';
import { belongings, condition, goalsSummary, pendingText } from './position.ts';
import type { Pack } from '../pack/index.ts';

export function hand(pack: Pack, view: View): string {
  if (view.viewer === view.zombieSeat) {
    const lead = t('hand-horde', { zombies: view.zombies.length, goals: goalsSummary(pack, view) });
    return [lead, ...pendingText(pack, view)].join('\n');
  }
  const mine = figuresOf(view, view.viewer);
  const items = [...new Set(mine.flatMap((human) => human.items))];
  return [
    ...mine.map((human) => {
      const lead = { who: nameOf(pack, human), condition: condition(pack, view, human) };
      return isAlive(human)
        ? t('hand-human', { ...lead, items: belongings(pack, view, human) })
        : t('hand-dead', lead);
    }),
    ...items.map((item) =>
      t('hand-item', { title: itemTitle(pack, view, item), text: cardText(pack, item) }),
    ),
  ].join('\n');
}
