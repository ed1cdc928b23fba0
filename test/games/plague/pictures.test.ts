import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { controlsIn, type Drawing } from '../../../src/engine/index.ts';
import { placeBadges } from '../../../src/games/plague/pictures/badges.ts';
import { wholeCamera } from '../../../src/games/plague/pictures/board.ts';
import { wounds } from '../../../src/games/plague/pictures/changes.ts';
import { humanSpots } from '../../../src/games/plague/pictures/human.ts';
import { wideCamera } from '../../../src/games/plague/pictures/panel/horde.ts';
import { humanShown } from '../../../src/games/plague/pictures/panel/index.ts';
import { coveredCells } from '../../../src/games/plague/pictures/pieces.ts';
import { placeRoomNames } from '../../../src/games/plague/pictures/room-names.ts';
import { estateOf } from '../../../src/games/plague/rules/setting.ts';
import { inView, spotOf } from '../../../src/render/board/index.ts';
import { HORDE, HUMANS, pack, plague, scene, type Match } from './scene.ts';

const SCENES = ['board', 'panel', 'hand'] as const;

function panelInput(match: Match, seat: number, page?: string) {
  const shown = controlsIn(match.layout(seat, page)).map(({ move }) => move);
  const moves = match.offers(seat).map((move) => ({ ...move, shown: shown.includes(move.text) }));
  return { view: match.view(seat), events: [], names: ['Zed', 'Hugh'], moves, page };
}

const digest = (drawing: Drawing) => createHash('sha1').update(drawing.data()).digest('hex');

it.each(['square', 'hex'] as const)('each %s scene changes when the position does', async (edition) => {
  const pictures = await plague.pictures();
  const match = scene(edition, {
    ada: { at: 'H10', items: ['ak-47', 'keys'] },
    bram: { at: 'G10', lives: 0 },
    cleo: { where: 'car', items: ['first-aid', 'shotgun'] },
    zombies: ['J10', 'K10'],
    barricades: ['front-door'],
  });
  const input = (seat: number) => ({
    view: match.view(seat),
    events: match.events(),
    names: ['Зомби', '山田太郎'],
    moves: match.offers(seat).map((move) => ({ ...move, shown: move.rank !== undefined })),
  });
  const drawAll = (seat: number) => SCENES.map((name) => digest(pictures[name](input(seat))));
  const before = drawAll(HUMANS);
  match.act('lift ada bram');
  match.act('drop cleo first-aid');
  const after = drawAll(HUMANS);
  match.act('end');
  const all = [...before, ...after, ...drawAll(HORDE), digest(pictures.cover())];
  expect(new Set(all).size).toBe(all.length);
});

it.each(['square', 'hex'] as const)('%s room names move off the pieces, onto their own floor', (edition) => {
  const namesAmong = (zombies: string[]) => {
    const view = scene(edition, { zombies }).view(HUMANS);
    const [camera, estate] = [wholeCamera(pack, view), estateOf(pack, view)];
    const names = placeRoomNames(camera, estate, coveredCells(camera, view, []), []);
    expect(names).toHaveLength(6);
    for (const { room, cells } of names) expect(cells.map(estate.roomOf)).toEqual([room, room]);
    return names.flatMap(({ cells }) => cells.map(estate.grid.name));
  };
  const usual = namesAmong([]);
  expect(namesAmong(usual).filter((cell) => usual.includes(cell))).toEqual([]);
});

const OPEN_BELOW = ['L12', 'N12', 'L11', 'M11', 'N11'];
const ALL_ROUND = [...OPEN_BELOW, 'L13', 'M13', 'N13'];

