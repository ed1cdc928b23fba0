import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { word } from '../../src/language/index.ts';
import { DAY } from '../../src/matches/index.ts';
import { findScreen } from '../../src/ui/community/finding.ts';
import { inspectScreen, logScreen, serverGamesScreen } from '../../src/ui/community/moderation.ts';
import { heightOf, ONE_SCREEN } from '../../src/ui/fit.ts';
import { ADVERTS_PER_PAGE } from '../../src/community/finding/adverts.ts';
import { GAMES_PER_PAGE } from '../../src/community/moderation/games.ts';
import { ACTS_PER_PAGE } from '../../src/community/moderation/log.ts';

const NAME = '@everyone **Maximus**';
const [{ game, variant }] = games
  .flatMap((game) => game.variants.map((variant) => ({ game, variant })))
  .sort(
    (a, b) =>
      word(b.game.name).length +
      word(b.variant.name).length -
      word(a.game.name).length -
      word(a.variant.name).length,
  );
const players = [0, 1, 2, 3, 4, 5].map((id) => ({
  id,
  userId: '1',
  name: NAME,
  host: id === 0,
  wait: { since: 0 },
}));
const match = {
  id: 'a',
  game,
  variant,
  guildId: '1',
  channelId: '2',
  status: 'running',
  advert: 'seat',
  seats: 6,
  players,
};
const listing = { match, waitingSince: 0, pace: 'As printed', deadline: 3 * DAY, rated: true };
const many = (count: number, one: object) => Array.from({ length: count }, () => one);
const activity = {
  open: 500,
  started: 1000,
  finished: 1000,
  abandoned: 100,
  newcomers: 1000,
  returning: 1000,
};
const act = {
  at: new Date(0),
  deed: 'keep',
  moderatorId: '1',
  moderatorName: NAME,
  subjectName: NAME,
  game: { name: game.name, channelId: '2' },
};

test.each([
  [
    '/find',
    () => findScreen({ listings: many(ADVERTS_PER_PAGE, listing), next: 8 }, { from: 4 }, '3', { game }),
  ],
  [
    '/server games',
    () =>
      serverGamesScreen({
        page: 50,
        first: 251,
        more: true,
        games: many(GAMES_PER_PAGE, listing),
        days: 30,
        activity,
      }),
  ],
  ['one of its games', () => inspectScreen(listing, 0, { replacing: true })],
  ['/server log', () => logScreen({ page: 1, more: true, acts: many(ACTS_PER_PAGE, act) })],
])('%s fits one screen with the longest names, which stay text', (_, make) => {
  const screen = make();
  expect(heightOf(screen, 'private')).toBeLessThanOrEqual(ONE_SCREEN);
  const text = [screen.content, screen.cards?.[0].description].join();
  expect(text).toContain('\\*\\*Maximus');
  expect(text).not.toContain('@everyone');
  expect(screen.mention).toBeUndefined();
});
