import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { figuresOf, isAlive } from '../rules/figures.ts';
import type { View } from '../view.ts';
import { cardText, itemTitle } from './cards.ts';
import { belongings, condition, goalsSummary, pendingText } from './position.ts';

export function hand(view: View): string {
  if (view.viewer === view.zombieSeat) {
    const lead = t('hand-horde', { zombies: view.zombies.length, goals: goalsSummary(view) });
    return [lead, ...pendingText(view)].join('\n');
  }
  const mine = figuresOf(view, view.viewer);
  const items = [...new Set(mine.flatMap((human) => human.items))];
  return [
    ...mine.map((human) => {
      const lead = { who: nameOf(human), condition: condition(view, human) };
      return isAlive(human)
        ? t('hand-human', { ...lead, items: belongings(view, human) })
        : t('hand-dead', lead);
    }),
    ...items.map((item) => t('hand-item', { title: itemTitle(view, item), text: cardText(item) })),
  ].join('\n');
}