it.each([
  ['square', OPEN_BELOW],
  ['hex', OPEN_BELOW],
  ['square', ALL_ROUND],
  ['hex', ALL_ROUND],
] as const)('a %s badge covers none of %j', (edition, zombies) => {
  const view = scene(edition, { ada: { at: 'M12' }, zombies: [...zombies] }).view(HUMANS);
  const camera = wholeCamera(pack, view);
  const [{ spot }] = placeBadges(pack, camera, view, [{ kind: 'count', at: view.humans[0].at, text: '-2' }]);
  for (const { at } of view.zombies) {
    const zombie = spotOf(camera, at);
    expect(Math.hypot(zombie.x - spot.x, zombie.y - spot.y)).toBeGreaterThan((zombie.size + spot.size) / 2);
  }
});

it.each(['ada', 'bram', 'cleo'])('a wound in the car is pinned to %s, who took it', (id) => {
  const aboard = { where: 'car' } as const;
  const view = scene('square', { ada: aboard, bram: aboard, cleo: aboard }).view(HUMANS);
  const camera = wholeCamera(pack, view);
  const [{ piece }] = placeBadges(
    pack,
    camera,
    view,
    wounds(view, [{ kind: 'mauled', human: id, wounds: 2 }]),
  );
  expect(piece).toEqual(humanSpots(pack, camera, view).find(({ human }) => human.id === id).spot);
});

it.each([
  [undefined, 'Ada'],
  ['play-cleo', 'Cleo'],
  ['walk-cleo', 'Cleo'],
  ['act-bram', 'Bram'],
])('on the page %s, the picture, the question and the moves are all about %s', (page, name) => {
  const match = scene('square');
  const input = panelInput(match, HUMANS, page);
  expect(humanShown(pack, input).id).toBe(name.toLowerCase());
  expect(match.layout(HUMANS, page).prompt).toContain(name);
  const actors = input.moves.filter(({ shown }) => shown).map(({ args }) => args[0]);
  expect(new Set(actors)).toEqual(new Set([name.toLowerCase()]));
});

it("a list of Cleo's moves has her picture, under a question that names nobody else", () => {
  const input = panelInput(scene('square'), HUMANS);
  const moves = input.moves.map((move) => ({ ...move, shown: move.group === 'Play Cleo' }));
  expect(humanShown(pack, { ...input, moves }).id).toBe('cleo');
  expect(plague.wording.prompt(input.view, String)).toBe('Choose a move for any of your humans.');
});

it('every picture keeps to its size, and each zombie has a close-up of its own', async () => {
  const pictures = await plague.pictures();
  const match = scene('square', { zombies: ['R16', 'K1'] });
  const first = panelInput(match, HUMANS);
  expect(pictures.board(first).height).toBeLessThanOrEqual(1200);
  expect(pictures.hand(first).height).toBeLessThanOrEqual(1020);
  match.act('end');
  const panels = [
    first,
    { ...first, view: match.view(HUMANS), moves: [] },
    ...[undefined, 'order-z1', 'order-z2'].map((page) => panelInput(match, HORDE, page)),
  ].map(pictures.panel);
  expect(panels.map(({ width, height }) => [width, height])).toEqual(Array(5).fill([1200, 750]));
  expect(new Set(panels.map(digest)).size).toBe(5);
});

it('the poster shows the way that was taken', async () => {
  const pictures = await plague.pictures();
  const match = scene('square', { ada: { where: 'car' }, carOpen: true });
  match.act('start ada', [6]);
  const [north, south] = ['G4', 'G6'].map((from) => {
    const events = [{ kind: 'moved', human: 'ada', route: [from, 'G5'] }, ...match.events()];
    return digest(
      pictures.ending({ view: match.view('spectator'), events, names: ['Zed', 'Hugh'], moves: [] }),
    );
  });
  expect(north).not.toBe(south);
});

it.each(['square', 'hex'] as const)(
  'the %s overview shows the whole of each human under attack',
  (edition) => {
    const match = scene(edition, { ada: { at: 'K2' }, bram: { at: 'H16' }, zombies: ['J2', 'I16'] });
    match.act('end');
    const view = match.view(HORDE);
    expect(view.humans.slice(0, 2).map(({ at }) => inView(wideCamera(pack, view), at, -0.45))).toEqual([
      true,
      true,
    ]);
  },
);
