import { expect, it } from 'vitest';
import { HUMANS, scene, type Match } from './scene.ts';

const buttons = (match: Match) =>
  match.offers(HUMANS).flatMap(({ text, rank }) => (rank === undefined ? [] : text));

it('aiming is recommended only with a weapon and a target', () => {
  const facing = (zombie: string, items: 'axe'[]) =>
    buttons(scene('square', { ada: { at: 'H10', items }, zombies: [zombie] }));
  expect(facing('I10', ['axe'])).toContain('aim ada');
  expect(facing('R16', ['axe'])).not.toContain('aim ada');
  expect(facing('I10', [])).not.toContain('aim ada');
});

it.each([
  [3, 'use ada bandage'],
  [1, 'use ada first-aid'],
])('at %i lives the one remedy offered is %s', (lives, move) => {
  const match = scene('square', { ada: { lives, items: ['first-aid', 'bandage'] } });
  expect(buttons(match).filter((each) => each.startsWith('use'))).toEqual([move]);
});
