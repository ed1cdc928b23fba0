import { expect, it } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { roundsOf, turningPoints } from '../../../src/games/plague/wording/story/chronicle.ts';
import { position } from '../../support/position.ts';
import { HORDE, HUMANS, pack, plague, scene } from './scene.ts';

const told = (events, reader = HUMANS) =>
  plague.wording.news(events, seatNumbers, reader).map(({ importance, text }) => `${importance}: ${text}`);
const bite = (human: string, wounds: number, lives: number) => ({
  kind: 'mauled',
  human,
  wounds,
  lives,
  zombies: [1],
  dice: [5],
});
const walk = (human: string, to: string) => ({ kind: 'moved', human, route: ['A7', to] });
const MARCH = { kind: 'marched', routes: [['T1', 'S1']] };

it('a turn of walking is one line, and so is a quiet turn of the zombies', () => {
  expect(told([walk('ada', 'B7'), walk('bram', 'B8'), walk('ada', 'C7')])).toEqual([
    'routine: Ada and Bram move on.',
  ]);
  const match = scene('hex');
  match.horde();
  expect(told(match.events())).toEqual(['routine: The horde moves. 2 more zombies arrive.']);
});

it('many rounds come down to who died and who was hurt, with every wound on one line', () => {
  const events = [
    ...[MARCH, bite('ada', 1, 3), walk('ada', 'B7'), MARCH, bite('bram', 2, 2), bite('ada', 2, 1)],
    ...[
      bite('cleo', 4, 0),
      { kind: 'fainted', human: 'cleo' },
      { kind: 'died', human: 'cleo', zombie: 3, at: 'A9' },
    ],
  ];
  expect(told(events)).toEqual([
    'serious: Bitten: Ada (now ♥1), Bram (now ♥2).',
    'critical: Cleo dies, and rises as a zombie.',
  ]);
});

it('a human whom every attack missed is told of beside one who was bitten', () => {
  expect(told([MARCH, bite('ada', 1, 3), bite('bram', 0, 4)])).toEqual([
    'serious: Ada is bitten: 3 lives left.',
    'notable: Every attack on Bram misses.',
  ]);
});

it('a newcomer that takes a dead zombie’s number is not mistaken for it', () => {
  const match = scene('square', { ada: { at: 'F13', items: ['axe'] }, zombies: ['G13'], deck: ['surprise'] });
  const events = ['attack ada z1', 'search ada'].flatMap((move, index) => {
    match.act(move, index === 0 ? [6] : []);
    return match.events();
  });
  expect(match.story()).toContain('A new Z1 appears');
  expect(told(events)).toEqual([
    'notable: Ada kills a zombie (🎲 6).',
    'notable: Larder searched. A zombie lurches out at Ada!',
  ]);
});

it('whoever searches is told what the find does, and the channel only what it is', () => {
  const match = scene('square', { ada: { at: 'F13' }, deck: ['axe'] });
  match.act('search ada');
  expect(told(match.events())).toEqual([
    'notable: Ada searches the larder: wood axe.',
    'minor: Wood axe: Roll 4+ to kill.',
  ]);
  expect(match.news()).toHaveLength(1);
});

it('the turns of a plan are one line', () => {
  const recap = (events) => plague.plans.recap(events, HUMANS, seatNumbers);
  expect(recap([walk('ada', 'B7'), walk('bram', 'B8'), walk('ada', 'F7')])).toBe(
    'Played for you: Ada to F7, Bram to B8.',
  );
  expect(recap([{ kind: 'held', human: 'ada' }])).toBe('Played for you: Ada stayed put.');
});

it('a round with no zombie to march still counts', () => {
  const match = scene('square', { zombies: [] });
  match.act('end');
  const events = match.events();
  match.act('rest ada');
  expect(roundsOf(pack, [...events, ...match.events()])).toHaveLength(2);
});

it.each(['square', 'hex'])(
  'in a whole %s game, each move is told briefly, and dated to its round',
  (variant) => {
    const match = position(plague, { variant, players: 2, options: { zombie: String(HORDE) } });
    const rounds = [match.events()];
    while (!match.outcome()) {
      const [{ seat }] = match.waiting();
      const view = match.view(seat);
      match.play(seat, plague.computer(view, legalMoves(plague, match.state, seat), quickRandom(1)).text);
      (rounds[view.round - 1] ??= []).push(...match.events());
      if (match.events().length > 0) expect(match.news(seat)).not.toEqual([]);
      expect(match.news().filter(({ text }) => text.length > 84)).toEqual([]);
    }
    expect(roundsOf(pack, rounds.flat())).toEqual(rounds);
    expect(turningPoints(pack, rounds.flat(), seatNumbers)).toHaveLength(3);
    expect(turningPoints(pack, rounds.flat(), seatNumbers).at(-1).round).toBe(rounds.length);
  },
);
