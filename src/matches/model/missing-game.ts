import { z } from 'zod';
import { defineGame, type Game } from '../../engine/index.ts';
import { message } from '../../language/index.ts';

/** Stands in for a game that is not installed, so that its matches can still be listed, ended and forgotten. */
export function missingGame(id: string): Game {
  const none = (): never => {
    throw new Error(`${id} is not installed`);
  };
  const tagline = message('game-not-installed', { game: id });
  return defineGame<unknown, unknown, unknown>({
    id,
    name: id,
    tagline,
    variants: [{ id: '', name: id, summary: tagline, players: { min: 1, max: 1 } }],
    saves: { schema: z.never() },
    verbs: [],
    setup: none,
    waiting: none,
    view: none,
    outcome: none,
    wording: { narrate: none, heading: none, board: none, ending: none, primer: tagline },
    audit: { census: none, redeal: none },
  });
}
