import type { Baseline } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { shownRisk, stanceAfter } from '../rules/risk.ts';
import type { View } from '../view.ts';
import { playingBy } from './strategy.ts';

/** What a button and its menu entry say of a pair. `risk` is a percentage. */
type Figures = Readonly<Record<'loot' | 'risk' | 'noise', number>>;

/** Small enough only to settle ties. */
const THEN = 0.001;

export function baselines(pack: Pack): Record<string, Baseline<View>> {
  const by = (summary: string, worth: (figures: Figures) => number): Baseline<View> => ({
    summary,
    play: playingBy(pack, (view, pick) => {
      const stance = stanceAfter(pack, view, pick);
      const loot = Math.min(stance.loot, view.lootLeft);
      return worth({ loot, risk: 100 * shownRisk(pack, view, stance), noise: stance.noise });
    }),
  });
  return {
    'loot-less-risk': by('loot minus a tenth of the shown risk', ({ loot, risk }) => loot - risk / 10),
    greedy: by('the most loot', ({ loot, risk }) => loot - THEN * risk),
    safest: by('the lowest shown risk', ({ loot, risk }) => THEN * loot - risk),
    quietest: by('the least noise', ({ noise, risk }) => -noise - THEN * risk),
    turncoat: by('the highest shown risk, to join the horde early', ({ noise, risk }) => risk + THEN * noise),
  };
}
