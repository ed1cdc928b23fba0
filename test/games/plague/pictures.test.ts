import { expect, it } from 'vitest';
import { plague } from '../../../src/games/plague/index.ts';
import { HORDE, HUMANS, scene } from './scene.ts';

it.each(['square', 'hex'] as const)('draws each %s scene, and the board shows a change', async (edition) => {
  const pictures = await plague.pictures();
  const table = scene(edition, {
    ada: { at: 'H10', items: ['ak-47', 'keys'] },
    bram: { at: 'G10', lives: 0 },
    cleo: { where: 'car', items: ['first-aid', 'shotgun'] },
    zombies: ['J10', 'K10'],
    barricades: ['front-door'],
  });
  const sitter = (seat: number) => ({
    view: table.view(seat),
    events: table.events(),
    names: ['Зомби', '山田太郎'],
    moves: table.offers(seat).map((move) => ({ ...move, shown: move.rank !== undefined })),
  });
  const before = pictures.board(sitter(HUMANS));
  const drawings = [before, pictures.panel(sitter(HUMANS)), pictures.hand(sitter(HUMANS))];
  table.act('lift ada bram');
  expect(Buffer.compare(pictures.board(sitter(HUMANS)).data(), before.data())).not.toBe(0);
  table.act('end');
  drawings.push(pictures.panel(sitter(HORDE)), pictures.hand(sitter(HORDE)), pictures.cover());
  expect(drawings.map(({ width }) => width)).toEqual(Array(6).fill(1200));
});
