/** Seats the computer's levels against each other as if they were people, and rates them as the bot would. */
import { Command } from 'commander';
import { NEWCOMER, NO_HANDICAP, ratingOf, skillsAfter, type Skill } from '../src/community/ratings/skill.ts';
import type { Game } from '../src/engine/index.ts';
import { playout } from '../src/engine/playout.ts';
import { quickRandom, shuffled } from '../src/engine/random.ts';
import { setupFor } from '../src/engine/setup.ts';
import { BEST } from '../src/engine/strategies.ts';
import { games } from '../src/games/index.ts';
import { placingAt } from '../src/matches/index.ts';
import { whole } from './whole.ts';

/** Worst first. */
const LEVELS = ['easy', 'normal', BEST];

const program = new Command('npm run ratings --')
  .description("Check that ratings put each game's computer levels in the right order")
  .argument('[games...]', 'their ids; all by default')
  .option('--games <count>', 'how many of each to play', whole, 300)
  .option('--seed <number>', 'the first seed', whole, 100_000)
  .parse();
const { games: count, seed: firstSeed } = program.opts<{ games: number; seed: number }>();

/** Each level has a seat, drawn afresh for every game. Where all share one seat, the levels take turns as a crew of two. */
function tableFor(game: Game, seed: number): string[] {
  const level = LEVELS[seed % LEVELS.length];
  return game.crew ? [level, level] : shuffled(quickRandom(seed), LEVELS);
}

async function rateLevels(game: Game) {
  const skills = new Map<string, Skill>(LEVELS.map((level) => [level, NEWCOMER]));
  let handicap = NO_HANDICAP;
  let inOrderSince = 0;
  for (let played = 1; played <= count; played++) {
    const seed = firstSeed + played;
    const table = tableFor(game, seed);
    const setup = setupFor(game, game.variants[0].id, table.length);
    const { state } = playout(game, setup, seed, (seat) => table[seat]);
    const outcome = game.outcome(state);
    const finishers = table.map((_, place) => {
      const seat = game.crew ? 0 : place;
      const lone = seat === game.loneSeat?.(state);
      return { placing: placingAt(outcome, seat), won: outcome.winners.includes(seat), left: false, lone };
    });
    const after = await skillsAfter(
      { decided: true, finishers },
      { players: table.map((level) => skills.get(level)), handicap },
    );
    table.forEach((level, place) => skills.set(level, after.players[place]));
    handicap = after.handicap;
    const ratings = LEVELS.map((level) => ratingOf(skills.get(level)));
    if (ratings.some((rating, index) => rating <= ratings[index - 1])) inOrderSince = played + 1;
  }
  return {
    ...Object.fromEntries(LEVELS.map((level) => [level, ratingOf(skills.get(level))])),
    'in order from game': inOrderSince > count ? 'not in order' : Math.max(1, inOrderSince),
    'lone side': game.loneSeat ? ratingOf(handicap.lone) : '',
  };
}

const wanted = games.filter(
  ({ id, levels }) => levels && (program.args.length === 0 || program.args.includes(id)),
);
if (wanted.length === 0)
  program.error(
    `These games have levels: ${games.flatMap(({ id, levels }) => (levels ? id : [])).join(', ')}.`,
  );
const report: Record<string, Awaited<ReturnType<typeof rateLevels>>> = {};
for (const game of wanted) report[game.id] = await rateLevels(game);
console.table(report);
if (Object.values(report).some((row) => row['in order from game'] === 'not in order')) process.exitCode = 1;
