import type { Tip } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { CROWD_TO_BREAK } from '../rules/editions.ts';
import { figureInHand, weaponOf } from '../rules/figures.ts';
import { editionOf, estateOf } from '../rules/setting.ts';
import { allSearched } from '../rules/victory.ts';
import { dangerMap } from '../rules/zombies/danger.ts';
import { isFallen } from '../rules/zombies/haunting.ts';
import type { View } from '../view.ts';

function humanTips(pack: Pack, view: View): (Tip | false)[] {
  const { stride } = editionOf(view);
  // A tip speaks of the picture, which shows only the human in hand.
  const human = figureInHand(pack, view, view.viewer);
  const threatened = human?.where === 'ground' && dangerMap(pack, view)(human.at) > 0;
  return [
    view.chat !== undefined && isFallen(view, view.viewer) && { id: 'haunt', text: t('tip-haunt') },
    { id: `turn-${view.edition}`, text: t('tip-turn', { places: estateOf(pack, view).sites.length }) },
    { id: 'signs', text: t('tip-signs') },
    threatened && { id: 'reach', text: t('tip-reach', { edition: view.edition }) },
    threatened && !weaponOf(pack, human) && { id: 'unarmed', text: t('tip-unarmed') },
    { id: `stride-${view.edition}`, text: t('tip-stride', { stride }) },
    threatened && { id: 'numbers', text: t('tip-numbers') },
    allSearched(pack, view) && { id: 'car', text: t('tip-car') },
  ];
}

function zombieTips(view: View): (Tip | false)[] {
  return [
    view.chat !== undefined && { id: 'chat', text: t('tip-chat') },
    { id: 'orders', text: t('tip-orders') },
    view.round > 1 && { id: 'ambush', text: t('tip-ambush') },
  ];
}

export function tips(pack: Pack, view: View, events: readonly Event[]): Tip[] {
  const { finishOn, meleeOopsEndsTurn } = editionOf(view);
  const happened = (kind: Event['kind']): boolean => events.some((event) => event.kind === kind);
  const fallen = view.viewer === view.zombieSeat ? 'tip-finish' : 'tip-unconscious';
  const shared: (Tip | false)[] = [
    happened('fainted') && {
      id: `unconscious-${view.edition}`,
      text: finishOn === 'outright' ? t(`${fallen}.outright`) : t(fallen, { roll: finishOn }),
    },
    events.some((event) => event.kind === 'attacked' && event.dice[0] === 1) && {
      id: `oops-${view.edition}`,
      text: t('tip-oops', { endsTurn: meleeOopsEndsTurn }),
    },
    happened('barricaded') && { id: 'barricade', text: t('tip-barricade', { crowd: CROWD_TO_BREAK }) },
    happened('found-keys') && { id: 'keys', text: t('tip-keys') },
  ];
  const own = view.viewer === view.zombieSeat ? zombieTips(view) : humanTips(pack, view);
  return [...own.slice(0, 1), ...shared, ...own.slice(1)].filter((tip) => tip !== false);
}
