import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { build } from '../test/support/process.ts';
import { challenges } from './challenges.ts';
import { cities } from './cities.ts';
import { community } from './community.ts';
import { daily } from './daily.ts';
import { hardware, markdown, type Figure } from './figures.ts';
import { sizeOf } from './full-load.ts';
import { growth } from './growth.ts';
import { history } from './history.ts';
import { houses } from './houses.ts';
import { languages } from './languages.ts';
import { load } from './load.ts';
import { memory } from './memory.ts';
import { pictures } from './pictures.ts';
import { playouts } from './playouts.ts';
import { presses } from './presses.ts';
import { silver } from './silver-rows.ts';
import { start } from './start.ts';
import { stored } from './stored.ts';
import { buildTown, type Town } from './town.ts';

const ALONE = { pictures, playouts, silver, cities, houses, challenges, daily, memory };
const IN_TOWN = { presses, languages, history, growth, community, start, stored, load };
const SECTIONS = Object.keys({ ...ALONE, ...IN_TOWN });

const program = new Command('npm run bench --')
  .description('Measure the built bot against its targets. docs/performance.md explains each row.')
  .addArgument(new Argument('[sections...]', 'all by default').choices(SECTIONS))
  .option('--quick', 'a short trial, too small to judge the targets by')
  .addOption(new Option('--minutes <count>', 'how long the load lasts (default: 5)').choices([...'12345']))
  .option('--profile <folder>', "write the bot's processor profiles there")
  .option('--beside <folder>', 'also run load and memory on another built checkout', (folder) =>
    resolve(folder),
  )
  .parse();
const {
  quick = false,
  minutes,
  profile,
  beside,
} = program.opts<{ quick?: boolean; minutes?: string; profile?: string; beside?: string }>();
const size = sizeOf(quick, minutes === undefined ? undefined : Number(minutes));
const chosen = SECTIONS.filter((name) => program.args.length === 0 || program.args.includes(name));

if (
  process.platform !== 'linux' &&
  ['load', 'stored', 'growth', 'community', 'daily', 'memory'].some((name) => chosen.includes(name))
)
  program.error(
    'The load, stored, growth, community, daily and memory sections read memory and processor time from /proc, so they need Linux.',
  );
if (beside && !existsSync(resolve(beside, 'dist/main.js')))
  program.error(`${beside} is not a built checkout. Run npm ci there.`);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const machine = hardware();
const began = performance.now();
const figures: Figure[] = [];
let town: Town | undefined;

async function measure(name: string): Promise<Figure[]> {
  if (name in ALONE) return ALONE[name]({ quick, beside });
  town ??= await buildTown({
    ...size,
    profiles: profile && resolve(profile),
  });
  return IN_TOWN[name]({ town, quick, size, beside });
}

await build();
for (const name of chosen) {
  console.error(`${Math.round((performance.now() - began) / 1000)} s: measuring ${name}`);
  try {
    figures.push(...(await measure(name)));
  } catch (error) {
    console.error(error);
    figures.push({ what: `The ${name} section`, figure: 'failed to run', met: false });
  }
}
await town?.sandbox.close();

console.log(`\n${machine}${quick ? ' A quick trial.' : ''}\n\n${markdown(figures)}`);
process.exit(figures.some(({ met }) => met === false) ? 1 : 0);
