import { bestOf, type Move } from '../../../engine/index.ts';
import type { Field } from '../../../grid/index.ts';
import type { Pack } from '../pack/index.ts';
import { barricadeTag, isFoe, targetsOf } from '../rules/combat/attack.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import { livingAt, livingPlayers, missingHealth, playerTagged, undeadCells } from '../rules/figures.ts';
import { gearOf } from '../rules/gear/backpack.ts';
import { bestWeapon } from '../rules/gear/equipping.ts';
import { neighboursOf } from '../rules/gear/gifts.ts';
import { healingOf } from '../rules/gear/healing.ts';
import { clearingCost } from '../rules/movement/barricades.ts';
import { leavesEarly } from '../rules/movement/exits.ts';
import { cellWord, exitAt, isAdjacent, seatsAt, vehicleAt } from '../rules/movement/ground.ts';
import { doorAhead, travelField } from '../rules/movement/routes.ts';
import { hasFever, isFirearm, isWeapon } from '../rules/traits.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { goalOf, isArmed, roundsLeft, stepsTo } from './goals.ts';
import type { Menu } from './menu.ts';
import { bestStand } from './movement.ts';
import type { Style } from './style.ts';

/** A friend this many steps off is worth holding a vehicle for. */
const WORTH_WAITING = 9;
/** An armed player deals with a zombie this near before thinking of anything else. */
const EASY_RANGE = 3;

export function departure(pack: Pack, position: Position, player: Player, menu: Menu): Move | undefined {
  const exit = vehicleAt(pack, player.cell);
  const aboard = livingAt(position, player.cell);
  if (!exit || leavesEarly(pack, position, aboard)) return undefined;
  const coming = livingPlayers(position).some(
    (other) => !aboard.includes(other) && stepsTo(pack, position, other, [player.cell]) <= WORTH_WAITING,
  );
  const besieged = undeadCells(position).filter((cell) => pack.grid.distance(cell, player.cell) <= 2).length;
  const safe = besieged < player.health - 1 && roundsLeft(pack, position) > 0;
  return coming && safe && aboard.length < seatsAt(pack, position, exit) ? undefined : menu.get('launch');
}

export function firstAid(pack: Pack, position: Position, player: Player, menu: Menu): Move | undefined {
  return menu.all('heal').find(({ args: [who] }) => {
    const patient = playerTagged(position, who) ?? player;
    return (
      healingOf(pack, player, patient) >= pack.healing || (hasFever(pack, position) && player.cards === 1)
    );
  });
}

function salvage(pack: Pack, player: Player, menu: Menu): Move | undefined {
  return menu
    .all('search')
    .find(({ args: [, ware = ''] }) =>
      isWeapon(pack, ware) ? !isArmed(pack, player) : ware !== pack.barricade,
    );
}

/** A spare weapon, or ammo that the player has no gun for, does more good next door. */
export function sharing(pack: Pack, position: Position, player: Player, menu: Menu): Move | undefined {
  const gear = gearOf(player);
  const spare = player.pack.find((item) => isWeapon(pack, item) && !isFirearm(pack, item));
  for (const friend of neighboursOf(pack, position, player)) {
    const wantsAmmo =
      gearOf(friend).some((item) => isFirearm(pack, item)) && !gear.some((item) => isFirearm(pack, item));
    const gift =
      (spare && !isArmed(pack, friend) && hitChance(armsOf(pack, player)) >= 0.5
        ? menu.get('give', friend.character, spare)
        : undefined) ??
      (wantsAmmo ? menu.get('give', friend.character, pack.ammo) : undefined) ??
      (friend.health <= 2 && missingHealth(pack, player) === 0 && !friend.pack.includes(pack.medkit)
        ? menu.get('give', friend.character, pack.medkit)
        : undefined);
    if (gift) return gift;
  }
  return undefined;
}

/** Opens or breaks the door that is the next step down a field. */
export function forceDoor(
  pack: Pack,
  position: Position,
  player: Player,
  field: Field,
  menu: Menu,
  stamina = 2,
): Move | undefined {
  const door = doorAhead(pack, position, field, player.cell);
  if (!door) return undefined;
  const word = cellWord(pack, door.outside);
  const byHand =
    clearingCost(pack, player) * hitChance(armsOf(pack, player)) <= 1 ? menu.get('clear', word) : undefined;
  // A door opened with no stamina left only lets the zombies out.
  const opening = position.turn.stamina >= stamina ? menu.get('open', word) : undefined;
  return byHand ?? menu.get('attack', barricadeTag(pack, door)) ?? opening;
}

export function strike(
  pack: Pack,
  position: Position,
  player: Player,
  menu: Menu,
  within: number,
): Move | undefined {
  const foes = targetsOf(pack, position, player).filter(
    (aim) => isFoe(position, player, aim) && pack.grid.distance(aim.cell, player.cell) <= within,
  );
  const urgent = bestOf(
    foes,
    ({ cell }) =>
      livingPlayers(position).filter((other) => isAdjacent(pack, position, cell, other.cell)).length,
  );
  return urgent && menu.get('attack', urgent.word);
}

/** What is always worth doing at once. */
export function chore(pack: Pack, position: Position, player: Player, menu: Menu): Move | undefined {
  return (
    departure(pack, position, player, menu) ??
    menu.get('equip', bestWeapon(pack, position, player) ?? 'none') ??
    firstAid(pack, position, player, menu) ??
    salvage(pack, player, menu)
  );
}

export function isThreatened(pack: Pack, position: Position, player: Player): boolean {
  return undeadCells(position).some((cell) => pack.grid.distance(cell, player.cell) <= 2);
}

/** A living player's next move at the easy and normal levels. */
export function survivorMove(
  pack: Pack,
  style: Style,
  view: View,
  player: Player,
  menu: Menu,
): Move | undefined {
  const { position } = view;
  const prompt = chore(pack, position, player, menu);
  if (prompt || position.turn.stamina === 0) return prompt;

  const easyKill =
    hitChance(armsOf(pack, player)) >= 0.5 ? strike(pack, position, player, menu, EASY_RANGE) : undefined;
  if (easyKill && !menu.stops.some((cell) => exitAt(pack, cell))) return easyKill;

  const goal = goalOf(pack, style, view, player);
  const stand = bestStand(pack, style, position, player, goal, menu.stops);
  if (goal.exit && pack.city.exits[goal.exit].includes(stand)) {
    return menu.moveTo(stand) ?? strike(pack, position, player, menu, 4);
  }
  const threatened = isThreatened(pack, position, player);
  return (
    easyKill ??
    (!style.loots || (threatened && goal.building !== pack.city.buildingAt(player.cell))
      ? undefined
      : menu.get('loot')) ??
    (threatened ? undefined : sharing(pack, position, player, menu)) ??
    menu.moveTo(stand) ??
    strike(pack, position, player, menu, 6) ??
    forceDoor(pack, position, player, travelField(pack, position, goal.cells), menu)
  );
}
