import { describe, expect, test } from 'vitest';
import { percent, sumOf, type Gamble, type Game } from '../../src/engine/index.ts';
import { candidates, legalMoves } from '../../src/engine/moves.ts';
import { createReferee, seatNumbers } from '../../src/engine/play.ts';
import { copy } from '../../src/engine/copy.ts';
import { pick, quickRandom } from '../../src/engine/random.ts';
import { choicesIn } from '../../src/engine/review/choices.ts';
import { surplusOf, swingOf, verdictOn } from '../../src/engine/review/luck.ts';
import { replay } from '../../src/engine/review/replay.ts';
import { reviewOf } from '../../src/engine/review/review.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { strategyOf } from '../../src/engine/strategies.ts';
import { games } from '../../src/games/index.ts';
import { hasIcon } from '../../src/render/index.ts';
import { loggedGame } from '../support/logged-game.ts';

/** `REVIEW_SCALE=20` plays twenty times as many games, and prints what was expected and what came of it. */
const SCALE = Number(process.env.REVIEW_SCALE ?? 1);

/** Wording a button is far slower than making its move, so only so many of each verb are read. */
const COMPARED = 20 * Math.sqrt(SCALE);

const TABLES = {
  hide: { games: 300, players: [1, 1, 2, 4], options: [{}, { pace: 'chat' }, {}] },
  silver: { games: 6, players: [2, 4, 1], options: [{}, { pace: 'chat' }] },
  zeds: { games: 4, players: [1], options: [{}] },
  plague: { games: 12, players: [2, 4], options: [{}, { pace: 'chat' }, { map: 'random' }] },
};

/** Each move of many quick games, with its gambles and a way to read what its player was shown. */
function* movesOf(game: Game) {
  const table = TABLES[game.id];
  const normal = strategyOf(game, 'normal');
  for (let seed = 0; seed < table.games * SCALE; seed++) {
    const [players, options] = [table.players, table.options].map((all) => all[seed % all.length]);
    const whim = quickRandom(2 * seed + 1);
    const { referee, effects } = createReferee(quickRandom(2 * seed));
    const state = game.setup(setupFor(game, game.variants[0].id, players, options), referee);
    for (let [wait] = game.waiting(state); wait; [wait] = game.waiting(state)) {
      const { seat } = wait;
      const before = copy(state);
      const moves = candidates(game, state, seat, 'no shortcuts');
      const slips = whim.below(20) === 0 && moves.every(({ verb }) => verb !== 'succumb');
      const { text } = slips ? pick(whim, moves) : normal(game.view(state, seat), moves, whim);
      const move = moves.find((one) => one.text === text);
      move.rule.apply(state, seat, move.choice, referee);
      const events = effects.events.splice(0).map(({ event }) => event);
      const gambles = game.reviewer.gambles({ seat, move, before, after: state, events });
      const shown = () => {
        const { rule, choice } = candidates(game, before, seat, 'no shortcuts').find(
          (one) => one.text === text,
        );
        const { label, detail } = rule.offer(game.view(before, seat), choice, seatNumbers);
        return `${label} ${detail}`;
      };
      yield { seat, move, before, gambles, shown };
    }
  }
}

/** By verb, the kinds of gamble whose odds are on the move's own button. */
const ON_BUTTONS = {
  hide: { play: ['attack'] },
  silver: { attack: ['attack'], fight: ['attack'] },
  zeds: { attack: ['fight'], fire: ['shot'], research: ['science'], forage: ['supplies', 'ammo'] },
  plague: { attack: ['attack'], shoot: ['attack'], start: ['ignition'] },
};

