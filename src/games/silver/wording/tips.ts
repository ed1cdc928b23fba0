import type { Tip } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { isFoe, targetsOf } from '../rules/combat/attack.ts';
import { armsOf } from '../rules/combat/weapons.ts';
import { ownFigure } from '../rules/figures.ts';
import { doorsBeside } from '../rules/movement/doors.ts';
import { barricadesOn, vehicleAt } from '../rules/movement/ground.ts';
import type { Player } from '../state.ts';
import type { View } from '../view.ts';
import type { Pack } from '../pack/index.ts';

type TipId =
  | 'turn'
  | 'dash'
  | 'weapons'
  | 'dice'
  | 'fight'
  | 'zombie'
  | 'vehicle'
  | 'loot'
  | 'corners'
  | 'bite'
  | 'bite-alone'
  | 'cards'
  | 'suspect'
  | 'checks'
  | 'check'
  | 'barricade'
  | 'ammo'
  | 'tokens'
  | 'exits'
  | 'escort'
  | 'bombs';

function tipFor(event: Event, alone: boolean): TipId | undefined {
  switch (event.kind) {
    case 'appeared':
      return event.cause === 'street' ? 'corners' : undefined;
    case 'mauled':
      return alone ? 'bite-alone' : 'bite';
    case 'cards-called':
      return 'check';
    case 'site-revealed':
      return 'tokens';
    case 'exit-revealed':
      return 'exits';
    case 'special-taken':
      return event.person ? 'escort' : undefined;
    case 'no-time':
      return 'bombs';
    default:
      return undefined;
  }
}

function tipText(pack: Pack, id: TipId, player: Player): string {
  const { hit, dry } = armsOf(pack, player);
  if (id === 'dice') return t('tip-dice', { hit });
  return id === 'ammo' ? t('tip-ammo', { dry }) : t(`tip-${id}`);
}

export function tips(pack: Pack, view: View, events: readonly Event[]): Tip[] {
  const { position } = view;
  const player = ownFigure(view);
  if (!player) return [];
  const alone = position.players.length === 1;
  const living = player.status === 'living';
  const acting = living && position.turn.seat === player.seat;
  const fighting = acting && targetsOf(pack, position, player).some((aim) => isFoe(position, player, aim));
  const company = living && !alone;
  // How many cards each player holds is public, so these tips tell nothing of anyone's hand.
  const doubt = company && position.players.some(({ seat, cards }) => cards > 0 && seat !== player.seat);
  const dealt = doubt || (company && player.cards > 0);
  const now: (TipId | false)[] = [
    player.status === 'zombie' && 'zombie',
    dealt && 'cards',
    doubt && 'suspect',
    acting && 'turn',
    fighting && 'fight',
    acting && position.turn.stamina > 0 && 'dash',
    dealt && 'checks',
    fighting && armsOf(pack, player).dry > 0 && 'ammo',
    fighting && 'dice',
    acting && doorsBeside(pack, player.cell).some((door) => barricadesOn(position, door) > 0) && 'barricade',
    acting && vehicleAt(pack, player.cell) !== undefined && 'vehicle',
    acting && pack.city.buildingAt(player.cell) !== undefined && 'loot',
    acting && !player.hand && 'weapons',
  ];
  const ids: (TipId | false)[] = [
    ...now,
    ...events.flatMap((event) => tipFor(event, alone) ?? []),
    company && 'bite',
    company && 'cards',
  ];
  return [...new Set(ids.filter((id) => id !== false))].map((id) => ({
    id,
    text: tipText(pack, id, player),
  }));
}
