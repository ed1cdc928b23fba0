import { percent } from '../../../engine/index.ts';
import { ROADS, space } from '../components/map.ts';
import { forecast } from '../forecast/index.ts';
import { fatalLastMove } from '../forecast/last-action.ts';
import { t } from '../locales/index.ts';
import { zedsOn } from '../rules/pieces.ts';
import { inActionPhase } from '../rules/turn/agenda.ts';
import type { Position, Stride } from '../state.ts';
import type { View } from '../view.ts';
import { codeOf, roadName, shortOf } from './names.ts';

/** The trials give a chance to about this much, and anything less is called slight. */
const GRAIN = 0.05;

function warning(position: Position, breaches: readonly Stride[], chance: number): string | undefined {
  const roads = ROADS.filter((road) => breaches.some(({ from }) => space(from).road === road));
  const or = roads.flatMap((road) =>
    zedsOn(position, road)
      .filter((zed) => breaches.some(({ id }) => id === zed.id))
      .slice(0, 1)
      .map(({ at }) => codeOf(at)),
  );
  if (or.length === 0) return roads[0] && t('danger-rising', { road: roadName(roads[0]) });
  const threat = { spaces: { or }, ordering: inActionPhase(position) };
  if (chance < GRAIN) return t('danger-slight', threat);
  // Trials cannot show that a loss is certain.
  const rounded = Math.min(1 - GRAIN, Math.round(chance / GRAIN) * GRAIN);
  return t('danger-likely', { ...threat, chance: percent(rounded) });
}

/** Every warning rests on a trial that was lost under the real rules, so none is of something that cannot happen. */
export function danger(view: View): string | undefined {
  const { position } = view;
  if (position.result || position.events.length === 0) return undefined;
  const { chance, breaches } = forecast(view);
  if (breaches.length > 0) return warning(position, breaches, chance);
  const route = fatalLastMove(position);
  return (
    route &&
    t('danger-last-move', { unit: shortOf(route.unit.id), from: codeOf(route.unit.at), to: codeOf(route.to) })
  );
}
