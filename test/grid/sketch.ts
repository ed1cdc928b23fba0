import { hexGrid, readMap, squareGrid, type Obstacles, type Shape } from '../../src/grid/index.ts';

export const LEGEND = {
  cells: { '.': 'floor', '#': 'block' },
  edges: { '|': 'wall', '-': 'wall', '/': 'wall', '\\': 'wall', D: 'door', W: 'window' },
};

export const GRIDS = [squareGrid(9, 8), hexGrid(9, 8)];

export function sketch(shape: Shape, text: string) {
  const map = readMap(shape, text, LEGEND);
  const obstacles: Obstacles = {
    blocksEdge: (edge) => map.border(edge) === 'wall',
    blocksCell: (cell) => map.ground(cell) === 'block',
  };
  return { map, grid: map.grid, obstacles };
}

/** Blocks about one cell and one edge in seven, differently for each seed. */
export function clutter(seed: number): Obstacles {
  const blocks = (id: number) =>
    (Math.imul(Math.imul(id + 1, 2654435761) ^ seed, 1597334677) >>> 8) % 7 === 0;
  return { blocksEdge: (edge) => blocks(edge + 1000), blocksCell: blocks };
}
