import { describe, expect, test } from 'vitest';
import { seatRound, tableSizes } from '../../src/community/leagues/seating.ts';
import { standingsOf, winnersAmong } from '../../src/community/leagues/standings.ts';
import { readOptions } from '../../src/community/leagues/terms.ts';
import { seatsOf, sumOf, tally } from '../../src/engine/index.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { standingsCsv } from '../../src/ui/community/leagues/csv.ts';
import { nth } from '../../src/ui/community/nth.ts';

describe('seating', () => {
  test('any number of people are seated, at even tables that the game allows', () => {
    for (const [size, most] of [
      [1, 1],
      [1, 4],
      [2, 2],
      [2, 6],
      [3, 3],
      [4, 4],
      [4, 6],
      [6, 6],
    ]) {
      for (let count = 2; count <= 128; count++) {
        const sizes = tableSizes(count, size, most);
        const [least, largest] = [Math.min(...sizes), Math.max(...sizes)];
        const alone = least === 1 && size > 1 && most > 2;
        expect([sumOf(sizes, Number), largest - least <= 1, largest <= most, alone]).toEqual([
          count,
          true,
          true,
          false,
        ]);
      }
    }
    expect([tableSizes(9, 4, 6), tableSizes(5, 2, 6), tableSizes(3, 1, 4)]).toEqual([
      [5, 4],
      [3, 2],
      [1, 1, 1],
    ]);
  });

  test.each([
    [40, 4, 6],
    [41, 4, 4],
    [16, 4, 3],
    [8, 2, 4],
    [4, 2, 3],
  ])(
    '%i people at tables of %i meet nobody twice in %i rounds, and take turns in the first seat',
    (count, size, rounds) => {
      const tables = [];
      for (let round = 0; round < rounds; round++) {
        const seated = seatRound(seatsOf(count), tableSizes(count, size, 6), tables, quickRandom(round));
        expect(seated.flat().sort((a, b) => a - b)).toEqual(seatsOf(count));
        tables.push(...seated);
      }
      const pairs = tables.flatMap((at) =>
        at.flatMap((one) => at.filter((other) => other > one).map((other) => `${one} ${other}`)),
      );
      expect(new Set(pairs).size).toBe(pairs.length);
      const leads = tally(tables.map(([first]) => String(first)));
      const each = seatsOf(count).map((one) => leads[one] ?? 0);
      expect(Math.max(...each) - Math.min(...each)).toBeLessThanOrEqual(1);
    },
  );
});

/** A table of these entrants, who finish in these places. 0 is someone who left. */
function table(entrants, places, more = {}) {
  const seats = places?.map((placing) => ({
    placing: placing || 1,
    won: placing === 1,
    left: placing === 0,
  }));
  return { entrants, match: null, result: seats ? { kind: 'decided', seats, ...more } : null };
}

function standings(names, rounds, { cooperative = false, out = [] } = {}) {
  return standingsOf({
    entrants: [...names].map((name) => ({ userId: name, name, status: out.includes(name) ? 'left' : 'in' })),
    rounds: rounds.map((tables) => ({ tables })),
    terms: { cooperative },
  });
}

const scores = (lines) => lines.map(({ place, name, points }) => `${place}${name}${points}`).join(' ');

describe('standings', () => {
  test('first earns 10 and last 2 at any table, equals share, and leaving earns nothing', () => {
    const round = [table([0, 1, 2, 3], [1, 2, 3, 4]), table([4, 5, 6], [0, 2, 3]), table([7, 8], [1, 1])];
    const points = Object.fromEntries(
      standings('abcdefghi', [round]).map(({ name, points }) => [name, points]),
    );
    expect(points).toEqual({ a: 10, b: 7, c: 5, d: 2, e: 0, f: 10, g: 6, h: 6, i: 6 });
  });

  test('a computer takes a place, a game in play counts for nothing yet, and one never played is a draw', () => {
    const round = [table([0], [2, 1]), table([1, 2]), table([3, 4], [1, 0], { kind: 'unplayed' })];
    expect(scores(standings('abcde', [round]))).toBe('1d6 2a2 3e0 4b0 4c0');
  });

  test('a tie goes to wins, then to stronger opponents, and is otherwise shared', () => {
    const first = [table([0, 1], [1, 2]), table([2, 3], [1, 2])];
    expect(winnersAmong(standings('abcd', [first])).map(({ name }) => name)).toEqual(['a', 'c']);
    const lines = standings('abcdef', [first, [table([1, 4], [1, 2]), table([3, 5], [2, 1])]]);
    expect(scores(lines)).toBe('1b12 2a10 3c10 3f10 5d4 6e2');
    expect(lines[0].climb).toBe(2);
    expect(scores(standings('abc', [[table([0, 1], [1, 1]), table([2], [2, 2])]]))).toBe('1a6 1b6 3c6');
  });

  test('someone who is out keeps their points but cannot win', () => {
    const lines = standings('abc', [[table([0, 1], [1, 2])]], { out: ['a', 'c'] });
    expect(scores(lines)).toBe('1b2 2a10');
    expect(winnersAmong(standings('ab', [[table([0, 1], [0, 0])]]))).toEqual([]);
  });

  test('in a co-operative game, tables are ranked by winning and then by score, and giving up is last', () => {
    const round = [
      table([0, 1], [1, 0], { score: 5 }),
      table([2], [2], { score: 90 }),
      table([3], [2], { score: 20 }),
      table([4], [2], { kind: 'ended' }),
    ];
    expect(scores(standings('abcde', [round], { cooperative: true }))).toBe('1a10 2c7 3d5 4e2 5b0');
  });
});

test('no name becomes a formula, wherever a spreadsheet splits the line', () => {
  const names = [
    '=1+1',
    '+1',
    '-1',
    '@A1',
    '＝1',
    'a;=1+1;',
    'a,"=1',
    '"=1"',
    '; -1',
    '\u2060=1',
    'Anne-Marie',
  ];
  const csv = standingsCsv(
    {
      standings: standings(names, [
        [
          table(
            seatsOf(11),
            seatsOf(11).map((seat) => seat + 1),
          ),
        ],
      ]),
    },
    1,
  );
  expect(csv.split(/[,;\t\n]/).filter((cell) => /^[\s"\u2060]*[=+\-@＝]/.test(cell))).toEqual([]);
  expect(csv.split('\r\n').filter((_, line) => [0, 1, 11].includes(line))).toEqual([
    "\ufeffPlace,Player,Points,Wins,Opponents' points,Status,Round 1",
    "1,'=1+1,10,1,56,In,10",
    '11,Anne-Marie,2,0,64,In,2',
  ]);
});

test('options are read however they are parted', () => {
  const read = (typed) => readOptions(typed).map(({ name, value }) => [name, value]);
  for (const typed of ['pace: chat, deadline: 1,5 days', 'pace=chat deadline=1,5 days;'])
    expect(read(typed)).toEqual([
      ['pace', 'chat'],
      ['deadline', '1,5 days'],
    ]);
  expect(() => read('quick')).toThrow();
});

test('places are worded as ordinals', () => {
  expect([1, 2, 3, 11, 12, 21, 103].map(nth).join(' ')).toBe('1st 2nd 3rd 11th 12th 21st 103rd');
});
