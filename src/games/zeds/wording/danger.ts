import { percent, type Offer } from '../../../engine/index.ts';
import { ROADS, space } from '../components/map.ts';
import { forecast } from '../forecast/index.ts';
import { fatalLastMoves } from '../forecast/last-action.ts';
import { t } from '../locales/index.ts';
import { zedsOn } from '../rules/pieces.ts';
import { inActionPhase } from '../rules/turn/agenda.ts';
import type { View } from '../view.ts';
import { sentences } from './joins.ts';
import { codeOf, roadName } from './names.ts';

/** The trials give a chance to about this much, and anything less is called slight. */
const GRAIN = 0.05;

/** Every warning rests on a trial that was lost under the real rules, so none is of something that cannot happen. */
function warning(view: View, grade: 'slight' | 'likely'): string | undefined {
  const { position } = view;
  if (position.result || position.events.length === 0) return undefined;
  const { chance, breaches } = forecast(view);
  if (grade !== (chance < GRAIN ? 'slight' : 'likely')) return undefined;
  const roads = ROADS.filter((road) => breaches.some(({ from }) => space(from).road === road));
  const or = roads.flatMap((road) =>
    zedsOn(position, road)
      .filter((zed) => breaches.some(({ id }) => id === zed.id))
      .slice(0, 1)
      .map(({ at }) => codeOf(at)),
  );
  if (or.length === 0) return roads[0] && t(`danger-${grade}.rising`, { road: roadName(roads[0]) });
  if (grade === 'slight') return t('danger-slight', { spaces: { or } });
  // Trials cannot show that a loss is certain.
  const rounded = Math.min(1 - GRAIN, Math.round(chance / GRAIN) * GRAIN);
  return t('danger-likely', { spaces: { or }, ordering: inActionPhase(position), chance: percent(rounded) });
}

export const danger = (view: View): string | undefined => warning(view, 'likely');

/** A way to lose that is too unlikely to raise the alarm. */
export const slightRisk = (view: View): string | undefined => warning(view, 'slight');

/** Asks for a second tap on a move that would itself make a loss possible. */
export function withLastMoveWarning(view: View, text: string, offer: Offer): Offer {
  if (!fatalLastMoves(view).includes(text)) return offer;
  return { ...offer, confirm: sentences(offer.confirm, t('danger-last-move')) };
}
