import { describe, expect, it } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { message } from '../../../src/games/plague/locales/index.ts';
import { nameOf } from '../../../src/games/plague/names.ts';
import { dangerMap } from '../../../src/games/plague/rules/zombies/danger.ts';
import { planMarch } from '../../../src/games/plague/rules/zombies/march.ts';
import { CAR_DOOR, HORDE, HUMANS, pack, plague, scene, type Match } from './scene.ts';

const attacksOnAda = ({ state: { position } }: Match) => dangerMap(pack, position)(position.humans[0].at);

describe.each(['square', 'hex'] as const)('on a %s grid, the warning of attacks', (edition) => {
  const behindTheDoor = (...zombies: string[]) =>
    scene(edition, { ada: { at: 'F10' }, barricades: ['front-door'], zombies });

  it('allows for a barricade that a crowd is about to break', () => {
    expect(attacksOnAda(behindTheDoor('E10', 'D10', 'C10'))).toBe(0);
    expect(attacksOnAda(behindTheDoor('E10', 'D10', 'C10', 'B10'))).toBe(3);
  });

  it('allows for Smash', () => {
    const match = behindTheDoor('E10');
    match.state.position.pending = ['smash'];
    expect(attacksOnAda(match)).toBe(2);
  });

  it('allows for the Dead Resident', () => {
    const match = scene(edition, { ada: { at: edition === 'square' ? 'K8' : 'J9' } });
    expect(attacksOnAda(match)).toBe(0);
    match.state.position.pending = ['resident'];
    expect(attacksOnAda(match)).toBe(1);
  });

  it('covers those in the car, and stops their plan', () => {
    const match = scene(edition, { ada: { where: 'car' }, zombies: [CAR_DOOR], carOpen: true });
    const view = match.view(HUMANS);
    expect(attacksOnAda(match)).toBe(2);
    expect(plague.plans.follow('hold', view, view, legalMoves(plague, match.state, HUMANS))).toEqual({
      stop: message('stop-zombie-close', { who: nameOf(pack, 'ada') }),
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
  expect(planMarch(pack, match.view(HORDE)).find(({ zombie }) => zombie.number === 2)).toMatchObject({
    attacks: 2,
    victim: { id: 'bram' },
  });
  match.horde([5, 5, 5, 1]);
  expect([match.human('ada').lives, match.human('bram').lives]).toEqual([2, 2]);
});
