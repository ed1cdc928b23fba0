import { bestOf, type Move } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { Item, Pack } from '../pack/index.ts';
import { livingAt, livingPlayers, playerOf, playerTagged, undeadCells } from '../rules/figures.ts';
import { gearOf, without } from '../rules/gear/backpack.ts';
import { neighboursOf } from '../rules/gear/gifts.ts';
import type { Trade } from '../rules/gear/trade.ts';
import { canSwap, type Terms } from '../rules/gear/wares.ts';
import { doorsBeside } from '../rules/movement/doors.ts';
import {
  barricadesOn,
  cellWord,
  exitAt,
  isAdjacent,
  isExplored,
  seatsAt,
  vehicleAt,
} from '../rules/movement/ground.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { isFirearm } from '../rules/traits.ts';
import type { Player, Position } from '../state.ts';
import { wouldStrand, type Goal } from './goals.ts';
import type { Menu } from './menu.ts';
import { worthOf } from './worth.ts';

/** A swap must do both sides this much good between them to be worth the stamina and the wait. */
const WORTH_ASKING = 5;
/** A friend with this little health is worth taking bites for. */
const FRAIL = 2;
/** A zombie this near a door is worth barring it against. */
const AT_THE_DOOR = 4;

/** The swap of one thing for another that does both sides most good. */
function bestSwap(pack: Pack, position: Position, player: Player, other: Player): Terms | undefined {
  const gain = (who: Player, gets: Item, loses: Item): number => {
    const after = { ...who, hand: null, pack: without(gearOf(who), loses) };
    return worthOf(pack, after, gets) - worthOf(pack, who, loses);
  };
  const swaps = gearOf(player).flatMap((mine) =>
    gearOf(other).flatMap((theirs) => {
      const [own, shared] = [gain(player, theirs, mine), gain(other, mine, theirs)];
      const terms = { gives: [mine], asks: [theirs] };
      // Ammo is no use to whoever gives up their firearm for it.
      const strands = [
        [mine, theirs],
        [theirs, mine],
      ].some(([one = '', other]) => isFirearm(pack, one) && other === pack.ammo);
      const good =
        !strands &&
        own > 0 &&
        shared >= 0 &&
        own + shared >= WORTH_ASKING &&
        !gearOf(player).includes(theirs);
      return good && canSwap(pack, position, player, other, terms) ? { terms, merit: own + shared } : [];
    }),
  );
  return bestOf(swaps, ({ merit }) => merit)?.terms;
}

/** Only as a turn begins, so that a refusal is not met by the same offer. */
export function tradeOpening(pack: Pack, position: Position, player: Player, menu: Menu): Move | undefined {
  if (position.turn.stamina < staminaOf(pack, position, player) || position.turn.dealing !== null)
    return undefined;
  const other = neighboursOf(pack, position, player).find((one) => bestSwap(pack, position, player, one));
  return other && menu.get('trade', other.character);
}

/** The next step in writing and sending that swap. */
export function draftStep(pack: Pack, position: Position, trade: Trade, menu: Menu): Move | undefined {
  const terms = bestSwap(pack, position, playerOf(position, trade.seat), playerOf(position, trade.other));
  if (!terms) return undefined;
  if (trade.gives.length === 0) return menu.get('trade', 'give', ...terms.gives);
  if (trade.asks.length === 0) return menu.get('trade', 'ask', ...terms.asks);
  const same = [...trade.gives, ...trade.asks].join() === [...terms.gives, ...terms.asks].join();
  return same ? menu.get('trade', 'send') : undefined;
}

/** Shoves a frail friend out of the zombies' reach, or one who is a step short into the vehicle. */
export function rescue(
  pack: Pack,
  position: Position,
  player: Player,
  goal: Goal,
  menu: Menu,
): Move | undefined {
  const biters = (cell: Cell): number =>
    undeadCells(position).filter((other) => isAdjacent(pack, position, cell, other)).length;
  return menu.all('push').find(({ args: [who, word = ''] }) => {
    const friend = playerTagged(position, who);
    if (!friend || exitAt(pack, friend.cell) || pack.grid.distance(friend.cell, player.cell) > 1)
      return false;
    const to = pack.grid.cell(word);
    const vehicle = vehicleAt(pack, to);
    if (vehicle)
      return (
        vehicle === goal.exit &&
        livingAt(position, to).length + 2 <= seatsAt(pack, position, vehicle) &&
        !wouldStrand(pack, position, player, vehicle)
      );
    const sturdy = player.health > FRAIL + biters(friend.cell);
    return (
      friend.health <= FRAIL && sturdy && !exitAt(pack, to) && biters(friend.cell) > 0 && biters(to) === 0
    );
  });
}

/** Bars a door against zombies, from the side on which the player has business and no friend is left behind it. */
export function barring(
  pack: Pack,
  position: Position,
  player: Player,
  goal: Goal,
  menu: Menu,
): Move | undefined {
  const { city, grid } = pack;
  const within = city.buildingAt(player.cell);
  const door = doorsBeside(pack, player.cell).find((one) => {
    const isBeyond = (cell: Cell): boolean =>
      within ? city.buildingAt(cell) !== within : city.buildingAt(cell)?.id === one.building;
    const near = (cell: Cell, range: number): boolean =>
      isBeyond(cell) && grid.distance(cell, one.outside) <= range;
    return (
      barricadesOn(position, one) === 0 &&
      isExplored(position, one.building) &&
      !goal.cells.some(isBeyond) &&
      undeadCells(position).some((cell) => near(cell, AT_THE_DOOR)) &&
      !livingPlayers(position).some(({ cell }) => near(cell, 2 * AT_THE_DOOR))
    );
  });
  return door && menu.get('barricade', cellWord(pack, door.outside));
}

/** With too little stamina to go in, learns for free whether the door is worth waiting at. */
export function checking(pack: Pack, player: Player, { building }: Goal, menu: Menu): Move | undefined {
  const door = building?.doors.find(({ beside }) => beside.includes(player.cell));
  return door && menu.get('check', cellWord(pack, door.outside));
}
