import { t } from '../locales/index.ts';
import { TRAITS } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import { roadOf, space, type Road } from '../pack/map.ts';
import { heldFor } from '../rules/cards/held-cards.ts';
import { attackersAt, unitAt, zedsOn } from '../rules/pieces.ts';
import { outbreakRisk } from '../rules/turn/phases.ts';
import type { Position } from '../state.ts';
import { lines } from './joins.ts';
import { cardTitle, codeOf, roadName, shortOf } from './names.ts';
import { holdingOdds } from './odds.ts';

/** The leading Zeds on a road, and who will meet them. Units in the Centre do not: Zeds who step in have won. */
export function front(pack: Pack, position: Position, road: Road): string {
  const [lead] = zedsOn(pack, position, road);
  if (!lead) return t('front-clear', { road: roadName(pack, road) });
  const { step } = space(pack, lead.at);
  const mob = attackersAt(pack, position, lead.at);
  const kinds = TRAITS.filter((trait) => mob.some(({ traits }) => traits.includes(trait)));
  const traits = kinds.map((trait) => t(`trait-${trait}`)).join(' ');
  const threat = {
    zeds: t('front-zeds', { mutated: kinds.length > 0, traits }),
    space: codeOf(pack, lead.at),
  };
  const guard = roadOf(pack, road)
    .spaces.slice(0, step - 1)
    .flatMap((at) => unitAt(position, at) ?? [])
    .at(-1);
  if (!guard)
    return step > 1 ? t('front-open', { ...threat, close: step <= 3 }) : t('front-last-step', threat);
  return t('front-guarded', {
    ...threat,
    guard: shortOf(pack, guard.id),
    post: codeOf(pack, guard.at),
    ...holdingOdds(pack, position, guard, mob),
  });
}

/** The odds on each road, and of an Outbreak to the nearest tenth, since a stacked deck makes that rough. */
export function outlook(pack: Pack, position: Position): string {
  const tenths = Math.round(outbreakRisk(pack, position) * 10);
  const card = heldFor(pack, position, 'breach');
  return lines(
    ...pack.roads.map((road) => `- ${front(pack, position, road)}`),
    tenths > 0 && `- ${t('panel-outbreak-risk', { tenths })}`,
    card && t('front-last-card', { card: cardTitle(pack, card) }),
  );
}
