import type { Tip } from '../../../engine/index.ts';
import { city } from '../components/city.ts';
import { WEAPONS } from '../components/items.ts';
import type { Event } from '../events.ts';
import { ownFigure } from '../rules/figures.ts';
import { vehicleAt } from '../rules/movement/ground.ts';
import type { View } from '../view.ts';

const TIPS = {
  turn: 'Spend stamina to move (1 a step), attack or loot, in any order, then end your turn. After every living player’s turn, each zombie within 5 cells of someone steps or bites.',
  weapons:
    'Fists miss more often than they hit. Weapons are in boxes: walk up to a building’s door, open it, clear it of zombies and loot.',
  dice: `Attacks roll a d8, an eight-sided die. Fists need ${WEAPONS.fists.hit} or more, weapons less. The Athlete adds 1 with fists, bat or axe.`,
  zombie:
    'You are a zombie now: move, bite and feed on bodies. Other zombies leave you alone, and do not act after your turn.',
  vehicle: 'Starting a vehicle takes 2 stamina. Everyone aboard leaves, and it never comes back.',
  loot: 'You can loot from any cell of a building, as long as no zombie is inside it.',
  corners:
    'End a turn outdoors, and zombies come from side streets within 5 cells that no player can see into. Stand where you can see down them, or go indoors.',
  bite: 'A zombie rolls one die: 5 or 6 costs 1 health, and a 6 also deals a secret Infection card.',
  'bite-alone': 'A zombie rolls one die: 5 or 6 costs 1 health.',
  cards:
    'Most Infection cards are clean. If anyone escapes holding an infected one, every clean player loses.',
  check:
    'At a card check, everyone with Infection cards shows and discards one. Showing an infected card makes you a zombie.',
  barricade:
    'A barricade comes off for 3 stamina, or with any attack that hits it. Zombies can break them too.',
  ammo: 'A firearm uses up an ammo token only on a roll of 1 (a rifle, 1 or 2). With no ammo you fight with your fists.',
  tokens:
    'A “?” token turns over when someone sees it: a clear street, a blocked one or a horde. You stop there and keep your stamina.',
  exits:
    'Each exit’s card says whether it is any use. End a turn on a standing bridge to escape; a boat or helicopter has only so many seats.',
  escort:
    'An escort has 1 stamina less each turn. If they fall with nobody within 5 cells, the mission is lost.',
  bombs: 'One of six No Time cards drops the bombs. One is turned after each round from now on.',
};
type TipId = keyof typeof TIPS;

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
    acting && vehicleAt(player.cell) !== undefined && 'vehicle',
    acting && city.buildingAt(player.cell) !== undefined && 'loot',
    acting && !player.hand && 'weapons',
  ];
  const alone = view.position.players.length === 1;
  const ids = [...now.filter((id) => id !== false), ...events.flatMap((event) => tipFor(event, alone) ?? [])];
  return [...new Set(ids)].map((id) => ({ id, text: TIPS[id] }));
}
