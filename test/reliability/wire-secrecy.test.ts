import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { twinGames } from './twin-games.ts';
import { sketching } from './watch.ts';

test.each(games)('$id sends the same, pictures included, whatever a reader cannot know', async (game) => {
  const club = await openClub({ games: [game], worker: sketching });
  for (const variant of game.variants) {
    const pairs = await twinGames(club, game, variant, variant === game.variants[0] ? 3 : 1);
    expect(pairs.length, variant.id).toBeGreaterThan(0);
    for (const [twin, real] of pairs) expect(twin, variant.id).toEqual(real);
  }
});

test('a secret that reaches only the painter is caught', async () => {
  const view = (state, viewer) => ({ ...lastDoor.view(state, viewer), behind: state.doors });
  const leaky = { ...lastDoor, view };
  const club = await openClub({ games: [leaky], worker: sketching });
  const [[twin, real]] = await twinGames(club, leaky, leaky.variants[0], 1);
  expect(twin).not.toEqual(real);
});
