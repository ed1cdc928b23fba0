import { expect, it } from 'vitest';
import { HORDE, HUMANS, scene, type Match } from './scene.ts';

const buttons = (match: Match, seat = HUMANS) =>
  match.offers(seat).flatMap(({ text, rank }) => (rank === undefined ? [] : text));

it.each(['square', 'hex'] as const)(
  'a first %s turn has five buttons, and a list for each other human',
  (edition) => {
    const match = scene(edition);
    expect(buttons(match)).toHaveLength(5);
    const lists = (who: string) =>
      new Set(match.offers(HUMANS).flatMap(({ args, group }) => (args[0] === who ? group : [])));
    expect(['ada', 'bram', 'cleo', 'dev'].map((who) => lists(who).size)).toEqual([2, 1, 1, 1]);
    expect(new Set(match.offers(HUMANS).map(({ group }) => group)).size).toBe(5);
  },
);

it('aiming is recommended only with a weapon and a target', () => {
  const facing = (zombie: string, items: 'axe'[]) =>
    buttons(scene('square', { ada: { at: 'H10', items }, zombies: [zombie] }));
  expect(facing('I10', ['axe'])).toContain('aim ada');
  expect(facing('R16', ['axe'])).not.toContain('aim ada');
  expect(facing('I10', [])).not.toContain('aim ada');
});

it('aiming is never alone in its list, which would make a button of it', () => {
  const moves = scene('square', { players: 5 }).offers(HUMANS);
  const { group } = moves.find(({ verb }) => verb === 'aim');
  expect(moves.filter((move) => move.group === group).map(({ verb }) => verb)).toEqual(['end', 'aim']);
});

it.each([
  [3, 'use ada bandage'],
  [1, 'use ada first-aid'],
])('at %i lives the one remedy offered is %s', (lives, move) => {
  const match = scene('square', { ada: { lives, items: ['first-aid', 'bandage'] } });
  expect(buttons(match).filter((each) => each.startsWith('use'))).toEqual([move]);
});

it('the zombie player has at most five buttons, with or without a zombie picked', () => {
  const match = scene('hex', { zombies: ['R16', 'R15', 'R14', 'R13', 'R12'], barricades: ['back-door'] });
  match.act('end');
  match.play(HORDE, 'send all hold');
  expect(buttons(match, HORDE)).toHaveLength(4);
  match.play(HORDE, 'pick z1');
  expect(buttons(match, HORDE)).toHaveLength(5);
});
