import { describe, expect, test } from 'vitest';
import type { Game } from '../../src/engine/game.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { contractSuite } from '../support/contract.ts';
import { inspect } from '../../src/contract/index.ts';
import { lastDoor, type Event, type State, type View } from '../support/last-door/game.ts';

contractSuite(lastDoor, { games: 5, every: 1 });

type Door = Game<State, View, Event>;
type DoorVerb = Door['verbs'][number];

function inspected(changes: Partial<Door>) {
  const game = { ...lastDoor, ...changes };
  return [1, 2, 3].map((seed) =>
    inspect(game, { setup: setupFor(game, 'standard', 2), seed, player: 'random', every: 1 }),
  );
}

function withVerb(name: string, change: (verb: DoorVerb) => Partial<DoorVerb>): Partial<Door> {
  return { verbs: lastDoor.verbs.map((verb) => (verb.name === name ? { ...verb, ...change(verb) } : verb)) };
}

describe('the contract suite catches', () => {
  test('a view that shows another hand', () => {
    const view: Door['view'] = (state, viewer) => ({
      ...lastDoor.view(state, viewer),
      bag: state.bags.flat(),
    });
    expect(() => inspected({ view })).toThrow(/secret/);
  });

  test('a private draw told to everyone', () => {
    const loud = withVerb('open', (verb) => ({
      apply: (state, seat, choice, referee) =>
        verb.apply(state, seat, choice, { ...referee, tell: (event) => referee.tell(event) }),
    }));
    expect(() => inspected(loud)).toThrow(/"open" leaks a secret/);
  });

  test('a move that is legal only when the next card is good', () => {
    const telling = withVerb('brace', (verb) => ({
      choices: (state, seat) => (state.doors.faceDown.at(-1) === 0 ? [] : verb.choices(state, seat)),
    }));
    expect(() => inspected(telling)).toThrow(/secret/);
  });

  test('a warning that knows the next card', () => {
    const knowing = withVerb('open', (verb) => ({
      choices: (state, seat) => verb.choices(state, seat).map(() => state.doors.faceDown.at(-1)),
      risk: (_, tins) => (tins === 0 ? 'There is nothing behind it.' : undefined),
    }));
    expect(() => inspected(knowing)).toThrow(/secret leaks to \d through a warning/);
  });

  test('a peek that goes round Chance and could be undone', () => {
    const peeking = withVerb('brace', (verb) => ({
      apply(state, seat, choice, referee) {
        verb.apply(state, seat, choice, referee);
        referee.tell({ kind: 'found', seat, tins: state.doors.faceDown.at(-1) ?? 0 }, [seat]);
      },
    }));
    expect(() => inspected(peeking)).toThrow(/"brace" (leaks a secret|can be undone but reveals)/);
  });

  test('a dead end', () => {
    const stuck = withVerb('open', (verb) => ({
      choices: (state, seat) => (state.doors.faceDown.length < 4 ? [] : verb.choices(state, seat)),
    }));
    expect(() => inspected(stuck)).toThrow(/with no legal move/);
  });

  test('a piece that vanishes', () => {
    const careless = withVerb('open', (verb) => ({
      apply(state, seat, choice, referee) {
        verb.apply(state, seat, choice, referee);
        state.lost = [];
      },
    }));
    expect(() => inspected(careless)).toThrow(/not conserved/);
  });

  test('a redeal that deals nothing', () => {
    const audit = { ...lastDoor.audit, redeal: () => undefined };
    expect(() => inspected({ audit })).toThrow(/never changes doors/);
  });
});
