/** Seats the computer's levels against each other as if they were people, and rates them as the bot would. */
import { Command } from 'commander';
import { NEWCOMER, NO_HANDICAP, ratingOf, skillsAfter, type Skill } from '../src/community/ratings/skill.ts';
import { sumOf, type Game } from '../src/engine/index.ts';
import { playout } from '../src/engine/playout.ts';
import { quickRandom, shuffled } from '../src/engine/random.ts';
import { setupFor } from '../src/engine/setup.ts';
import { BEST } from '../src/engine/strategies.ts';
import { games } from '../src/games/index.ts';
import { placingAt } from '../src/matches/index.ts';
import { whole } from './whole.ts';

/** Worst first. */
const LEVELS = ['easy', 'normal', BEST];

/** The closer a game's levels are, the more it takes to tell them apart. Hide and Seek's are closest, and quickest. */
const GAMES = { hide: 6000, silver: 800, zeds: 300, plague: 300 };

const program = new Command('npm run ratings --')
  .description("Check that ratings put each game's computer levels in the right order")
  .argument('[games...]', 'their ids; all by default')
  .option('--games <count>', 'how many of each to play, in place of the usual numbers', whole)
  .option('--seed <number>', 'the first seed', whole, 100_000)
  .parse();
const { games: asked, seed: firstSeed } = program.opts<{ games?: number; seed: number }>();

/**
 * Each level has a seat, drawn afresh for every game. Where all share one seat, the levels take turns as a crew of two,
 * and each gets the same deals.
 */
function gameNumbered(game: Game, number: number): { seed: number; table: string[] } {
  const level = LEVELS[number % LEVELS.length];
  return game.crew
    ? { seed: firstSeed + Math.floor(number / LEVELS.length), table: [level, level] }
    : { seed: firstSeed + number, table: shuffled(quickRandom(firstSeed + number), LEVELS) };
}

const isRising = (ratings: number[]) =>
  ratings.every((one, index) => index === 0 || one > ratings[index - 1]);

/** A rating never stops moving with luck, so it is judged by its mean over the second half of the games. */
async function rateLevels(game: Game) {
  const count: number = asked ?? GAMES[game.id] ?? 300;
  const skills = new Map<string, Skill>(LEVELS.map((level) => [level, NEWCOMER]));
  let handicap = NO_HANDICAP;
  const history: number[][] = [];
  for (let played = 0; played < count; played++) {
    const { seed, table } = gameNumbered(game, played);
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
    history.push(LEVELS.map((level) => ratingOf(skills.get(level))));
  }
  const late = history.slice(Math.floor(count / 2));
  const means = LEVELS.map((_, index) => Math.round(sumOf(late, (ratings) => ratings[index]) / late.length));
  return {
    games: count,
    ...Object.fromEntries(LEVELS.map((level, index) => [level, means[index]])),
    'in order': isRising(means),
    'for % of the time': Math.round((100 * late.filter(isRising).length) / late.length),
    'at the end': history.at(-1).join(', '),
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
if (Object.values(report).some((row) => !row['in order'])) process.exitCode = 1;