describe.each(games)('$id', (game) => {
  test('rolls and draws go well as often as the odds that were shown say', () => {
    const byKind = new Map<string, Gamble[]>(Object.keys(game.reviewer.kinds).map((kind) => [kind, []]));
    const compared = new Map<string, number>();
    for (const { seat, move, before, gambles, shown } of movesOf(game)) {
      for (const gamble of gambles) byKind.get(gamble.kind).push(gamble);
      // When all choose at once, a button cannot know who will be louder.
      if (game.id === 'hide' && before.position.quick && before.position.players.length > 1) continue;
      for (const kind of ON_BUTTONS[game.id][move.verb] ?? []) {
        const own = gambles.find((gamble) => gamble.seat === seat && gamble.kind === kind);
        if (!own || compared.get(move.verb) >= COMPARED) continue;
        const figure = percent(game.id === 'hide' ? 1 - own.chance : own.chance);
        expect(shown().match(/\d+%/g), move.text).toContain(figure);
        compared.set(move.verb, (compared.get(move.verb) ?? 0) + 1);
      }
    }
    expect([...compared.keys()].sort()).toEqual(Object.keys(ON_BUTTONS[game.id]).sort());
    for (const [kind, gambles] of byKind) {
      // An exit is counted once for each player whom it concerns.
      const swing = swingOf(gambles) * (kind === 'exit' ? 2 : 1);
      const [won, expected] = [
        sumOf(gambles, ({ won }) => Number(won)),
        sumOf(gambles, ({ chance }) => chance),
      ];
      if (SCALE > 1)
        console.log(game.id, kind, gambles.length, won, expected.toFixed(1), `±${swing.toFixed(1)}`);
      expect(hasIcon(game.reviewer.kinds[kind].icon), kind).toBe(true);
      expect.soft(Math.abs(surplusOf(gambles)), kind).toBeLessThan(3.5 * swing);
    }
  }, 600_000);

  const setup = setupFor(game, game.variants[0].id, 2);

  test('the choices are those where the computer differs, and secrets change none of them', () => {
    const all = replay(game, loggedGame(game, setup, 3, game.id === 'hide' ? 1 : 3)).slice(0, 120);
    const choices = choicesIn(game, game.reviewer, all);
    expect(choices.length).toBeGreaterThan(0);
    for (const { by, seat, state, played, better } of choices) {
      expect(choices.filter((choice) => choice.by === by).length).toBeLessThanOrEqual(3);
      const random = quickRandom(all.findIndex(({ before }) => before === state));
      expect(game.computer(game.view(state, seat), legalMoves(game, state, seat), random).text).toBe(better);
      expect(better).not.toBe(played);
    }
    const redealt = all.map((past) => {
      const before = copy(past.before);
      game.audit.redeal(before, past.seat, quickRandom(1));
      return { ...past, before };
    });
    const told = (some) => some.map(({ round, played, better }) => [round, played, better]);
    expect(told(choicesIn(game, game.reviewer, redealt))).toEqual(told(choices));
    expect(
      choicesIn(
        game,
        game.reviewer,
        all.map((past) => ({ ...past, by: null })),
      ),
    ).toEqual([]);
  });
});

test('a game that does not replay as it was logged has no review', () => {
  const [hide] = games;
  const log = loggedGame(hide, setupFor(hide, 'standard', 3), 1);
  expect(reviewOf(hide, log)).toMatchObject({ choices: [] });
  expect(reviewOf(hide, { ...log, seed: '0'.repeat(64) })).toBeNull();
  expect(reviewOf(hide, { ...log, moves: log.moves.map((move) => ({ ...move, events: [] })) })).toBeNull();
});

test('the widest margins are kept, one to a round, and a choice that was taken back is not', () => {
  const [hide] = games;
  const log = loggedGame(hide, setupFor(hide, 'standard', 4), 1);
  const all = replay(hide, log).filter(({ seat }) => seat === 0);
  const reviewer = {
    ...hide.reviewer,
    advise: ({ view: { position } }) => ({ move: `better ${position.round}`, margin: position.round }),
  };
  const rounds = (some) => choicesIn(hide, some, all).map(({ round }) => round);
  const last = all.at(-1).before.position.round;
  expect(rounds(reviewer)).toEqual([last - 2, last - 1, last]);
  expect(rounds({ ...reviewer, retracts: () => true })).toEqual([last]);
});

test.each([
  [8, 'even'],
  [11, 'lucky'],
  [13, 'charmed'],
  [5, 'unlucky'],
  [3, 'cursed'],
])('%i heads in 16 tosses is %s', (heads, verdict) => {
  const tosses = Array.from({ length: 16 }, (_, toss) => ({
    seat: 0,
    kind: '',
    chance: 0.5,
    won: toss < heads,
  }));
  expect(verdictOn(tosses)).toBe(verdict);
});
