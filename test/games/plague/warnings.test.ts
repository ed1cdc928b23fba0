import { describe, expect, it } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { plague } from '../../../src/games/plague/index.ts';
import { CAR_DOOR, HORDE, HUMANS, scene } from './scene.ts';

type Match = ReturnType<typeof scene>;

const prompt = (match: Match, seat = HUMANS) => plague.wording.prompt(match.view(seat), seatNumbers);

describe.each(['square', 'hex'] as const)('on a %s grid, the warning of attacks', (edition) => {
  const behindTheDoor = (...zombies: string[]) =>
    scene(edition, { ada: { at: 'F10' }, barricades: ['front-door'], zombies });

  it('allows for a barricade that a crowd is about to break', () => {
    expect(prompt(behindTheDoor('E10', 'D10', 'C10'))).not.toContain('can reach');
    expect(prompt(behindTheDoor('E10', 'D10', 'C10', 'B10'))).toContain('Up to 3 attacks can reach');
  });

  it('allows for Smash', () => {
    const match = behindTheDoor('E10');
    match.state.position.pending = ['smash'];
    expect(prompt(match)).toContain('Up to 2 attacks can reach');
  });

  it('allows for the Dead Resident', () => {
    const match = scene(edition, { ada: { at: edition === 'square' ? 'K8' : 'J9' } });
    expect(prompt(match)).not.toContain('can reach');
    match.state.position.pending = ['resident'];
    expect(prompt(match)).toContain('Up to 1 attack can reach');
  });

  it('covers those in the car, and stops their plan', () => {
    const match = scene(edition, { ada: { where: 'car' }, zombies: [CAR_DOOR], carOpen: true });
    const view = match.view(HUMANS);
    expect(prompt(match)).toContain('Up to 2 attacks can reach');
    expect(plague.plans.follow('hold', view, view, legalMoves(plague, match.state, HUMANS))).toEqual({
      stop: 'A zombie is close to Ada.',
    });
  });
});

it('a zombie attacks the victim that the preview named, though another has since become weaker', () => {
  const match = scene('square', {
    ada: { at: 'H10' },
    bram: { at: 'J10', lives: 3 },
    zombies: ['G10', 'I10'],
  });
  match.act('end');
  expect(prompt(match, HORDE)).toContain('2 attacks on Bram (3 lives, 56% to wound) by Z2');
  match.horde([5, 5, 5, 1]);
  expect([match.human('ada').lives, match.human('bram').lives]).toEqual([2, 2]);
});

it.each([
  ['square', 'sure'],
  ['hex', '56%'],
] as const)('on a %s grid, the preview gives the odds of killing the unconscious', (edition, odds) => {
  const match = scene(edition, { ada: { at: 'H10', lives: 0 }, zombies: ['I10'] });
  match.act('end');
  expect(prompt(match, HORDE)).toContain(`2 attacks on Ada (unconscious, ${odds} to die)`);
});
