import type { Tip } from '../../../engine/index.ts';
import { city } from '../components/city.ts';
import { WEAPONS } from '../components/items.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { ownFigure } from '../rules/figures.ts';
import { vehicleAt } from '../rules/movement/ground.ts';
import type { View } from '../view.ts';

type TipId =
  | 'turn'
  | 'dash'
  | 'weapons'
  | 'dice'
  | 'zombie'
  | 'vehicle'
  | 'loot'
  | 'corners'
  | 'bite'
  | 'bite-alone'
  | 'cards'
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
    case 'cards-taken':
      return alone ? undefined : 'cards';
    case 'cards-called':
      return 'check';
    case 'checked':
      return event.barricades > 0 ? 'barricade' : undefined;
    case 'attacked':
      if (event.weapon === 'teeth') return undefined;
      return event.ammoSpent > 0 ? 'ammo' : 'dice';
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

export function tips(view: View, events: readonly Event[]): Tip[] {
  const player = ownFigure(view);
  if (!player) return [];
  const acting = view.position.turn.seat === player.seat && player.status === 'living';
  const now: (TipId | false)[] = [
    player.status === 'zombie' && 'zombie',
    acting && 'turn',
    acting && 'dash',
    acting && vehicleAt(player.cell) !== undefined && 'vehicle',
    acting && city.buildingAt(player.cell) !== undefined && 'loot',
    acting && !player.hand && 'weapons',
  ];
  const alone = view.position.players.length === 1;
  const ids = [...now.filter((id) => id !== false), ...events.flatMap((event) => tipFor(event, alone) ?? [])];
  return [...new Set(ids)].map((id) => ({
    id,
    text: id === 'dice' ? t('tip-dice', { hit: WEAPONS.fists.hit }) : t(`tip-${id}`),
  }));
}
