import { at, bestOf, sumOf } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { Building, Exit } from '../pack/index.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import { livingPlayers, missingHealth, playerOf } from '../rules/figures.ts';
import { gearOf } from '../rules/gear/backpack.ts';
import { needsPilot, openExits } from '../rules/movement/exits.ts';
import { isExplored, seatsAt } from '../rules/movement/ground.ts';
import { travelField } from '../rules/movement/routes.ts';
import { trackOf } from '../rules/rounds/track.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { holdsSpecial, specialOf } from '../rules/special.ts';
import { hasFever, isWeapon } from '../rules/traits.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import type { Pack } from '../pack/index.ts';

export interface Goal {
  readonly cells: readonly Cell[];
  readonly exit?: Exit;
  readonly building?: Building;
}

/** Roughly the walk from one exit to another, which is what a bad guess costs. */
const WASTED_TRIP = 35;
const PARTY_RANGE = 12;
/** The helipad's building has to be broken into, but its boxes, its walls and the pilot's early look repay that. */
const HELIPAD_SHELTER = 7;
/** In steps, counting the cost of breaking in. */
const DETOUR_UNARMED = 9;
const DETOUR_WANTING = 5;
const DETOUR_IDLE = 2;

export function stepsTo(pack: Pack, position: Position, player: Player, cells: readonly Cell[]): number {
  return travelField(pack, position, cells)(player.cell);
}

/** The player without whom this vehicle does not leave. */
function keyPlayer(pack: Pack, position: Position, exit: Exit): Player | undefined {
  return livingPlayers(position).find(
    ({ seat, character }) =>
      (exit === 'heliport' && needsPilot(pack, position) && character === pack.pilot) ||
      (specialOf(pack, position)?.unlocks === exit && holdsSpecial(position, seat)),
  );
}

/** How many would be seated before this player, if all went there now. */
function queueAhead(pack: Pack, position: Position, player: Player, exit: Exit): number {
  const key = keyPlayer(pack, position, exit);
  if (key === player) return 0;
  const field = travelField(pack, position, pack.city.exits[exit]);
  const steps = ({ cell, seat }: Player): number => field(cell) + seat / 10;
  return livingPlayers(position).filter((other) => other === key || steps(other) < steps(player)).length;
}

function chanceOfSeat(pack: Pack, { position, look }: View, player: Player, exit: Exit): number {
  const known = position.exits[exit].card ?? (exit === 'heliport' ? look : null);
  const cards = known ? [known] : pack.exitDecks[exit].cards;
  // Nobody leaves the party over a seat that may not exist.
  const ahead = known ? queueAhead(pack, position, player, exit) : 0;
  return cards.filter((card) => pack.exitCards.get(card).seats > ahead).length / cards.length;
}

export function bestExit(pack: Pack, view: View, player: Player): Exit | undefined {
  const { position } = view;
  const party = livingPlayers(position).filter(
    ({ cell }) => pack.grid.distance(cell, player.cell) <= PARTY_RANGE,
  );
  return bestOf(openExits(pack, position), (exit) => {
    const field = travelField(pack, position, pack.city.exits[exit]);
    const key = keyPlayer(pack, position, exit);
    const walk = sumOf(party, ({ cell }) => field(cell)) / party.length;
    const wait = key ? Math.max(0, field(key.cell) - walk) : 0;
    const chance = chanceOfSeat(pack, view, player, exit);
    const shelter = exit === 'heliport' && !isExplored(position, pack.city.helipad.id) ? HELIPAD_SHELTER : 0;
    return shelter - (walk + wait + (1 - chance) * WASTED_TRIP * (chance === 0 ? 10 : 1));
  });
}

export function isArmed(pack: Pack, player: Player): boolean {
  return gearOf(player).some((item) => isWeapon(pack, item) && hitChance(armsOf(pack, player, item)) >= 0.5);
}

export function roundsLeft(pack: Pack, position: Position): number {
  return trackOf(pack, position).last - position.round;
}

function supplyRun(
  pack: Pack,
  position: Position,
  player: Player,
  onward: readonly Cell[],
): Building | undefined {
  const direct = travelField(pack, position, onward);
  if (
    direct(player.cell) < 12 ||
    (roundsLeft(pack, position) * staminaOf(pack, position, player)) / 2 < direct(player.cell)
  )
    return undefined;
  const feverish = hasFever(pack, position) && player.cards <= 2;
  const wanting = feverish || (missingHealth(pack, player) >= 2 && !player.pack.includes(pack.medkit));
  const limit = isArmed(pack, player) ? (wanting ? DETOUR_WANTING : DETOUR_IDLE) : DETOUR_UNARMED;
  const detourTo = (building: Building): number => {
    const inside = Math.min(...building.doors.map(({ outside }) => direct(outside)));
    const backtrack = Math.max(0, inside - direct(player.cell));
    return (
      stepsTo(pack, position, player, building.cells) +
      backtrack -
      Math.min(2, at(position.buildings, building.id).boxes)
    );
  };
  const options = pack.city.buildings.filter(
    ({ id, doors }) =>
      (!isExplored(position, id) || at(position.buildings, id).boxes > 0) &&
      doors.some(({ outside }) => pack.grid.distance(outside, player.cell) <= 7),
  );
  const best = bestOf(options, (building) => -detourTo(building));
  return best && detourTo(best) <= limit ? best : undefined;
}

function missionGoal(pack: Pack, position: Position): Goal | undefined {
  const special = specialOf(pack, position);
  if (!special || !position.special) return undefined;
  const { status, holder } = position.special;
  if (status === 'waiting') {
    const building = pack.city.building(special.building);
    return { cells: building.cells, building };
  }
  const bearer = status === 'held' && holder !== null ? playerOf(position, holder) : undefined;
  if (!bearer || bearer.status === 'living') return undefined;
  return { cells: [position.zombies.find(({ body }) => body === holder)?.cell ?? bearer.cell] };
}

/** Where a living player should be going. It never depends on their Infection cards. */
export function goalOf(pack: Pack, view: View, player: Player): Goal {
  const { position } = view;
  const exit = bestExit(pack, view, player);
  const main =
    missionGoal(pack, position) ?? (exit ? { cells: pack.city.exits[exit], exit } : { cells: [player.cell] });
  const building = supplyRun(pack, position, player, main.cells);
  return building ? { cells: building.cells, building } : main;
}

/** Whether boarding now would take the seat of the one player who is needed. */
export function wouldStrand(pack: Pack, position: Position, player: Player, exit: Exit): boolean {
  const key = keyPlayer(pack, position, exit);
  const aboard = livingPlayers(position).filter(
    (other) => other !== player && pack.city.exits[exit].includes(other.cell),
  );
  return (
    key !== undefined &&
    key !== player &&
    !aboard.includes(key) &&
    aboard.length + 2 > seatsAt(pack, position, exit)
  );
}
