import { TRAITS } from '../components/counters.ts';
import { ROADS, space, spacesOf, type Road, type SpaceId } from '../components/map.ts';
import { RESEARCH } from '../components/tables.ts';
import { t } from '../locales/index.ts';
import { freeAction } from '../rules/actions/action.ts';
import { heldFor } from '../rules/cards/held-cards.ts';
import {
  activeUnits,
  attackersAt,
  currentEvent,
  hasAntidote,
  hasSuperWeapon,
  heroWith,
  isZed,
  unitAt,
  zedsOn,
} from '../rules/pieces.ts';
import { longestMarch } from '../rules/turn/advance.ts';
import { outbreakRisk } from '../rules/turn/phases.ts';
import type { Position, Unit } from '../state.ts';
import type { View } from '../view.ts';
import { modifierText } from './cards.ts';
import { joined, lines, notes, sentences } from './joins.ts';
import { cardTitle, codeOf, nameOf, placeOf, roadName, shortOf } from './names.ts';
import { holdingOdds } from './odds.ts';
import { questionText } from './questions.ts';

export function heading({ position }: View): string {
  const card = currentEvent(position);
  return card
    ? t('heading', { turn: position.events.length, title: cardTitle(card.id) })
    : t('heading.before');
}

export function stocks(position: Position): string {
  const { supplies, ammo, infection, research } = position;
  const prize = hasAntidote(position) ? 'antidote' : hasSuperWeapon(position) ? 'weapon' : 'none';
  return t('panel-stocks', { supplies, ammo, infection, research, prize });
}

export function inForce({ modifiers, conditions }: Position): string | false {
  const and = [
    ...(['melee', 'gunfire', 'forage', 'science', 'pace'] as const)
      .filter((what) => modifiers[what] !== 0)
      .map((what) => modifierText(what, modifiers[what])),
    ...conditions.map((condition) => t(`condition-${condition}`)),
  ];
  return and.length > 0 && t('panel-in-force', { rules: { and } });
}

export function componentText({ component, research }: Position): string | false {
  if (component.kind === 'lying') return t('panel-component-lying', { place: placeOf(component.at) });
  if (component.kind === 'carried') return t('panel-component-carried', { unit: nameOf(component.by) });
  return component.kind === 'delivered' && research < RESEARCH.eureka && t('panel-component-delivered');
}

/** Units in the Centre look like a last defence, but Zeds who step in win without a fight. */
function threatText(position: Position, at: SpaceId, guard: Unit | undefined): string {
  const mob = attackersAt(position, at);
  const kinds = TRAITS.filter((trait) => mob.some(({ traits }) => traits.includes(trait)));
  const traits = kinds.map((trait) => t(`trait-${trait}`)).join(' ');
  const threat = { zeds: t('front-zeds', { mutated: kinds.length > 0, traits }), space: codeOf(at) };
  if (guard)
    return t('front-guarded', {
      ...threat,
      guard: shortOf(guard.id),
      post: codeOf(guard.at),
      ...holdingOdds(position, guard, mob),
    });
  const { step } = space(at);
  if (step > 1) return t('front-open', { ...threat, close: step <= 3 });
  const card = heldFor(position, 'breach');
  return card ? t('front-last-card', { ...threat, card: cardTitle(card) }) : t('front-last-step', threat);
}

/** The leading Zeds on a road, who will meet them, and whether any could reach the Centre next turn. */
export function front(position: Position, road: Road): { text: string; near: boolean } {
  const zeds = zedsOn(position, road);
  const [lead] = zeds;
  if (!lead) return { text: t('front-clear', { road: roadName(road) }), near: false };
  const { step } = space(lead.at);
  const guard = spacesOf(road)
    .slice(0, step - 1)
    .flatMap((at) => unitAt(position, at) ?? [])
    .at(-1);
  const near = zeds.some((zed) => space(zed.at).step <= longestMarch(zed));
  return { text: notes(threatText(position, lead.at, guard), near && step > 1 && t('front-warning')), near };
}

/** To the nearest tenth, since a stacked deck makes it rough. */
function riskText(position: Position): string | false {
  const tenths = Math.round(outbreakRisk(position) * 10);
  return tenths > 0 && `- ${t('panel-outbreak-risk', { tenths })}`;
}

function allowanceText(position: Position): string {
  const free = (['initiative', 'leadership'] as const).flatMap((ability) => {
    const hero = heroWith(position, ability);
    const names = activeUnits(position)
      .filter((unit) => freeAction(position, unit) === ability)
      .map(({ id }) => shortOf(id));
    if (!hero || names.length === 0) return [];
    return [t(`panel-free.${ability}`, { units: joined('alternatives', names), leader: shortOf(hero.id) })];
  });
  const { actions } = position;
  return sentences(
    actions === 0 && currentEvent(position)?.actions === 0
      ? t('panel-actions.none')
      : t('panel-actions', { actions }),
    free.length > 0 && t('panel-free', { units: free.join('; ') }),
  );
}

export function prompt({ position }: View): string {
  const step = position.agenda.at(-1);
  if (!step) return lines(t(position.result === 'won' ? 'panel-won' : 'panel-lost'), stocks(position));
  if (step.kind === 'hero') return lines(t('panel-goal'), questionText(step));
  if (step.kind !== 'actions') return lines(stocks(position), questionText(step));
  return lines(
    stocks(position),
    ...ROADS.map((road) => front(position, road)).map(({ text, near }) => `- ${near ? '⚠️ ' : ''}${text}`),
    ...position.foes
      .filter((foe) => !isZed(foe))
      .map(({ at }) => `- ${t('panel-raiders', { space: codeOf(at) })}`),
    riskText(position),
    inForce(position),
    componentText(position),
    allowanceText(position),
  );
}
