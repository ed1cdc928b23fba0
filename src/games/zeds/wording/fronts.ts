import { TRAITS } from '../components/counters.ts';
import { ROADS, space, spacesOf, type Road } from '../components/map.ts';
import { t } from '../locales/index.ts';
import { heldFor } from '../rules/cards/held-cards.ts';
import { attackersAt, unitAt, zedsOn } from '../rules/pieces.ts';
import { outbreakRisk } from '../rules/turn/phases.ts';
import type { Position } from '../state.ts';
import { lines } from './joins.ts';
import { cardTitle, codeOf, roadName, shortOf } from './names.ts';
import { holdingOdds } from './odds.ts';

/** The leading Zeds on a road, and who will meet them. Units in the Centre do not: Zeds who step in have won. */
export function front(position: Position, road: Road): string {
  const [lead] = zedsOn(position, road);
  if (!lead) return t('front-clear', { road: roadName(road) });
  const { step } = space(lead.at);
  const mob = attackersAt(position, lead.at);
  const kinds = TRAITS.filter((trait) => mob.some(({ traits }) => traits.includes(trait)));
  const traits = kinds.map((trait) => t(`trait-${trait}`)).join(' ');
  const threat = { zeds: t('front-zeds', { mutated: kinds.length > 0, traits }), space: codeOf(lead.at) };
  const guard = spacesOf(road)
    .slice(0, step - 1)
    .flatMap((at) => unitAt(position, at) ?? [])
    .at(-1);
  if (!guard)
    return step > 1 ? t('front-open', { ...threat, close: step <= 3 }) : t('front-last-step', threat);
  return t('front-guarded', {
    ...threat,
    guard: shortOf(guard.id),
    post: codeOf(guard.at),
    ...holdingOdds(position, guard, mob),
  });
}

/** The odds on each road, and of an Outbreak to the nearest tenth, since a stacked deck makes that rough. */
export function outlook(position: Position): string {
  const tenths = Math.round(outbreakRisk(position) * 10);
  const card = heldFor(position, 'breach');
  return lines(
    ...ROADS.map((road) => `- ${front(position, road)}`),
    tenths > 0 && `- ${t('panel-outbreak-risk', { tenths })}`,
    card && t('front-last-card', { card: cardTitle(card) }),
  );
}
