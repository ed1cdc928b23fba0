import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { LOCALES_FOLDER } from '../../src/language/sources.ts';
import { localeCode } from '../../src/sandbox/rules/locales.ts';
import { english } from './english.ts';
import { reportOf, update } from './update.ts';

const CODES = localeCode.options.filter((code) => !code.startsWith('en'));

function locale(typed: string): string {
  const found = CODES.find((code) => code.toLowerCase() === typed.toLowerCase().replace('_', '-'));
  if (found) return found;
  throw new InvalidArgumentError(`Give one of Discord's codes: ${CODES.join(', ')}.`);
}

const command = new Command('npm run language --')
  .description('Start a translation, or list what is missing, outdated or faulty in it')
  .argument('<code>', "Discord's code for the language, such as de", locale)
  .argument('[catalogues...]', 'only these: bot, packs or the id of a game')
  .option('--accept', 'the outdated messages are right as they stand')
  .parse();
const [code, wanted] = command.processedArgs as [string, string[]];

const all = english();
const unknown = wanted.find((name) => !all.has(name));
if (unknown)
  command.error(`There is no catalogue called ${unknown}. Choose from ${[...all.keys()].join(', ')}.`);

const folder = join(fileURLToPath(LOCALES_FOLDER), code);
const count = { total: 0, missing: 0, outdated: 0, faults: 0 };
for (const [name, originals] of all) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const comparison = update(join(folder, name), originals, command.opts().accept);
  for (const line of reportOf(name, comparison)) console.log(line);
  count.total += originals.length;
  for (const kind of ['missing', 'outdated', 'faults'] as const) count[kind] += comparison[kind].length;
}
const { total, missing, outdated, faults } = count;
console.log(
  `${relative('.', folder)}: ${total - missing} of ${total} translated, ${outdated} outdated, ${faults} faulty.`,
);
process.exitCode = missing + outdated + faults > 0 ? 1 : 0;
