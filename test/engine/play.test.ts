import { describe, expect, test } from 'vitest';
import { check } from '../../src/engine/play.ts';
import { playout } from '../../src/engine/playout.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { rateOf, simulate, spreadOf } from '../../src/engine/simulate.ts';
import { message, t, word } from '../../src/language/index.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { t as doorText } from '../support/last-door/locales/index.ts';
import { position } from '../support/position.ts';
import { says } from '../support/says.ts';

test('typing is forgiving about case and spaces', () => {
  expect(position(lastDoor).play(0, '  BRA CE ').state.braced).toBe(true);
});

test('the verb may be left out, unless that leaves the move in doubt', () => {
  const [open, brace] = lastDoor.verbs;
  const doors = (verb, names) => ({ ...verb, choices: () => names, argsOf: (name) => [name] });
  const match = position({
    ...lastDoor,
    verbs: [doors(open, ['red', 'blue']), doors(brace, ['blue', 'green'])],
  });
  expect(match.refusal(0, 'blue')).toBe('That fits more than one move. Type `open blue` or `brace blue`.');
  expect(match.play(0, 'Green').state.braced).toBe(true);
});

test("a move can be typed as its button reads, or with its verb's title", () => {
  const [open, brace] = lastDoor.verbs;
  const game = { ...lastDoor, verbs: [open, { ...brace, title: 'Steady' }] };
  for (const typed of [doorText('brace.label'), 'steady'])
    expect(position(game).play(0, typed).state.braced).toBe(true);
});

test('an alias stands for its verb, unless a legal move is spelt that way', () => {
  const [open, brace] = lastDoor.verbs;
  const game = { ...lastDoor, verbs: [open, { ...brace, aliases: ['crouch', 'open'] }] };
  expect(position(game).play(0, 'Crouch').state.braced).toBe(true);
  expect(position(game).play(0, 'open', [6]).state.braced).toBe(false);
});

test('a move that needs confirming is never guessed at', () => {
  const rash = {
    ...lastDoor.verbs[0],
    choices: () => ['red'],
    argsOf: (name) => [name],
    offer: () => ({ label: 'Red', confirm: 'Sure?' }),
  };
  expect(position({ ...lastDoor, verbs: [rash] }).refused(0, 'red').id).toBe('move-unknown');
  const searched = { ...rash, offer: () => ({ label: 'Red' }), risk: () => 'Sure?' };
  expect(position({ ...lastDoor, verbs: [searched] }).refused(0, 'red').id).toBe('move-unknown');
});

describe('a move that is phrased freely', () => {
  const names = { boot: 'Car Boot', red: 'The Old Door', blue: 'Old Door', green: 'Red', pit: 'Deep Pit' };
  const open = {
    ...lastDoor.verbs[0],
    aliases: ['go'],
    anyOrder: true,
    choices: () => ['ab6', 'ab60', 'car', 'boot', 'red', 'blue', 'green', 'pit', 'cellar axe'],
    argsOf: (choice) => choice.split(' '),
    synonyms: () => Object.entries(names).map(([arg, name]) => ({ arg, name })),
    offer: (_, choice) => ({ label: `Try ${choice}`, ...(choice === 'pit' && { confirm: 'Sure?' }) }),
    refuse: (_, args) => message('typed-word', { word: args.join(' ') }),
  };
  const game = { ...lastDoor, verbs: [open] };
  const read = (text) => {
    const checked = check(game, position(game).state, { seat: 0, text });
    return checked.ok ? checked.move : word(checked.reason);
  };

  test.each([
    ['open to AB6', 'open ab6'],
    ['open ab06', 'open ab6'],
    ['open ab 060', 'open ab60'],
    ['open axe and the cellar', 'open cellar axe'],
    ['go to the car boot', 'open boot'],
    ['car boot', 'open boot'],
    ['open the car', 'open car'],
    ['open red', 'open red'],
    ['open deep pit', 'open pit'],
  ])('%s is %s', (typed, move) => expect(read(typed)).toBe(move));

  test('is refused if two moves fit', () => {
    expect(read('open old door')).toBe('That fits more than one move. Type `open red` or `open blue`.');
  });

  test.each(['open from ab6', 'open cellar axe and', 'open ab600', 'deep pit', 'try pit'])(
    '%s is not made',
    (text) => expect(check(game, position(game).state, { seat: 0, text }).ok).toBe(false),
  );

  test("is refused in the game's own words", () => {
    expect(read('open the car boot at ab07')).toBe('`boot ab7`');
  });
});

test('a near miss gets a suggestion', () => {
  expect(position(lastDoor).refusal(0, 'opne')).toMatch(
    says('move-near-miss', {
      reason: says('move-unknown', { word: 'opne', game: lastDoor.name }),
      move: 'open',
    }),
  );
});

test("a known verb gets the game's own reason", () => {
  expect(position(lastDoor).refused(0, 'stop').id).toBe('stop.refusal');
});

test('a move out of turn says who is awaited', () => {
  expect(position(lastDoor, { players: 2 }).refusal(1, 'open')).toBe(
    t('move-out-of-turn', {
      awaited: t('awaited-for', { who: t('seat-number', { number: 1 }), task: doorText('task') }),
    }),
  );
});

test('a step can be undone only if it used no luck and ended no turn', () => {
  const match = position(lastDoor);
  const steps = [match.play(0, 'brace'), match.play(0, 'open', [6]), match.play(0, 'stop')];
  expect(steps.map(({ undoable }) => undoable)).toEqual([true, false, false]);
});

test('a rate comes with its Wilson interval', () => {
  const { low, high } = rateOf(81, 263);
  expect([low, high].map((bound) => bound.toFixed(4))).toEqual(['0.2553', '0.3662']);
  expect(spreadOf([9, 1, 2, 4])).toEqual({ median: 3, mean: 4, max: 9 });
});

test('a solo game has one wait and no hand-off, and two players wait once for each', () => {
  const run = (players) => playout(lastDoor, setupFor(lastDoor, 'standard', players), 1, () => 'computer');
  expect(run(1)).toMatchObject({ waits: 1, handOffs: 0 });
  expect(run(2).handOffs).toBeGreaterThan(2);
  expect(run(2).waits).toBe(run(2).handOffs + 1);
});

test('a simulation is repeatable, and follows its seed', () => {
  const run = (firstSeed) =>
    simulate(lastDoor, {
      setup: setupFor(lastDoor, 'standard', 2),
      games: 50,
      firstSeed,
      playerAt: () => 'random',
    });
  expect(run(1)).toEqual(run(1));
  expect(run(100)).not.toEqual(run(1));
});

test('a shortcut does not put in doubt a move that is typed without its verb', () => {
  const [open, brace] = lastDoor.verbs;
  const red = (verb) => ({ ...verb, choices: () => ['red'], argsOf: (name) => [name] });
  const match = position({ ...lastDoor, verbs: [{ ...red(open), shortcut: true }, red(brace)] });
  expect(match.play(0, 'red').state.braced).toBe(true);
});
