import { describe, expect, test } from 'vitest';
import type { Game, Setup } from '../../src/engine/game.ts';
import { word } from '../../src/language/index.ts';
import { inspect, type Inspection } from './invariants.ts';
import { optionSetups, playerSetups } from './setups.ts';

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
    ...optionSetups(game).map((setup) => computerRun(setup, effort.every)),
  ];
}

/** The suite that every game inherits. */
export function contractSuite(game: Game, { games = 1, every = 10 }: Effort = {}) {
  describe(`${word(game.name)} keeps the Game contract`, () => {
    test('its descriptions fit Discord', () => {
      const { verbs, wording } = game;
      const lines = [
        game.tagline,
        ...[...game.variants, ...verbs, ...verbs.flatMap((verb) => verb.parameters ?? [])].map(
          ({ summary }) => summary,
        ),
      ].map((line) => word(line));
      expect(lines.filter((line) => line === '' || line.length > 100)).toEqual([]);
      expect(game.options.filter(({ summary }) => word(summary).length > 80)).toEqual([]);
      expect(verbs.filter(({ shortcut }) => !shortcut).length).toBeLessThanOrEqual(25);
      expect(new Set(verbs.map(({ name }) => name)).size).toBe(verbs.length);
      expect(word(wording.primer).length).toBeLessThanOrEqual(1800);
      expect(
        wording.topics.filter(({ id, text }) => word(text).length > 1800 || !/^[a-z0-9-]{1,50}$/.test(id)),
      ).toEqual([]);
      expect(new Set(wording.topics.map(({ id }) => id)).size).toBe(wording.topics.length);
    });

    test.each(playerSetups(game))('$variant with $seats seated, played at random', (setup) => {
      let changed = 0;
      for (const run of randomRuns(setup, { games, every })) changed += inspect(game, run).redealsThatChanged;
      expect(changed, 'redeals that changed anything').toBeGreaterThan(0);
    });

    test.each(optionSetups(game))('$variant with $options, played by the computer', (setup) => {
      expect(inspect(game, computerRun(setup, every)).moves).toBeGreaterThan(0);
    });
  });
}
