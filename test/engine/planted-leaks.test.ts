import { describe, expect, test } from 'vitest';
import { at, copy, shuffled, type Game, type Referee } from '../../src/engine/index.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { silver } from '../games/silver/city.ts';
import { contractRuns, contractSuite } from '../support/contract.ts';
import { inspect, type Inspection } from '../../src/contract/index.ts';
import { liarsDice } from '../support/liars-dice.ts';

contractSuite(liarsDice, { games: 2, every: 2 });

/** A leaky version of a game, and the complaint that it must draw. */
type Leak = [name: string, game: Game, complaint: RegExp];

/** Ways to spoil a sound game. What leaks rides in a field of its own, on a view or on a public event. */
function spoilers<S, V, E>(game: Game<S, V, E>) {
  const leaking = (referee: Referee<E>, secret: () => unknown, when: (event: E) => boolean): Referee<E> => ({
    ...referee,
    tell: (event, audience = 'all') =>
      referee.tell(audience === 'all' && when(event) ? { ...event, leak: copy(secret()) } : event, audience),
  });
  const withReferee = (wrap: (referee: Referee<E>, state: S) => Referee<E>): Game<S, V, E> => ({
    ...game,
    verbs: game.verbs.map((verb) => ({
      ...verb,
      apply: (state, seat, choice, referee) => verb.apply(state, seat, choice, wrap(referee, state)),
    })),
  });
  return {
    withReferee,
    inView: (secret: (state: S) => unknown): Game<S, V, E> => ({
      ...game,
      view: (state, viewer) => ({ ...game.view(state, viewer), leak: secret(state) }),
    }),
    inEvent: (when: (event: E) => boolean, secret: (state: S) => unknown) =>
      withReferee((referee, state) => leaking(referee, () => secret(state), when)),
    inSetup: (event: E, secret: (state: S) => unknown): Game<S, V, E> => ({
      ...game,
      setup(setup, referee) {
        const state = game.setup(setup, referee);
        referee.tell({ ...event, leak: copy(secret(state)) });
        return state;
      },
    }),
    /** The real redeal, after which `restore` puts something back as it was. */
    lazy: (restore: (twin: S, original: S, viewer: number | 'spectator') => unknown): Game<S, V, E> => ({
      ...game,
      audit: {
        ...game.audit,
        redeal(state, viewer, random) {
          const original = copy(state);
          game.audit.redeal(state, viewer, random);
          restore(state, original, viewer);
        },
      },
    }),
  };
}

function catchesEach(leaks: readonly Leak[], runs: readonly Inspection[]) {
  test.each(leaks)(`%s, in each of ${runs.length} games`, (_, game, complaint) => {
    for (const run of runs) expect(() => inspect(game, run)).toThrow(complaint);
  });
}

describe("in Liar's Dice, the contract suite catches", () => {
  const { inView, inEvent, inSetup, lazy, withReferee } = spoilers(liarsDice);
  const blind = lazy((twin, original) => Object.assign(twin, original));
  catchesEach(
    [
      ['every die in the view', inView(({ cups }) => cups), /leaks a secret/],
      [
        'every die in the view, and a redeal that hides it',
        { ...inView(({ cups }) => cups), audit: blind.audit },
        /leaks a secret/,
      ],
      [
        'every die in an event',
        inEvent(
          ({ kind }) => kind === 'bid',
          ({ cups }) => cups,
        ),
        /"bid" leaks a secret/,
      ],
      [
        'every die in a set-up event',
        inSetup({ kind: 'bid', seat: 0, sixes: 0 }, ({ cups }) => cups),
        /the set-up leaks/,
      ],
      [
        'every die beside the one that is shown',
        inEvent(
          ({ kind }) => kind === 'showed',
          ({ cups }) => cups,
        ),
        /"show" leaks a secret/,
      ],
      [
        'the new rolls told to all, after a call has revealed the old',
        withReferee((referee) => ({ ...referee, tell: (event) => referee.tell(event) })),
        /"(show|call)" leaks a secret/,
      ],
      [
        'a reveal that is not declared',
        withReferee((referee) => ({ ...referee, chance: { ...referee.chance, reveal: () => undefined } })),
        /"(show|call)" leaks a secret/,
      ],
      [
        'a redeal that forgets one cup',
        lazy((twin, { cups }) => (twin.cups[1] = at(cups, 1))),
        /never changes what cups\.1 holds/,
      ],
      [
        'a redeal that forgets one die',
        lazy((twin, { cups }) => at(twin.cups, 1).splice(0, 1, ...at(cups, 1).slice(0, 1))),
        /never changes cups\.1\.0/,
      ],
      [
        'a redeal that only turns each cup round',
        lazy(
          (twin, { cups }, viewer) =>
            (twin.cups = cups.map((cup, seat) => (seat === viewer ? cup : cup.toReversed()))),
        ),
        /never changes what cups\.\d holds/,
      ],
    ],
    contractRuns(liarsDice, { games: 3, every: 10 }),
  );
});

describe('in Silver City, the contract suite catches', () => {
  const { inView, inEvent, inSetup, lazy, withReferee } = spoilers(silver);
  const runs = contractRuns(silver, { games: 1, every: 40 }).filter(
    ({ setup, player }) => player === 'random' && setup.variant === 'standard' && setup.seats > 2,
  );
  const random = quickRandom(1);
  const leaks: Leak[] = [
    [
      'the next event card in the view',
      inView(({ piles }) => piles.events.faceDown.slice(-1)),
      /leaks a secret/,
    ],
    [
      'the next event card in an event',
      inEvent(
        ({ kind }) => kind === 'started',
        ({ piles }) => piles.events.faceDown.slice(-1),
      ),
      /leaks a secret/,
    ],
    [
      'the event deck in a set-up event',
      inSetup({ kind: 'briefed', mission: 'standard' }, ({ piles }) => piles.events),
      /the set-up leaks/,
    ],
    [
      'a redeal that forgets one pile',
      lazy((twin, { piles }) => (twin.piles.looting = piles.looting)),
      /never changes piles\.looting/,
    ],
    ['every hand in the view', inView(({ hands }) => hands), /secret/],
    [
      'a private draw told to all',
      withReferee((referee) => ({ ...referee, tell: (event) => referee.tell(event) })),
      /leaks a secret/,
    ],
    [
      'the Infection deck beside the cards that are shown',
      inEvent(
        ({ kind }) => kind === 'cards-shown' || kind === 'died',
        ({ piles }) => piles.infection,
      ),
      /leaks a secret/,
    ],
    [
      'every hand beside the cards that are shown',
      inEvent(
        ({ kind }) => kind === 'cards-shown' || kind === 'died',
        ({ hands }) => hands,
      ),
      /leaks a secret/,
    ],
    [
      'a redeal that forgets the hands',
      lazy((twin, { hands, picked, piles }) => {
        Object.assign(twin, { hands, picked });
        twin.piles.infection.faceDown = shuffled(random, piles.infection.faceDown);
      }),
      /never changes.* (hands|piles\.infection holds)/,
    ],
  ];
  catchesEach(leaks, runs);
});
