import { describe, expect, it } from 'vitest';
import { hexGrid, squareGrid } from '../../src/grid/index.ts';
import * as board from '../../src/render/board/index.ts';
import { boxAround, clearLayers, COLOUR, picture } from '../../src/render/index.ts';

const ROOM = { x: 30, y: 30, width: 540, height: 420 };
const GROUNDS = ['asphalt', 'pavement', 'grass', 'floorboards', 'tiles', 'water', 'rubble'] as const;
const pixels = (paint) => Buffer.from(picture(600, 480, paint).data());

function paintYard(pen, camera) {
  const { grid } = camera;
  board.paintGround(pen, camera, (cell) => GROUNDS[Math.floor(grid.column(cell) / 2) % GROUNDS.length]);
  board.paintCar(pen, camera, [grid.cell('E6'), grid.cell('F6')], { colour: COLOUR.rust, wrecked: true });
  board.paintTree(pen, camera, grid.cell('F5'));
  board.paintWalls(
    pen,
    camera,
    grid.edges.filter((edge) => edge % 7 === 0),
  );
}

describe.each([squareGrid(20, 16), hexGrid(20, 16)])('a $shape board', (grid) => {
  const [here, next, far] = ['D4', 'E4', 'T16'].map(grid.cell);
  const edge = grid.edgeBetween(here, next);
  const camera = board.zoomOn(grid, ROOM, [here], 70);

  it('is seen whole from far off', () => {
    const whole = board.wholeBoard(grid, ROOM);
    expect(grid.cells.filter((cell) => !board.inView(whole, cell))).toEqual([]);
    expect(board.overlap(whole.frame, ROOM)).toBe(whole.frame.width * whole.frame.height);
  });

  it('keeps any cell in a zoom without looking past the rim', () => {
    for (const cell of grid.cells) {
      const zoom = board.zoomOn(grid, ROOM, [cell], 70);
      expect(board.inView(zoom, cell)).toBe(true);
      const all = { ...zoom.origin, width: Math.ceil(grid.width * 70), height: Math.ceil(grid.height * 70) };
      expect(board.overlap(all, ROOM)).toBe(ROOM.width * ROOM.height);
    }
  });

  it('paints its scenery once, however the camera moves over it', () => {
    let painted = 0;
    const show = (name) =>
      pixels((pen) =>
        board.drawScenery(pen, board.zoomOn(grid, ROOM, [grid.cell(name)], 70), 'counted', () => painted++),
      );
    clearLayers();
    show('E5');
    expect(painted).toBe(4);
    show('F6');
    expect(painted).toBe(4);
  });

  it('shows no seams between the tiles of its scenery', () => {
    const camera = board.zoomOn(grid, ROOM, [grid.cell('G7')], 70);
    const tiled = pixels((pen) =>
      board.through(pen, camera, () => board.drawScenery(pen, camera, 'yard', paintYard)),
    );
    const direct = pixels((pen) => board.through(pen, camera, () => paintYard(pen, camera)));
    expect(tiled.filter((value, index) => Math.abs(value - direct[index]) > 40).length).toBeLessThan(50);
  });

  it('gives every piece, and every state of one, its own look', () => {
    const health = (left) => ({ left, total: 4 });
    const figures = [
      {},
      { seat: 1 },
      { health: health(3) },
      { health: health(2) },
      { state: 'down' },
      { state: 'undead' },
      { active: true },
      { label: 'B' },
    ];
    const exit = (pen) => board.placeCallouts(pen, camera, [{ cell: far, text: 'Exit' }], { taken: [] });
    const looks = [
      () => {},
      ...figures.map(
        (figure) => (pen) =>
          board.drawFigure(pen, board.figureSpot(camera, here), { seat: 0, icon: 'person', ...figure }),
      ),
      ...[{ label: '2' }, { label: '3' }, { label: '3', alert: true }, { label: '3', named: true }].map(
        (zombie) => (pen) => board.drawZombie(pen, camera, here, zombie),
      ),
      ...['open', 'closed'].map((state) => (pen) => board.drawDoor(pen, camera, edge, state)),
      ...['whole', 'broken'].map((state) => (pen) => board.drawWindow(pen, camera, edge, state)),
      ...['full', 'empty'].map((state) => (pen) => board.drawCrate(pen, camera, here, state)),
      ...[1, 2, 3].map((planks) => (pen) => board.drawBarricade(pen, camera, edge, planks)),
      ...[board.drawCorpse, board.drawSplash, board.drawTarget, board.drawCross].map(
        (draw) => (pen) => draw(pen, camera, here),
      ),
      ...[undefined, here].map((lit) => (pen) => board.drawCoordinates(pen, camera, lit)),
      (pen) => board.drawBurden(pen, camera, here, 2),
      (pen) => board.drawHit(pen, board.spotOf(camera, here), '-1'),
      (pen) => board.drawShot(pen, camera, here, next),
      (pen) => board.drawTrail(pen, camera, [here, next], COLOUR.amber),
      (pen) => board.drawReach(pen, camera, [here, next]),
      (pen) => board.drawLabels(pen, camera, exit(pen)),
      (pen) => board.drawLeaders(pen, camera, exit(pen), []),
    ];
    expect(new Set(looks.map((look) => pixels(look).toString('latin1'))).size).toBe(looks.length);
  });

  it('keeps labels in the frame, off the pieces and off each other', () => {
    const taken = [here, next].map((cell) => boxAround(board.spotOf(camera, cell)));
    for (const cell of [here, here, next, far, far]) {
      const box = board.placeCallout(camera, cell, 100, taken);
      expect(board.overlap(box, camera.frame)).toBeCloseTo(box.width * box.height);
      expect(taken.filter((other) => board.overlap(box, other) > 0)).toEqual([]);
      taken.push(box);
    }
  });
});
