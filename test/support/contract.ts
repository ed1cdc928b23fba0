import { describe, expect, test } from 'vitest';
import type { Game } from '../../src/engine/game.ts';
import { word } from '../../src/language/index.ts';
import { inspect } from './invariants.ts';
import { optionSetups, playerSetups } from './setups.ts';

interface Effort {
  /** Random games for each variant and player count. */
  readonly games?: number;
  /** The costly checks run on one move in this many. */
  readonly every?: number;
}

/** The suite that every game inherits. */
export function contractSuite(game: Game, { games = 1, every = 10 }: Effort = {}) {
  describe(`${game.name} keeps the Game contract`, () => {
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
      expect(verbs.length).toBeLessThanOrEqual(25);
      expect(new Set(verbs.map(({ name }) => name)).size).toBe(verbs.length);
      expect(word(wording.primer).length).toBeLessThanOrEqual(1800);
      expect(
        wording.topics.filter(({ id, text }) => word(text).length > 1800 || !/^[a-z0-9-]{1,50}$/.test(id)),
      ).toEqual([]);
      expect(new Set(wording.topics.map(({ id }) => id)).size).toBe(wording.topics.length);
    });

    test.each(playerSetups(game))('$variant with $seats seated, played at random', (setup) => {
      let changed = 0;
      for (let seed = 1; seed <= games; seed++) {
        changed += inspect(game, {
          setup,
          seed: seed * 10 + setup.seats,
          player: 'random',
          every,
        }).redealsThatChanged;
      }
      expect(changed, 'redeals that changed anything').toBeGreaterThan(0);
    });

    test.each(optionSetups(game))('$variant with $options, played by the computer', (setup) => {
      expect(inspect(game, { setup, seed: 7, player: 'computer', every: every * 3 }).moves).toBeGreaterThan(
        0,
      );
    });
  });
}
