import type { Text } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { MODIFIERS } from '../pack/effects.ts';
import type { Pack } from '../pack/index.ts';
import { RESEARCH } from '../pack/tables.ts';
import { freeAction } from '../rules/actions/action.ts';
import { activeUnits, currentEvent, hasAntidote, hasSuperWeapon, heroWith } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { modifierText } from './cards.ts';
import { slightRisk } from './danger.ts';
import { lines, sentences } from './joins.ts';
import { cardTitle, holders, nameOf, placeOf, shortOf } from './names.ts';
import { questionText } from './questions.ts';

export function heading(pack: Pack, { position }: View): string {
  const card = currentEvent(pack, position);
  return card
    ? t('heading', { turn: position.events.length, title: cardTitle(pack, card.id) })
    : t('heading.before');
}

export function stocks(position: Position): string {
  const { supplies, ammo, infection, research } = position;
  const prize = hasAntidote(position) ? 'antidote' : hasSuperWeapon(position) ? 'weapon' : 'none';
  return t('panel-stocks', { supplies, ammo, infection, research, prize });
}

export function inForce({ modifiers, conditions }: Position): string | false {
  const and = [
    ...MODIFIERS.filter((what) => modifiers[what] !== 0).map((what) => modifierText(what, modifiers[what])),
    ...conditions.map((condition) => t(`condition-${condition}`)),
  ];
  return and.length > 0 && t('panel-in-force', { rules: { and } });
}

export function componentText(pack: Pack, { component, research }: Position): string | false {
  if (component.kind === 'lying') return t('panel-component-lying', { place: placeOf(pack, component.at) });
  if (component.kind === 'carried') return t('panel-component-carried', { unit: nameOf(pack, component.by) });
  return component.kind === 'delivered' && research < RESEARCH.eureka && t('panel-component-delivered');
}

/** Who has a free Action, for each ability that gives one. */
function freeUnits(
  pack: Pack,
  position: Position,
): { ability: 'initiative' | 'leadership'; names: Text[] }[] {
  return (['initiative', 'leadership'] as const)
    .map((ability) => ({
      ability,
      names: activeUnits(pack, position)
        .filter((unit) => freeAction(pack, position, unit) === ability)
        .map(({ id }) => shortOf(pack, id)),
    }))
    .filter(({ names }) => names.length > 0);
}

/** Each free Action, and where it comes from. */
export function freeActionsText(pack: Pack, position: Position): string | false {
  const free = freeUnits(pack, position).flatMap(({ ability, names }) => {
    const hero = heroWith(pack, position, ability);
    return hero ? [t(`panel-free.${ability}`, { units: { or: names }, leader: shortOf(pack, hero.id) })] : [];
  });
  return free.length > 0 && t('panel-free', { units: free.join('; ') });
}

function allowanceText(pack: Pack, position: Position): string {
  const { actions } = position;
  const free = freeUnits(pack, position).map(({ names }) =>
    names.length > 2
      ? t('panel-free.crowd', { leader: holders(pack, 'leadership', 'short') })
      : t('panel-free.some', { units: { or: names } }),
  );
  return sentences(
    actions === 0 && currentEvent(pack, position)?.actions === 0
      ? t('panel-actions.none')
      : t('panel-actions', { actions }),
    free.length > 0 &&
      t('panel-free.prompt', { units: free.reduce((first, next) => t('panel-free.also', { first, next })) }),
  );
}

export function prompt(pack: Pack, view: View): string {
  const { position } = view;
  const step = position.agenda.at(-1);
  if (!step) return t(position.result === 'won' ? 'panel-won' : 'panel-lost');
  return lines(
    slightRisk(pack, view),
    step.kind === 'actions' ? allowanceText(pack, position) : questionText(pack, position, step),
  );
}
