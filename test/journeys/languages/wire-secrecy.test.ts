import { expect, test } from 'vitest';
import { games } from '../../../src/games/index.ts';
import { twinGames } from '../../reliability/twin-games.ts';
import { sketching } from '../../reliability/watch.ts';
import { openClub } from '../../support/club.ts';
import { SHIPPED } from '../../support/languages.ts';

test.each(SHIPPED.flatMap((language) => games.map((game) => ({ language, game }))))(
  '$game.id sends the same in $language, whatever a reader cannot know',
  async ({ language, game }) => {
    const club = await openClub({ games: [game], worker: sketching, language });
    const pairs = await twinGames(club, game, game.variants[0], 3);
    expect(pairs.length).toBeGreaterThan(0);
    for (const [twin, real] of pairs) expect(twin).toEqual(real);
  },
);
