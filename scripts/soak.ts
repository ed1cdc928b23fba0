import { Command, InvalidArgumentError } from 'commander';
import { pick, quickRandom } from '../src/engine/random.ts';
import { games } from '../src/games/index.ts';
import { chatSetups, inspect, optionSetups, playerSetups } from '../src/contract/index.ts';

/** The costly invariants, such as secrecy and screen sizes, run on one move in this many. */
const EVERY = 10;
const FAULTS_SHOWN = 3;

function positive(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

const { minutes, seed: firstSeed } = new Command('npm run soak --')
  .description('Play random games of every variant with the invariants on')
  .option('--minutes <number>', 'how long to play', positive, 20)
  .option('--seed <number>', "each variant's first seed", positive, 1)
  .parse()
  .opts<{ minutes: number; seed: number }>();

const variants = games.flatMap((game) =>
  game.variants.map(({ id }) => ({
    name: `${game.id} ${id}`,
    game,
    setups: [...playerSetups(game), ...chatSetups(game), ...optionSetups(game)].filter(
      ({ variant }) => variant === id,
    ),
    tally: { games: 0, moves: 0, faults: 0, seconds: 0 },
  })),
);

const share = (minutes * 60) / variants.length;
for (const { name, game, setups, tally } of variants) {
  console.error(`Playing ${name}`);
  const began = performance.now();
  while (tally.seconds < share) {
    const seed = Math.ceil(firstSeed) + tally.games;
    // Random play dies young, so one game in four is the computer's, to reach the late rules.
    const player = seed % 4 === 0 ? 'computer' : 'random';
    try {
      const setup = pick(quickRandom(seed), setups);
      tally.moves += inspect(game, { setup, seed, player, every: EVERY }).moves;
    } catch (error) {
      if (++tally.faults <= FAULTS_SHOWN) console.error(`Seed ${seed}: ${String(error).slice(0, 1500)}`);
    }
    tally.games += 1;
    tally.seconds = (performance.now() - began) / 1000;
  }
  tally.seconds = Math.round(tally.seconds);
}

const total = (key: 'games' | 'moves' | 'faults' | 'seconds') =>
  variants.reduce((sum, { tally }) => sum + tally[key], 0);
console.table({
  ...Object.fromEntries(variants.map(({ name, tally }) => [name, tally])),
  all: { games: total('games'), moves: total('moves'), faults: total('faults'), seconds: total('seconds') },
});
process.exitCode = total('faults') > 0 ? 1 : 0;
