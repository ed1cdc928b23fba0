import { expect, test } from 'vitest';
import { playout } from '../../src/engine/playout.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { suggestionFor } from '../../src/engine/suggestion.ts';
import { games } from '../../src/games/index.ts';
import { inLanguage, t } from '../../src/language/index.ts';
import { heightOf, ONE_SCREEN } from '../../src/ui/fit.ts';
import { turnScreen } from '../../src/ui/posts/turn-post.ts';
import { endingOf } from '../../src/ui/story.ts';
import { SHIPPED } from '../support/languages.ts';

const NAMES = ['Maximiliane', 'Ann', 'Владислава', 'Ben', 'night_owl_99', 'Cat'];

/** Each variant at its smallest and largest. */
const TABLES = games.flatMap((game) =>
  game.variants.flatMap((variant) =>
    [...new Set([variant.players.min, variant.players.max])].map((players) => ({ game, variant, players })),
  ),
);

test.each(TABLES)(
  'the last post of $game.id $variant.id for $players fits a phone, and says who won',
  ({ game, variant, players }) => {
    const setup = setupFor(game, variant.id, players);
    const { state, events } = playout(game, setup, 1, () => 'random');
    const names = NAMES.slice(0, players);
    const suggestion = suggestionFor(game, { ...setup, players, won: false });
    const match = { id: 'abcdefghi', status: 'finished', game, variant, suggestion };
    const lastMoves = { names, events: events.slice(-10).map((event) => ({ event })) };
    const board = {
      match,
      names,
      events,
      view: game.view(state, 'spectator'),
      over: true,
      story: [lastMoves],
    };
    for (const language of ['en', ...SHIPPED])
      inLanguage(language, () => {
        const screen = turnScreen({ match, mention: names.slice(1).map((_, index) => String(index)) }, board);
        expect.soft(heightOf(screen, 'public'), screen.content).toBeLessThanOrEqual(ONE_SCREEN);
        expect(screen.content).toContain(t('game-over'));
        expect(screen.content).toContain(/^.*\*\*.*$/m.exec(endingOf(board))[0]);
        expect(screen.rows[0].buttons).toHaveLength(4);
      });
  },
);
