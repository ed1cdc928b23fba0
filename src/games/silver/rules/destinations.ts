import { at, bestOf, capitalised, listOf, type Names } from '../../../engine/index.ts';
import type { Cell, Reach } from '../../../grid/index.ts';
import { city, grid, landmarkBuilding, type Building } from '../components/city.ts';
import { EXIT_NAMES } from '../components/exits.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { targetsOf } from './attack.ts';
import { gearOf } from './backpack.ts';
import { openExits } from './exits.ts';
import { currentPlayer, livingPlayers, zombieTag } from './figures.ts';
import { exitAt, isAdjacent, isExplored } from './ground.ts';
import { RANK } from './ranks.ts';
import { furthestAlong, travelField } from './routes.ts';
import { specialOf } from './special.ts';
import { canStopAt, reachOf } from './walking.ts';

/** A cell that is worth a name on the panel. */
export interface Destination {
  readonly cell: Cell;
  readonly label: string;
  readonly rank?: number;
}

interface Outlook {
  readonly position: Position;
  readonly player: Player;
  readonly reach: Reach;
  /** Where the player can stop, nearest first. */
  readonly stops: readonly Cell[];
}

const BOARDING = { heliport: 'Board the helicopter', pier: 'Board the boat', bridge: 'Onto the bridge' };
const BUILDING_BUTTONS = 2;

function towards({ position, player, stops }: Outlook, goals: readonly Cell[]): Cell | undefined {
  return furthestAlong(travelField(position, goals), player.cell, stops);
}

function exitDestinations(outlook: Outlook): Destination[] {
  const ways = openExits(outlook.position).map((exit) => ({
    exit,
    cell: towards(outlook, city.exits[exit]),
  }));
  if (exitAt(outlook.player.cell)) return [];
  return ways.flatMap(({ exit, cell }) => {
    if (cell === undefined) return [];
    if (exitAt(cell) === exit) return { cell, label: BOARDING[exit], rank: RANK.escape };
    const shared = ways.filter((way) => way.cell === cell).map((way) => EXIT_NAMES[way.exit]);
    const label =
      shared.length === 3
        ? 'Towards the exits'
        : `Towards ${shared.length === 1 ? 'the ' : ''}${listOf(shared)}`;
    return { cell, label, rank: RANK.exit };
  });
}

function buildingDestination(outlook: Outlook, building: Building): Destination | undefined {
  const { position, player, stops } = outlook;
  const explored = isExplored(position, building.id);
  const arrived = (cell: Cell): boolean =>
    explored
      ? city.buildingAt(cell) === building
      : building.doors.some(({ beside }) => beside.includes(cell));
  if (arrived(player.cell)) return undefined;
  const there = stops.find(arrived);
  if (there !== undefined) {
    const label = explored ? `Into the ${building.name}` : `To the ${building.name} door`;
    return { cell: there, label, rank: RANK.building };
  }
  const cell = building.landmark && towards(outlook, building.cells);
  return cell === undefined ? undefined : { cell, label: `Towards the ${building.name}` };
}

function buildingDestinations(outlook: Outlook): Destination[] {
  const { position, reach } = outlook;
  const found = city.buildings
    .filter(({ id }) => !isExplored(position, id) || at(position.buildings, id).boxes > 0)
    .flatMap((building) => {
      const destination = buildingDestination(outlook, building);
      return destination
        ? { ...destination, cost: reach.steps(destination.cell) - (building.landmark ? 3 : 0) }
        : [];
    })
    .sort((a, b) => Number(a.rank === undefined) - Number(b.rank === undefined) || a.cost - b.cost);
  return found.map(({ cell, label, rank }, index) =>
    rank !== undefined && index < BUILDING_BUTTONS ? { cell, label, rank } : { cell, label },
  );
}

function errands(outlook: Outlook): Destination[] {
  const { position, player, reach, stops } = outlook;
  const found: Destination[] = [];
  const special = specialOf(position);
  if (special && position.special?.status === 'waiting') {
    const cell = towards(outlook, landmarkBuilding(special.building).cells);
    if (cell !== undefined) found.push({ cell, label: `Fetch ${special.name}`, rank: RANK.errand });
  }
  const foe = bestOf(position.zombies, ({ cell }) => -grid.distance(cell, player.cell));
  if (foe && !targetsOf(position, player).some(({ kind }) => kind === 'zombie')) {
    const cell = stops.find((stop) => isAdjacent(position, stop, foe.cell));
    if (cell !== undefined && reach.steps(cell) <= Math.min(2, position.turn.stamina - 2)) {
      found.push({ cell, label: `Close in on ${zombieTag(foe)}`, rank: RANK.errand + 1 });
    }
  }
  return found;
}

function playerDestinations(outlook: Outlook, names: Names): Destination[] {
  const { position, player, stops } = outlook;
  const hunting = player.status === 'zombie' && { rank: RANK.errand };
  const others = livingPlayers(position).filter(({ cell }) => !isAdjacent(position, player.cell, cell));
  const bodies = position.players.filter(
    (body) => body.status === 'dead' && stops.includes(body.cell) && (hunting || gearOf(body).length > 0),
  );
  return [
    ...others.flatMap(({ seat, cell: theirs }) => {
      const beside = stops.find((stop) => isAdjacent(position, stop, theirs));
      const cell = beside ?? towards(outlook, [theirs]);
      const label = `${beside === undefined ? 'Towards' : 'Next to'} ${names(seat)}`;
      return cell === undefined ? [] : { cell, label, ...hunting };
    }),
    ...bodies.map(({ cell, character }) => ({ cell, label: `To the ${capitalised(character)}'s body` })),
  ];
}

const remembered = new WeakMap<View, { reach: Reach; destinations: Destination[] }>();

/** The current player's reach, and the cells in it that lead somewhere, most useful first. */
export function outlookOf(view: View, names: Names): { reach: Reach; destinations: Destination[] } {
  const known = remembered.get(view);
  if (known) return known;
  const { position } = view;
  const player = currentPlayer(position);
  const reach = reachOf(position, player, position.turn.stamina);
  const outlook = { position, player, reach, stops: reach.cells.filter((cell) => canStopAt(position, cell)) };
  const destinations = [
    ...(player.status === 'living' ? [errands, exitDestinations, buildingDestinations] : []).flatMap((list) =>
      list(outlook),
    ),
    ...playerDestinations(outlook, names),
  ].sort((a, b) => (a.rank ?? RANK.end) - (b.rank ?? RANK.end));
  remembered.set(view, { reach, destinations });
  return { reach, destinations };
}
