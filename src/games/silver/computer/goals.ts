import { at, bestOf, sumOf } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { city, grid, landmarkBuilding, type Building, type Exit } from '../components/city.ts';
import { EXIT_CARDS, EXIT_DECKS } from '../components/exits.ts';
import { isWeapon } from '../components/items.ts';
import { trackOf } from '../components/track.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import { livingPlayers, missingHealth, playerOf } from '../rules/figures.ts';
import { gearOf } from '../rules/gear/backpack.ts';
import { needsPilot, openExits } from '../rules/movement/exits.ts';
import { isExplored, seatsAt } from '../rules/movement/ground.ts';
import { travelField } from '../rules/movement/routes.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { holdsSpecial, specialOf } from '../rules/special.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';

export interface Goal {
  readonly cells: readonly Cell[];
  readonly exit?: Exit;
  readonly building?: Building;
}

/** Roughly the walk from one exit to another, which is what a bad guess costs. */
const WASTED_TRIP = 35;
const PARTY_RANGE = 12;
/** The Hospital has to be broken into, but its boxes, its walls and the pilot's early look repay that. */
const HOSPITAL_SHELTER = 7;
/** In steps, counting the cost of breaking in. */
const DETOUR_UNARMED = 9;
const DETOUR_WANTING = 5;
const DETOUR_IDLE = 2;

export function stepsTo(position: Position, player: Player, cells: readonly Cell[]): number {
  return travelField(position, cells)(player.cell);
}

/** The player without whom this vehicle does not leave. */
function keyPlayer(position: Position, exit: Exit): Player | undefined {
  return livingPlayers(position).find(
    ({ seat, character }) =>
      (exit === 'heliport' && needsPilot(position) && character === 'pilot') ||
      (specialOf(position)?.unlocks === exit && holdsSpecial(position, seat)),
  );
}

/** How many would be seated before this player, if all went there now. */
function queueAhead(position: Position, player: Player, exit: Exit): number {
  const key = keyPlayer(position, exit);
  if (key === player) return 0;
  const field = travelField(position, city.exits[exit]);
  const steps = ({ cell, seat }: Player): number => field(cell) + seat / 10;
  return livingPlayers(position).filter((other) => other === key || steps(other) < steps(player)).length;
}

function chanceOfSeat({ position, look }: View, player: Player, exit: Exit): number {
  const known = position.exits[exit].card ?? (exit === 'heliport' ? look : null);
  const cards = known ? [known] : EXIT_DECKS[exit].cards;
  // Nobody leaves the party over a seat that may not exist.
  const ahead = known ? queueAhead(position, player, exit) : 0;
  return cards.filter((card) => EXIT_CARDS[card].seats > ahead).length / cards.length;
}

export function bestExit(view: View, player: Player): Exit | undefined {
  const { position } = view;
  const party = livingPlayers(position).filter(({ cell }) => grid.distance(cell, player.cell) <= PARTY_RANGE);
  return bestOf(openExits(position), (exit) => {
    const field = travelField(position, city.exits[exit]);
    const key = keyPlayer(position, exit);
    const walk = sumOf(party, ({ cell }) => field(cell)) / party.length;
    const wait = key ? Math.max(0, field(key.cell) - walk) : 0;
    const chance = chanceOfSeat(view, player, exit);
    const shelter =
      exit === 'heliport' && !isExplored(position, landmarkBuilding('hospital').id) ? HOSPITAL_SHELTER : 0;
    return shelter - (walk + wait + (1 - chance) * WASTED_TRIP * (chance === 0 ? 10 : 1));
  });
}

export function isArmed(player: Player): boolean {
  return gearOf(player).some((item) => isWeapon(item) && hitChance(armsOf(player, item)) >= 0.5);
}

export function roundsLeft(position: Position): number {
  return trackOf(position.rules).last - position.round;
}

function supplyRun(position: Position, player: Player, onward: readonly Cell[]): Building | undefined {
  const direct = travelField(position, onward);
  if (
    direct(player.cell) < 12 ||
    (roundsLeft(position) * staminaOf(position, player)) / 2 < direct(player.cell)
  )
    return undefined;
  const feverish = position.mission === 'keep-running' && player.cards <= 2;
  const wanting = feverish || (missingHealth(player) >= 2 && !player.pack.includes('medkit'));
  const limit = isArmed(player) ? (wanting ? DETOUR_WANTING : DETOUR_IDLE) : DETOUR_UNARMED;
  const detourTo = (building: Building): number => {
    const inside = Math.min(...building.doors.map(({ outside }) => direct(outside)));
    const backtrack = Math.max(0, inside - direct(player.cell));
    return (
      stepsTo(position, player, building.cells) +
      backtrack -
      Math.min(2, at(position.buildings, building.id).boxes)
    );
  };
  const options = city.buildings.filter(
    ({ id, doors }) =>
      (!isExplored(position, id) || at(position.buildings, id).boxes > 0) &&
      doors.some(({ outside }) => grid.distance(outside, player.cell) <= 7),
  );
  const best = bestOf(options, (building) => -detourTo(building));
  return best && detourTo(best) <= limit ? best : undefined;
}

function missionGoal(position: Position): Goal | undefined {
  const special = specialOf(position);
  if (!special || !position.special) return undefined;
  const { status, holder } = position.special;
  if (status === 'waiting') {
    const building = landmarkBuilding(special.building);
    return { cells: building.cells, building };
  }
  const bearer = status === 'held' && holder !== null ? playerOf(position, holder) : undefined;
  if (!bearer || bearer.status === 'living') return undefined;
  return { cells: [position.zombies.find(({ body }) => body === holder)?.cell ?? bearer.cell] };
}

/** Where a living player should be going. It never depends on their Infection cards. */
export function goalOf(view: View, player: Player): Goal {
  const { position } = view;
  const exit = bestExit(view, player);
  const main = missionGoal(position) ?? (exit ? { cells: city.exits[exit], exit } : { cells: [player.cell] });
  const building = supplyRun(position, player, main.cells);
  return building ? { cells: building.cells, building } : main;
}

/** Whether boarding now would take the seat of the one player who is needed. */
export function wouldStrand(position: Position, player: Player, exit: Exit): boolean {
  const key = keyPlayer(position, exit);
  const aboard = livingPlayers(position).filter(
    (other) => other !== player && city.exits[exit].includes(other.cell),
  );
  return (
    key !== undefined &&
    key !== player &&
    !aboard.includes(key) &&
    aboard.length + 2 > seatsAt(position, exit)
  );
}
