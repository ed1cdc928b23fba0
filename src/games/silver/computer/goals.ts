import { at, bestOf, sumOf } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { Building, Exit, Item, Pack } from '../pack/index.ts';
import { ammoOf, armsOf, hitChance } from '../rules/combat/weapons.ts';
import { isInPlay, livingPlayers, missingHealth, playerOf } from '../rules/figures.ts';
import { gearOf } from '../rules/gear/backpack.ts';
import { LAUNCH_COST, launchFault, leavesEarly, needsPilot, openExits } from '../rules/movement/exits.ts';
import { exitAt, isExplored, seatsAt } from '../rules/movement/ground.ts';
import { travelField, travelFrom } from '../rules/movement/routes.ts';
import { trackOf } from '../rules/rounds/track.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { holdsSpecial, specialOf } from '../rules/special.ts';
import { hasFever, isWeapon } from '../rules/traits.ts';
import { guardsOf } from '../rules/zombies/guards.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import type { Style } from './style.ts';

export interface Goal {
  readonly cells: readonly Cell[];
  readonly exit?: Exit;
  readonly building?: Building;
}

const ESCAPE = 200;
const PARTY_RANGE = 12;
/** Each box that is known to be in a building is worth a step, up to this many. */
const BOXES_COUNTED = 2;
/** Zombies this near an exit must be dealt with by whoever uses it. */
const GUARD_RANGE = 4;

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

export function guardsAt(pack: Pack, position: Position, exit: Exit): number {
  const gate = at(pack.city.exits[exit], 0);
  const unseen =
    exit === 'heliport' ? !isExplored(position, pack.city.helipad.id) : position.exits[exit].card === null;
  const seen = position.zombies.filter(({ cell }) => pack.grid.distance(cell, gate) <= GUARD_RANGE).length;
  return seen + (unseen ? guardsOf(pack, position, exit) : 0);
}

export function bestExit(pack: Pack, style: Style, view: View, player: Player): Exit | undefined {
  const { position } = view;
  // Acting on the secret look would show it to anyone who watches the route.
  const watched = position.players.some((other) => other.seat !== player.seat && isInPlay(other));
  const known = style.seasoned && watched ? { ...view, look: null } : view;
  const party = livingPlayers(position).filter(
    ({ cell }) => pack.grid.distance(cell, player.cell) <= PARTY_RANGE,
  );
  return bestOf(openExits(pack, position), (exit) => {
    const field = travelField(pack, position, pack.city.exits[exit]);
    const key = keyPlayer(pack, position, exit);
    const walk = sumOf(party, ({ cell }) => field(cell)) / party.length;
    const wait = key ? Math.max(0, field(key.cell) - walk) : 0;
    const chance = chanceOfSeat(pack, known, player, exit);
    const guards = guardsAt(pack, position, exit) * style.weights.guard;
    const shelter =
      exit === 'heliport' && !isExplored(position, pack.city.helipad.id) ? style.weights.shelter : 0;
    return (
      shelter - (walk + wait + guards + (1 - chance) * style.weights.wastedTrip * (chance === 0 ? 10 : 1))
    );
  });
}

export function isArmed(pack: Pack, player: Player): boolean {
  return gearOf(player).some((item) => isWeapon(pack, item) && hitChance(armsOf(pack, player, item)) >= 0.5);
}

/** With no medkit, or no weapon that can be counted on to last a crowd. */
function isIllEquipped(pack: Pack, player: Player): boolean {
  const lasts = (item: Item): boolean => {
    const arms = armsOf(pack, player, item);
    return hitChance(arms) > 0.5 && (arms.dry === 0 || ammoOf(pack, player) > 1);
  };
  return (
    !player.pack.includes(pack.medkit) || !gearOf(player).some((item) => isWeapon(pack, item) && lasts(item))
  );
}

export function roundsLeft(pack: Pack, position: Position): number {
  return trackOf(pack, position).last - position.round;
}

/** Those that are known to be there, or to appear when it is opened. */
function zombiesIn(pack: Pack, position: Position, building: Building): number {
  const guarded = building === pack.city.helipad && !isExplored(position, building.id);
  if (guarded) return guardsOf(pack, position, 'heliport');
  return position.zombies.filter(({ cell }) => pack.city.buildingAt(cell) === building).length;
}

function supplyRun(
  pack: Pack,
  style: Style,
  position: Position,
  player: Player,
  onward: readonly Cell[],
): Building | undefined {
  const direct = travelField(pack, position, onward);
  if (
    !style.loots ||
    direct(player.cell) < (style.seasoned && isIllEquipped(pack, player) ? 4 : 12) ||
    (roundsLeft(pack, position) * staminaOf(pack, position, player)) / style.weights.margin <
      direct(player.cell)
  )
    return undefined;
  const feverish = hasFever(pack, position) && player.cards <= 2;
  const wanting = feverish || (missingHealth(pack, player) >= 2 && !player.pack.includes(pack.medkit));
  const { detourUnarmed, detourWanting, detourIdle } = style.weights;
  const needy = wanting || (style.seasoned && isIllEquipped(pack, player));
  const limit = isArmed(pack, player) ? (needy ? detourWanting : detourIdle) : detourUnarmed;
  const steps = travelFrom(pack, position, player.cell, limit + BOXES_COUNTED);
  const detourTo = (building: Building): number => {
    const inside = Math.min(...building.doors.map(({ outside }) => direct(outside)));
    const backtrack = Math.max(0, inside - direct(player.cell));
    const walk =
      pack.city.buildingAt(player.cell) === building
        ? 0
        : Math.min(...building.doors.map((door) => steps(door.inside)));
    const crowd =
      (style.weights.occupant * zombiesIn(pack, position, building)) / hitChance(armsOf(pack, player));
    return walk + backtrack + crowd - Math.min(BOXES_COUNTED, at(position.buildings, building.id).boxes);
  };
  const options = pack.city.buildings.filter(
    ({ id, doors }) =>
      (!isExplored(position, id) || at(position.buildings, id).boxes > 0) &&
      doors.some(({ outside }) => pack.grid.distance(outside, player.cell) <= 7),
  );
  const best = bestOf(options, (building) => -detourTo(building));
  return best && detourTo(best) <= limit ? best : undefined;
}

export function missionGoal(pack: Pack, position: Position): Goal | undefined {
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
export function goalOf(pack: Pack, style: Style, view: View, player: Player): Goal {
  const { position } = view;
  const exit = bestExit(pack, style, view, player);
  const main =
    missionGoal(pack, position) ?? (exit ? { cells: pack.city.exits[exit], exit } : { cells: [player.cell] });
  const building = supplyRun(pack, style, position, player, main.cells);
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

/** In it, or on its doorstep, where stamina that is left over has a use. */
export function isAtGoal({ cells, building }: Goal, cell: Cell): boolean {
  return cells.includes(cell) || (building?.doors.some(({ outside }) => outside === cell) ?? false);
}

/** In steps, of ending a walk on a cell with so much stamina `left`. `aboard` is for a vehicle that cannot leave yet. */
export function exitWorth(
  pack: Pack,
  position: Position,
  player: Player,
  goal: Goal,
  cell: Cell,
  left: number,
  aboard: number,
): number {
  const exit = exitAt(pack, cell);
  if (!exit) return 0;
  if (exit === 'bridge') return leavesEarly(pack, position, [player]) ? -ESCAPE : ESCAPE;
  if (exit !== goal.exit || wouldStrand(pack, position, player, exit)) return -ESCAPE / 10;
  return left >= LAUNCH_COST && !launchFault(pack, position, { ...player, cell }, exit) ? ESCAPE : aboard;
}
