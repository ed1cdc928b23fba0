import type { Tip } from '../../../engine/index.ts';
import type { Catalogued } from '../catalogued.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { anyCard } from '../pack/cards.ts';
import type { Effect } from '../pack/effects.ts';
import type { Pack } from '../pack/index.ts';
import { space } from '../pack/map.ts';
import { foesAt } from '../rules/pieces.ts';
import type { View } from '../view.ts';
import { placesOn } from './setting.ts';

type TipId = Catalogued<'tip-'>;

/** One Barricade could use up so many Supplies. */
const SHORT_OF_FOOD = 2;

function concernsChaos(effect: Effect): boolean {
  if (effect.kind === 'holding') return true;
  if ('branches' in effect) return effect.branches.some(({ effects }) => effects.some(concernsChaos));
  if (effect.kind !== 'road') return false;
  const { act } = effect;
  return act.kind === 'riot' || act.kind === 'calm' || (act.kind === 'rise' && act.at === 'outbreak');
}

/** Whether the player meets Chaos in this event, if only in the rule of a card. */
function bringsUpChaos(pack: Pack, event: Event): boolean {
  switch (event.kind) {
    case 'turn':
    case 'fate':
      return anyCard(pack, event.card).effects.some(concernsChaos);
    case 'skipped':
      return concernsChaos(event.effect);
    case 'folk':
      return event.news === 'stumbled';
    case 'place':
      return event.news === 'chaos';
    default:
      return false;
  }
}

function tipFor(event: Event): TipId | undefined {
  switch (event.kind) {
    case 'melee':
    case 'outbreak':
      return event.kind;
    case 'advanced':
      return event.haste === 'doubled' ? event.haste : undefined;
    case 'place':
      return event.news === 'chaos' ? 'restoring' : undefined;
    case 'folk':
      return event.news === 'fled' ? 'refugees' : undefined;
    case 'unit':
      if (event.news === 'hungry') return 'hunger';
      return event.news === 'hospitalised' ? 'hospital' : undefined;
    case 'foe':
      return event.id === 'raiders' ? 'raiders' : undefined;
    default:
      return undefined;
  }
}

export function tips(pack: Pack, { position }: View, events: readonly Event[]): Tip[] {
  const acting = position.agenda.at(-1)?.kind === 'actions';
  const mines = pack.forage.mine?.some(({ ammo }) => ammo > 0) ? placesOn(pack, 'mine') : [];
  const values = { mines: { or: mines } };
  const ids: (TipId | false | undefined)[] = [
    position.foes.some(({ id, at }) => id !== 'raiders' && space(pack, at).step === 1) && 'gates',
    position.agenda.at(-1)?.kind === 'hits' && 'standing',
    position.events.length === 0 && 'goal',
    acting && position.supplies <= SHORT_OF_FOOD && 'food',
    acting && 'orders',
    acting && 'suggested',
    'infection',
    (position.chaos.length > 0 || events.some((event) => bringsUpChaos(pack, event))) && 'chaos',
    acting && 'food',
    acting && 'firing',
    ...events.map(tipFor),
    acting && 'counters',
    acting && 'cover',
    acting && position.units.some(({ released }) => !released) && 'villages',
    position.infection > 0 && 'outbreak',
    position.held.length > 0 && 'held',
    position.foes.some(({ at }) => space(pack, at).ground !== 'start' && foesAt(position, at).length > 1) &&
      'mob',
    position.component.kind === 'lying' && 'component',
    position.ammo === 0 && mines.length > 0 && 'ammo',
  ];
  return [...new Set(ids)].flatMap((id) => (id ? [{ id, text: t(`tip-${id}`, values) }] : []));
}
