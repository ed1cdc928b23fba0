import { columnName, type Cell } from '../../../grid/index.ts';
import { t } from '../locales/index.ts';
import { obstacleName, roomName } from '../names.ts';
import { isFloor, type Estate } from '../pack/index.ts';
import type { Pack } from '../pack/index.ts';

function span({ grid }: Estate, cells: readonly Cell[]): string {
  return [Math.min, Math.max]
    .map((end) => `${columnName(end(...cells.map(grid.column)))}${end(...cells.map(grid.row)) + 1}`)
    .join('-');
}

/** The gaps in the walls that cannot be barricaded: between rooms, and into an outbuilding. */
function doorways(pack: Pack, { grid, roomOf, map, fixtures }: Estate): string[] {
  const gaps = new Map<string, string[]>();
  for (const edge of grid.edges) {
    const cells = grid.cellsOf(edge);
    const [first, second] = cells.map(roomOf);
    if (first === second || map.border(edge) || cells.some(fixtures.blocksCell)) continue;
    const rooms = [first, second].flatMap((room) => (room ? roomName(pack, room) : []));
    const between = t('board-doorway.rooms', { count: rooms.length, rooms: { and: rooms } });
    gaps.set(between, [...(gaps.get(between) ?? []), cells.map(grid.name).join('/')]);
  }
  return [...gaps].map(([rooms, pairs]) => t('board-doorway', { rooms, cells: pairs.join(' ') }));
}

function obstacles(pack: Pack, { grid, map }: Estate): string[] {
  const kinds = new Set(grid.cells.map(map.ground));
  return [...kinds].flatMap((kind) => {
    if (isFloor(kind)) return [];
    const cells = map.cellsWhere((ground) => ground === kind).map(grid.name);
    return t('board-piece', { piece: obstacleName(pack, kind), cell: cells.join(' ') });
  });
}

/** All that never changes, enough to count steps with no picture. */
export function mapLines(pack: Pack, estate: Estate): string[] {
  const { grid, car } = estate;
  const rooms = estate.rooms.map(({ id, floor }) =>
    t('board-room', { room: roomName(pack, id), span: span(estate, floor) }),
  );
  const doors = { and: car.posts.map(grid.name) };
  return [
    t('board-map', { edition: grid.shape, span: span(estate, grid.cells), rooms: { commas: rooms }, doors }),
    t('board-touching', { edition: grid.shape }),
    t('board-doorways', { doorways: { commas: doorways(pack, estate) } }),
    t('board-obstacles', { obstacles: { commas: obstacles(pack, estate) } }),
  ];
}
