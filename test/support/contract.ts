import { describe, expect, test } from 'vitest';
import type { Game, Setup } from '../../src/engine/game.ts';
import { word } from '../../src/language/index.ts';
import {
  chatSetups,
  descriptionFaults,
  inspect,
  optionSetups,
  playerSetups,
  type Inspection,
} from '../../src/contract/index.ts';

interface Effort {
  /** Random games for each variant and player count. */
  readonly games?: number;
  /** The costly checks run on one move in this many. */
  readonly every?: number;
}

const randomRuns = (setup: Setup, { games, every }: Required<Effort>): Inspection[] =>
  Array.from({ length: games }, (_, index) => ({
    setup,
    seed: (index + 1) * 10 + setup.seats,
    player: 'random',
    every,
  }));

const computerRun = (setup: Setup, every: number): Inspection => ({
  setup,
  seed: 7,
  player: 'computer',
  every: every * 3,
});

/** Every game that the suite plays. */
export function contractRuns(game: Game, effort: Required<Effort>) {
  return [
    ...playerSetups(game).flatMap((setup) => randomRuns(setup, effort)),
    ...chatSetups(game).flatMap((setup) => randomRuns(setup, { ...effort, games: 1 })),
    ...optionSetups(game).map((setup) => computerRun(setup, effort.every)),
  ];
}

/** The suite that every game inherits. */
export function contractSuite(game: Game, { games = 1, every = 10 }: Effort = {}) {
  describe(`${word(game.name)} keeps the Game contract`, () => {
    test('its descriptions fit Discord', () => {
      expect(descriptionFaults(game)).toEqual([]);
    });

    test.each(playerSetups(game))('$variant with $seats seated, played at random', (setup) => {
      let changed = 0;
      for (const run of randomRuns(setup, { games, every })) changed += inspect(game, run).redealsThatChanged;
      expect(changed, 'redeals that changed anything').toBeGreaterThan(0);
    });

    test.each(chatSetups(game))('$variant at the chat pace, played at random', (setup) => {
      for (const run of randomRuns(setup, { games: 1, every }))
        expect(inspect(game, run).moves).toBeGreaterThan(0);
    });

    test.each(optionSetups(game))('$variant with $options, played by the computer', (setup) => {
      expect(inspect(game, computerRun(setup, every)).moves).toBeGreaterThan(0);
    });
  });
}
