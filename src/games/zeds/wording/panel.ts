import type { Message } from '../../../engine/index.ts';
import { RESEARCH } from '../components/tables.ts';
import { t } from '../locales/index.ts';
import { freeAction } from '../rules/actions/action.ts';
import { activeUnits, currentEvent, hasAntidote, hasSuperWeapon, heroWith } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { modifierText } from './cards.ts';
import { slightRisk } from './danger.ts';
import { lines, sentences } from './joins.ts';
import { cardTitle, nameOf, placeOf, shortOf } from './names.ts';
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

/** Who has a free Action, for each ability that gives one. */
function freeUnits(position: Position): { ability: 'initiative' | 'leadership'; names: Message[] }[] {
  return (['initiative', 'leadership'] as const)
    .map((ability) => ({
      ability,
      names: activeUnits(position)
        .filter((unit) => freeAction(position, unit) === ability)
        .map(({ id }) => shortOf(id)),
    }))
    .filter(({ names }) => names.length > 0);
}

/** Each free Action, and where it comes from. */
export function freeActionsText(position: Position): string | false {
  const free = freeUnits(position).flatMap(({ ability, names }) => {
    const hero = heroWith(position, ability);
    return hero ? [t(`panel-free.${ability}`, { units: { or: names }, leader: shortOf(hero.id) })] : [];
  });
  return free.length > 0 && t('panel-free', { units: free.join('; ') });
}

function allowanceText(position: Position): string {
  const { actions } = position;
  const free = freeUnits(position).map(({ names }) =>
    names.length > 2 ? t('panel-free.crowd') : t('panel-free.some', { units: { or: names } }),
  );
  return sentences(
    actions === 0 && currentEvent(position)?.actions === 0
      ? t('panel-actions.none')
      : t('panel-actions', { actions }),
    free.length > 0 && t('panel-free.prompt', { units: free.join('; ') }),
  );
}

export function prompt(view: View): string {
  const { position } = view;
  const step = position.agenda.at(-1);
  if (!step) return t(position.result === 'won' ? 'panel-won' : 'panel-lost');
  return lines(
    slightRisk(view),
    step.kind === 'actions' ? allowanceText(position) : questionText(position, step),
  );
}
