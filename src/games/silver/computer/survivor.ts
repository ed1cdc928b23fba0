import { bestOf, type Move } from '../../../engine/index.ts';
import { city, grid } from '../components/city.ts';
import { isFirearm, isWeapon } from '../components/items.ts';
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
import { nextStep, travelField } from '../rules/movement/routes.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { goalOf, isArmed, roundsLeft, stepsTo, type Goal } from './goals.ts';
import type { Menu } from './menu.ts';
import { bestStand } from './movement.ts';

/** A friend this many steps off is worth holding a vehicle for. */
const WORTH_WAITING = 9;
/** An armed player deals with a zombie this near before thinking of anything else. */
const EASY_RANGE = 3;

function departure(position: Position, player: Player, menu: Menu): Move | undefined {
  const exit = vehicleAt(player.cell);
  const aboard = livingAt(position, player.cell);
  if (!exit || leavesEarly(position, aboard)) return undefined;
  const coming = livingPlayers(position).some(
    (other) => !aboard.includes(other) && stepsTo(position, other, [player.cell]) <= WORTH_WAITING,
  );
  const besieged = undeadCells(position).filter((cell) => grid.distance(cell, player.cell) <= 2).length;
  const safe = besieged < player.health - 1 && roundsLeft(position) > 0;
  return coming && safe && aboard.length < seatsAt(position, exit) ? undefined : menu.get('launch');
}

function firstAid(position: Position, player: Player, menu: Menu): Move | undefined {
  return menu.all('heal').find(({ args: [who] }) => {
    const patient = playerTagged(position, who) ?? player;
    return healingOf(player, patient) >= 2 || (position.mission === 'keep-running' && player.cards === 1);
  });
}

function salvage(player: Player, menu: Menu): Move | undefined {
  return menu
    .all('search')
    .find(({ args: [, ware = ''] }) => (isWeapon(ware) ? !isArmed(player) : ware !== 'barricade'));
}

/** A spare weapon, or ammo that the player has no gun for, does more good next door. */
function sharing(position: Position, player: Player, menu: Menu): Move | undefined {
  const gear = gearOf(player);
  const spare = player.pack.find((item) => isWeapon(item) && !isFirearm(item));
  for (const friend of neighboursOf(position, player)) {
    const wantsAmmo = gearOf(friend).some(isFirearm) && !gear.some(isFirearm);
    const gift =
      (spare && !isArmed(friend) && hitChance(armsOf(player)) >= 0.5
        ? menu.get('give', friend.character, spare)
        : undefined) ??
      (wantsAmmo ? menu.get('give', friend.character, 'ammo') : undefined) ??
      (friend.health <= 2 && missingHealth(player) === 0 && !friend.pack.includes('medkit')
        ? menu.get('give', friend.character, 'medkit')
        : undefined);
    if (gift) return gift;
  }
  return undefined;
}

/** Opens or breaks the door that is the next step towards these cells. */
export function forceDoor(
  position: Position,
  player: Player,
  cells: Goal['cells'],
  menu: Menu,
): Move | undefined {
  const link = nextStep(position, travelField(position, cells), player.cell);
  const door = link && city.doorOn(link.edge);
  if (!door) return undefined;
  const word = cellWord(door.outside);
  const byHand = clearingCost(player) * hitChance(armsOf(player)) <= 1 ? menu.get('clear', word) : undefined;
  // A door opened with no stamina left only lets the zombies out.
  const opening = position.turn.stamina >= 2 ? menu.get('open', word) : undefined;
  return byHand ?? menu.get('attack', barricadeTag(door)) ?? opening;
}

function strike(position: Position, player: Player, menu: Menu, within: number): Move | undefined {
  const foes = targetsOf(position, player).filter(
    (aim) => isFoe(position, player, aim) && grid.distance(aim.cell, player.cell) <= within,
  );
  const urgent = bestOf(
    foes,
    ({ cell }) => livingPlayers(position).filter((other) => isAdjacent(position, cell, other.cell)).length,
  );
  return urgent && menu.get('attack', urgent.word);
}

export function survivorMove(view: View, player: Player, menu: Menu): Move | undefined {
  const { position } = view;
  const prompt =
    departure(position, player, menu) ??
    menu.get('equip', bestWeapon(position, player) ?? 'none') ??
    firstAid(position, player, menu) ??
    salvage(player, menu);
  if (prompt || position.turn.stamina === 0) return prompt;

  const easyKill = hitChance(armsOf(player)) >= 0.5 ? strike(position, player, menu, EASY_RANGE) : undefined;
  if (easyKill && !menu.stops.some(exitAt)) return easyKill;

  const goal = goalOf(view, player);
  const stand = bestStand(position, player, goal, menu.stops);
  if (goal.exit && city.exits[goal.exit].includes(stand)) {
    return menu.moveTo(stand) ?? strike(position, player, menu, 4);
  }
  const threatened = undeadCells(position).some((cell) => grid.distance(cell, player.cell) <= 2);
  return (
    easyKill ??
    (threatened && goal.building !== city.buildingAt(player.cell) ? undefined : menu.get('loot')) ??
    (threatened ? undefined : sharing(position, player, menu)) ??
    menu.moveTo(stand) ??
    strike(position, player, menu, 6) ??
    forceDoor(position, player, goal.cells, menu)
  );
}
