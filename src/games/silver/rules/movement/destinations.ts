import { at, bestOf, type Names, type Text } from '../../../../engine/index.ts';
import type { Cell, Reach } from '../../../../grid/index.ts';
import { t } from '../../locales/index.ts';
import { EXITS, type Pack } from '../../pack/index.ts';
import type { Player, Position } from '../../state.ts';
import type { View } from '../../view.ts';
import { buildingName, characterName, exitName, wareName } from '../../wording/names.ts';
import { targetsOf } from '../combat/attack.ts';
import { currentPlayer, livingPlayers, zombieTag } from '../figures.ts';
import { gearOf } from '../gear/backpack.ts';
import { RANK, rankIf } from '../ranks.ts';
import { specialOf } from '../special.ts';
import { openExits } from './exits.ts';
import { exitAt, isAdjacent, isExplored } from './ground.ts';
import { furthestAlong, routeOf } from './routes.ts';
import { canStopAt, reachOf } from './walking.ts';

/** A cell that is worth a name on the panel. */
export interface Destination {
  readonly cell: Cell;
  readonly label: string;
  /** For a place that may get a button: its words there. */
  readonly brief?: string;
  readonly rank?: number;
  /** The building that its label names. */
  readonly building?: number;
  /** The named building that it leads to. */
  readonly landmark?: Text;
}

interface Outlook {
  readonly position: Position;
  readonly player: Player;
  readonly reach: Reach;
  /** Where the player can stop, nearest first. */
  readonly stops: readonly Cell[];
}

/** Extra steps that a named building, with its sure box, is worth. */
const LANDMARK_LURE = 3;

function towards(pack: Pack, { position, player, stops }: Outlook, goals: readonly Cell[]): Cell | undefined {
  return furthestAlong(routeOf(pack, position, player, goals).field, player.cell, stops);
}

function exitDestinations(pack: Pack, outlook: Outlook): Destination[] {
  const ways = openExits(pack, outlook.position).map((exit) => ({
    exit,
    cell: towards(pack, outlook, pack.city.exits[exit]),
  }));
  if (exitAt(pack, outlook.player.cell)) return [];
  return ways.flatMap(({ exit, cell }) => {
    if (cell === undefined) return [];
    if (exitAt(pack, cell) === exit) return { cell, label: t(`offer-board-${exit}`), rank: RANK.escape };
    const shared = ways.filter((way) => way.cell === cell).map((way) => exitName(way.exit));
    const label =
      shared.length === EXITS.length
        ? t('offer-towards-every-exit')
        : t('offer-towards-exits', { count: shared.length, exits: { and: shared } });
    return { cell, label, rank: RANK.exit };
  });
}

function buildingDestinations(pack: Pack, outlook: Outlook): Destination[] {
  const { position, player, reach, stops } = outlook;
  const near: Destination[] = [];
  const far: (Destination & { steps: number })[] = [];
  for (const building of pack.city.buildings) {
    const explored = isExplored(position, building.id);
    const arrived = (cell: Cell): boolean =>
      explored
        ? pack.city.buildingAt(cell) === building
        : building.doors.some(({ beside }) => beside.includes(cell));
    if (arrived(player.cell) || (explored && at(position.buildings, building.id).boxes === 0)) continue;
    const name = buildingName(pack, building.id);
    const named = building.sign && { landmark: name };
    const there = stops.find(arrived);
    const onward = there === undefined && named ? towards(pack, outlook, building.cells) : undefined;
    if (there !== undefined)
      near.push({
        cell: there,
        building: building.id,
        label: t(explored ? 'offer-into' : 'offer-to-door', { building: name }),
        brief: t('button-to', { building: name }),
        ...named,
      });
    if (onward === undefined) continue;
    const steps = routeOf(pack, position, player, building.cells).field(onward);
    const label = t('offer-towards', { building: name });
    far.push({ cell: onward, building: building.id, label, steps, ...named });
  }
  const effort = ({ cell, landmark }: Destination): number =>
    reach.steps(cell) - (landmark ? LANDMARK_LURE : 0);
  return [
    ...near
      .sort((a, b) => effort(a) - effort(b))
      .map((place, index) => ({ ...place, ...rankIf(index === 0, RANK.building) })),
    ...far.sort((a, b) => a.steps - b.steps),
  ];
}

function errands(pack: Pack, outlook: Outlook): Destination[] {
  const { position, player, reach, stops } = outlook;
  const found: Destination[] = [];
  const special = specialOf(pack, position);
  if (special && position.special?.status === 'waiting') {
    const cell = towards(pack, outlook, pack.city.building(special.building).cells);
    if (cell !== undefined)
      found.push({
        cell,
        label: t('offer-fetch', { special: wareName(pack, special.id) }),
        rank: RANK.errand,
      });
  }
  const foe = bestOf(position.zombies, ({ cell }) => -pack.grid.distance(cell, player.cell));
  if (foe && !targetsOf(pack, position, player).some(({ kind }) => kind === 'zombie')) {
    const cell = stops.find((stop) => isAdjacent(pack, position, stop, foe.cell));
    if (cell !== undefined && reach.steps(cell) <= Math.min(2, position.turn.stamina - 2)) {
      const label = t('offer-close-in', { zombie: zombieTag(foe) });
      found.push({ cell, label, brief: label, rank: RANK.errand + 1 });
    }
  }
  return found;
}

function playerDestinations(pack: Pack, outlook: Outlook, names: Names): Destination[] {
  const { position, player, stops } = outlook;
  const hunting = player.status === 'zombie' && { rank: RANK.errand };
  const others = livingPlayers(position).filter(({ cell }) => !isAdjacent(pack, position, player.cell, cell));
  const bodies = position.players.filter(
    (body) => body.status === 'dead' && stops.includes(body.cell) && (hunting || gearOf(body).length > 0),
  );
  return [
    ...others.flatMap(({ seat, cell: theirs }) => {
      const beside = stops.find((stop) => isAdjacent(pack, position, stop, theirs));
      const cell = beside ?? towards(pack, outlook, [theirs]);
      const label = t(beside === undefined ? 'offer-towards-player' : 'offer-next-to', { who: names(seat) });
      return cell === undefined ? [] : { cell, label, ...hunting };
    }),
    ...bodies.map(({ cell, character }) => ({
      cell,
      label: t('offer-to-body', { character: characterName(pack, character) }),
    })),
  ];
}

const remembered = new WeakMap<View, { reach: Reach; destinations: Destination[] }>();

/** The current player's reach, and the cells in it that lead somewhere, most useful first. */
export function outlookOf(
  pack: Pack,
  view: View,
  names: Names,
): { reach: Reach; destinations: Destination[] } {
  const known = remembered.get(view);
  if (known) return known;
  const { position } = view;
  const player = currentPlayer(position);
  const reach = reachOf(pack, position, player, position.turn.stamina);
  const outlook = {
    position,
    player,
    reach,
    stops: reach.cells.filter((cell) => canStopAt(pack, position, cell)),
  };
  const destinations = [
    ...(player.status === 'living' ? [errands, exitDestinations, buildingDestinations] : []).flatMap((list) =>
      list(pack, outlook),
    ),
    ...playerDestinations(pack, outlook, names),
  ].sort((a, b) => (a.rank ?? RANK.end) - (b.rank ?? RANK.end));
  remembered.set(view, { reach, destinations });
  return { reach, destinations };
}
