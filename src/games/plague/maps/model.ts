import { at } from '../../../engine/index.ts';
import { reach, type Cell } from '../../../grid/index.ts';
import { SIDES } from '../pack/houses.ts';
import { known, type Estate, type House, type OpeningId, type Pack, type RoomId } from '../pack/index.ts';

export type Side = (typeof SIDES)[number];

export interface RoomModel {
  readonly id: RoomId;
  readonly mark: string;
}

export interface OpeningModel {
  readonly id: OpeningId;
  readonly isDoor: boolean;
  readonly room: RoomId | undefined;
  readonly faces: Side | undefined;
}

export interface SiteModel {
  readonly mark: string;
  readonly room: RoomId;
  /** How many cells it can be searched from. */
  readonly posts: number;
}

/** One kind of furniture, side by side along a row. */
export interface Run {
  readonly mark: string;
  readonly room: RoomId;
  readonly length: number;
  readonly isByWall: boolean;
}

/** What a new house takes from the drawn one. */
export interface Model {
  readonly hall: RoomModel;
  /** The other rooms of the house. */
  readonly rooms: readonly RoomModel[];
  readonly outbuilding: RoomModel | undefined;
  /** Doors first. */
  readonly openings: readonly OpeningModel[];
  readonly sites: readonly SiteModel[];
  /** The mark of the place that is part of the car. */
  readonly boot: string | undefined;
  /** The longest first. */
  readonly furniture: readonly Run[];
  /** The marks of what stands in the open: places to search, and then bushes. */
  readonly garden: readonly string[];
  /** Where the first zombies stand. */
  readonly hordeRim: readonly Cell[];
}

/** The room that something solid stands in. */
function roomAround({ grid, fixtures, roomOf }: Estate, cell: Cell): RoomId | undefined {
  const near = reach(grid, cell, 2, { ...fixtures, blocksCell: () => false }).cells;
  const floor = near.find((other) => !fixtures.blocksCell(other));
  return floor === undefined ? undefined : roomOf(floor);
}

function runsOf(pack: Pack, estate: Estate): Run[] {
  const { grid, map } = estate;
  const runs: Cell[][] = [];
  for (const cell of map.cellsWhere(({ kind }) => kind === 'furniture')) {
    const before = grid.at(grid.column(cell) - 1, grid.row(cell));
    if (before !== undefined && map.ground(before) === map.ground(cell)) runs.at(-1)?.push(cell);
    else runs.push([cell]);
  }
  return runs.flatMap((run) => {
    const first = at(run, 0);
    const [ground, room] = [map.ground(first), roomAround(estate, first)];
    if (room === undefined || ground.kind !== 'furniture') return [];
    const { mark } = known(pack.furniture[ground.id], ground.id);
    const isByWall = grid.steps(first).some(({ edge }) => map.border(edge) === 'wall');
    return { mark, room, length: run.length, isByWall };
  });
}

export function modelOf(pack: Pack, { estate, zombies }: House, hall: RoomId): Model {
  const { map, car } = estate;
  const roomModel = (id: RoomId): RoomModel => ({ id, mark: known(pack.rooms[id], id).mark });
  const outbuilding = estate.rooms.find((room) => room.outbuilding);
  const openings = estate.openings.map(({ id, edge, inside }) => ({
    id,
    isDoor: map.border(edge) === 'door',
    room: estate.roomOf(inside),
    faces: pack.openings[id]?.faces,
  }));
  const sites = estate.sites.map(({ id, cell, posts }) => ({
    mark: known(pack.sites[id], id).mark,
    room: roomAround(estate, cell),
    posts: posts.length,
    isBoot: car.body.includes(cell),
  }));
  const standing = sites.filter(({ isBoot }) => !isBoot);
  return {
    hall: roomModel(hall),
    rooms: estate.rooms.flatMap((room) => (room.outbuilding || room.id === hall ? [] : roomModel(room.id))),
    outbuilding: outbuilding && roomModel(outbuilding.id),
    openings: openings.toSorted((a, b) => Number(b.isDoor) - Number(a.isDoor)),
    sites: standing.flatMap(({ mark, room, posts }) => (room === undefined ? [] : { mark, room, posts })),
    boot: sites.find(({ isBoot }) => isBoot)?.mark,
    furniture: runsOf(pack, estate).sort((a, b) => b.length - a.length),
    garden: [
      ...standing.flatMap(({ mark, room }) => (room === undefined ? mark : [])),
      ...map.cellsWhere(({ kind }) => kind === 'bush').map(() => '*'),
    ],
    hordeRim: at(estate.rims, SIDES.indexOf(zombies.from)),
  };
}
