import { describe, expect, it } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { plague } from '../../../src/games/plague/index.ts';
import { CAR_DOOR, HORDE, HUMANS, scene } from './scene.ts';

type Table = ReturnType<typeof scene>;

const prompt = (table: Table, seat = HUMANS) => plague.wording.prompt(table.view(seat), seatNumbers);

describe.each(['square', 'hex'] as const)('on a %s grid, the warning of attacks', (edition) => {
  const behindTheDoor = (...zombies: string[]) =>
    scene(edition, { ada: { at: 'F10' }, barricades: ['front-door'], zombies });

  it('allows for a barricade that a crowd is about to break', () => {
    expect(prompt(behindTheDoor('E10', 'D10', 'C10'))).not.toContain('can reach');
    expect(prompt(behindTheDoor('E10', 'D10', 'C10', 'B10'))).toContain('Up to 3 attacks can reach');
  });

  it('allows for Smash', () => {
    const table = behindTheDoor('E10');
    table.state.position.pending = ['smash'];
    expect(prompt(table)).toContain('Up to 2 attacks can reach');
  });

  it('allows for the Dead Resident', () => {
    const table = scene(edition, { ada: { at: edition === 'square' ? 'K8' : 'J9' } });
    expect(prompt(table)).not.toContain('can reach');
    table.state.position.pending = ['resident'];
    expect(prompt(table)).toContain('Up to 1 attack can reach');
  });

  it('covers those in the car, and stops their plan', () => {
    const table = scene(edition, { ada: { where: 'car' }, zombies: [CAR_DOOR], carOpen: true });
    const view = table.view(HUMANS);
    expect(prompt(table)).toContain('Up to 2 attacks can reach');
    expect(plague.plans.follow('hold', view, view, legalMoves(plague, table.state, HUMANS))).toEqual({
      stop: 'A zombie is close to Ada.',
    });
  });
});

it('a zombie attacks the victim that the preview named, though another has since become weaker', () => {
  const table = scene('square', {
    ada: { at: 'H10' },
    bram: { at: 'J10', lives: 3 },
    zombies: ['G10', 'I10'],
  });
  table.act('end');
  expect(prompt(table, HORDE)).toContain('2 attacks on Bram (3 lives, 56% to wound) by Z2');
  table.horde([5, 5, 5, 1]);
  expect([table.human('ada').lives, table.human('bram').lives]).toEqual([2, 2]);
});

it.each([
  ['square', 'sure'],
  ['hex', '56%'],
] as const)('on a %s grid, the preview gives the odds of killing the unconscious', (edition, odds) => {
  const table = scene(edition, { ada: { at: 'H10', lives: 0 }, zombies: ['I10'] });
  table.act('end');
  expect(prompt(table, HORDE)).toContain(`2 attacks on Ada (unconscious, ${odds} to die)`);
});
