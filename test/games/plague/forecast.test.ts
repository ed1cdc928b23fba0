import { expect, it } from 'vitest';
import { play, seatNumbers } from '../../../src/engine/play.ts';
import { forecast } from '../../../src/games/plague/rules/zombies/forecast.ts';
import { scriptedDice } from '../../support/position.ts';
import { HORDE, pack, plague, scene, type Match } from './scene.ts';

/** Plays the advance once for each way that its dice could hit or miss, and adds up the chances. */
function enumerated({ state }: Match, dice: number) {
  const totals = state.position.humans.map(({ id }) => ({ id, wounded: 0, knockedOut: 0, dead: 0 }));
  for (let way = 0; way < 2 ** dice; way++) {
    const faces = Array.from({ length: dice }, (_, index) => ((way >> index) & 1 ? 5 : 4));
    const chance = faces.reduce((product, face) => product * (face === 5 ? 1 / 3 : 2 / 3), 1);
    const played = play(plague, state, { seat: HORDE, text: 'advance', random: scriptedDice(faces) });
    played.step.state.position.humans.forEach(({ lives, where }, index) => {
      const before = state.position.humans[index];
      if (lives < before.lives) totals[index].wounded += chance;
      if (lives === 0 && before.lives > 0) totals[index].knockedOut += chance;
      if (where === 'dead') totals[index].dead += chance;
    });
  }
  return totals.filter(({ wounded, dead }) => wounded + dead > 0);
}

const FIGHTS = {
  'attacks that pass to a neighbour': {
    ada: { at: 'H10', lives: 1 },
    bram: { at: 'J10', lives: 2 },
    zombies: ['G10', 'I10'],
  },
  'a full car': {
    ada: { where: 'car', lives: 1 },
    bram: { where: 'car', lives: 1 },
    cleo: { where: 'car' },
    zombies: ['G5', 'G2', 'F2'],
  },
  'a carrier who may fall': {
    ada: { at: 'H10', lives: 1, carrying: 'bram' },
    bram: { at: 'H10', lives: 0, where: 'carried' },
    zombies: ['G10', 'I10'],
  },
};

it.each(['square', 'hex'].flatMap((edition) => Object.keys(FIGHTS).map((fight) => [edition, fight])))(
  'on a %s grid, the odds of %s are those of every roll played out',
  (edition, fight) => {
    const match = scene(edition, FIGHTS[fight]);
    match.act('end');
    const prospects = forecast(pack, match.view(HORDE)).toSorted((a, b) =>
      a.human.id.localeCompare(b.human.id),
    );
    const expected = enumerated(
      match,
      prospects.reduce((sum, { attacks }) => sum + attacks, 0),
    );
    expect(expected[0].dead).toBeGreaterThan(0);
    expect(prospects).toMatchObject(
      expected.map(({ id, wounded, knockedOut, dead }) => ({
        human: { id },
        wounded: expect.closeTo(wounded, 9),
        knockedOut: expect.closeTo(knockedOut, 9),
        dead: expect.closeTo(dead, 9),
      })),
    );
  },
);

it('the preview tells of death, and of a neighbour whom no zombie sets out to attack', () => {
  const match = scene('square', FIGHTS['attacks that pass to a neighbour']);
  match.act('end');
  const text = plague.wording.board(match.view(HORDE), seatNumbers);
  expect(text).toContain('Ada, 4 attacks by Z1 and Z2: 70% to die, 10% to pass out.');
  expect(text).toContain(
    'Bram, if attacks pass on from a neighbour who dies: 4% to pass out, 22% to be hurt.',
  );
});
