import { percent } from '../../../engine/index.ts';
import { forecast } from '../forecast/index.ts';
import { isFatalLastMove } from '../forecast/last-action.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { space } from '../pack/map.ts';
import { zedsOn } from '../rules/pieces.ts';
import { isChoosingHero } from '../rules/setup.ts';
import { inActionPhase } from '../rules/turn/agenda.ts';
import type { View } from '../view.ts';
import { codeOf, roadName } from './names.ts';

/** The trials give a chance to about this much, and anything less is called slight. */
const GRAIN = 0.05;

/** Every warning rests on a trial that was lost under the real rules, so none is of something that cannot happen. */
function warning(pack: Pack, view: View, grade: 'slight' | 'likely'): string | undefined {
  const { position } = view;
  if (position.result || isChoosingHero(position)) return undefined;
  const { chance, breaches } = forecast(pack, view);
  if (grade !== (chance < GRAIN ? 'slight' : 'likely')) return undefined;
  const roads = pack.roads.filter((road) => breaches.some(({ from }) => space(pack, from).road === road));
  const or = roads.flatMap((road) =>
    zedsOn(pack, position, road)
      .filter((zed) => breaches.some(({ id }) => id === zed.id))
      .slice(0, 1)
      .map(({ at }) => codeOf(pack, at)),
  );
  if (or.length === 0) return roads[0] && t(`danger-${grade}.rising`, { road: roadName(pack, roads[0]) });
  if (grade === 'slight') return t('danger-slight', { spaces: { or } });
  // Trials cannot show that a loss is certain.
  const rounded = Math.min(1 - GRAIN, Math.round(chance / GRAIN) * GRAIN);
  return t('danger-likely', { spaces: { or }, ordering: inActionPhase(position), chance: percent(rounded) });
}

export const danger = (pack: Pack, view: View): string | undefined => warning(pack, view, 'likely');

/** A way to lose that is too unlikely to raise the alarm. */
export const slightRisk = (pack: Pack, view: View): string | undefined => warning(pack, view, 'slight');

/** For a move that would itself make a loss possible. */
export function lastMoveWarning(pack: Pack, view: View, text: string): string | undefined {
  return isFatalLastMove(pack, view, text) ? t('danger-last-move') : undefined;
}
