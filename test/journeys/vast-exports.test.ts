import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { begin } from '../../src/engine/play.ts';
import { secureRandom, seedHash } from '../../src/engine/random.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { games } from '../../src/games/index.ts';
import { MAX_PARTS } from '../../src/matches/history/bounded-json.ts';
import { MAX_EXPORT_BYTES } from '../../src/matches/history/verify.ts';
import { scratchFolder } from '../support/club.ts';
import { build, launch, MAIN } from '../support/process.ts';

beforeAll(build);

const MEMORY_CAP = 512e6;
const [game] = games;
const seed = 'a'.repeat(64);
const setup = setupFor(game, game.variants[0].id, game.variants[0].players.max);
const sound = {
  format: 'deadletter-game',
  version: 2,
  game: game.id,
  pack: game.pack.sealed.json,
  saveVersion: game.saves.version,
  rulesVersions: [game.rulesVersion],
  setup,
  seed,
  seedHash: seedHash(seed),
  opening: begin(game, setup, secureRandom(seed)).events,
  moves: [],
  winners: null,
};

/** A sound export but for these fields, with the filling in place of `"…"`. */
const filled = (fields: object, filling: string) =>
  JSON.stringify({ ...sound, ...fields }).replace('"…"', () => filling);

/** As many items, of this many parts each, as are let through to the parser. */
const most = (parts: number, item: (name: string) => string) =>
  Array.from({ length: (MAX_PARTS - 1000) / parts }, (_, index) => item(index.toString(36))).join();

/** One letter beyond Latin-1 doubles the memory that the whole text takes. */
const toTheLimit = (text: string) => text.replace('{', '{"я":0,').padEnd(MAX_EXPORT_BYTES - 1);

const nearlyAll = MAX_EXPORT_BYTES - 10_000;
const told = { event: '…', audience: 'all' };
const emptyObjects = () => `[${most(2, () => '{}')}]`;
const nulls = () => `[${most(1, () => 'null')}]`;
const manyKeys = () => `{${most(2, (name) => `"_${name}":0`)}}`;
const unlikeObjects = () => `[${most(4, (name) => `{"_${name}":{}}`)}]`;
const unlikeChains = () => `[${most(21, (name) => `${`{"_${name}":`.repeat(10)}0${'}'.repeat(10)}`)}]`;
const numberedKeys = () => `[${most(61, () => `${'{"34":'.repeat(10)}0${'}'.repeat(10)}`)}]`;
const nestedLists = () => `[${most(21, () => '['.repeat(20) + ']'.repeat(20))}]`;

const FILES: [string, () => string, RegExp][] = [
  ['brackets', () => '['.repeat(nearlyAll), /levels deep/],
  ['line breaks', () => `{${'\n'.repeat(nearlyAll)}x`, /not valid JSON at line 33544433/],
  ['too many moves', () => filled({ moves: '…' }, `[${'{},'.repeat(nearlyAll / 3)}{}]`), /more values/],
  ['empty moves', () => filled({ moves: '…' }, emptyObjects()), /"moves\.0\.seat"/],
  ['faulty listeners', () => filled({ opening: [{ event: 0, audience: '…' }] }, nulls()), /audience/],
  ['faulty winners', () => filled({ winners: '…' }, nulls()), /"winners\.0"/],
  ['faulty options', () => filled({ setup: { ...setup, options: '…' } }, manyKeys()), /"setup\.options"/],
  ['objects that are all unlike', () => filled({ opening: [told] }, unlikeObjects()), /set-up differs/],
  ['chains that are all unlike', () => filled({ opening: [told] }, unlikeChains()), /set-up differs/],
  ['numbered keys', () => filled({ opening: [told] }, numberedKeys()), /set-up differs/],
  ['nested lists', () => filled({ opening: [told] }, nestedLists()), /set-up differs/],
  [
    'control characters in one name',
    () => filled({ setup: { ...setup, options: { '…': '' } } }, `"${'\x7f'.repeat(nearlyAll)}"`),
    /set-up is damaged/,
  ],
];

async function verifyMeasured(text: string, stderr: RegExp[]) {
  const cwd = scratchFolder();
  const meter = join(cwd, 'meter.cjs');
  writeFileSync(join(cwd, 'game.json'), toTheLimit(text));
  writeFileSync(
    meter,
    `process.on('exit', () => require('fs').writeFileSync('peak', String(process.resourceUsage().maxRSS)));`,
  );
  const command = [process.execPath, '--import', pathToFileURL(meter).href, MAIN];
  const { code } = await launch(['verify', 'game.json'], { cwd, command, stderr }).exited;
  expect(Number(readFileSync(join(cwd, 'peak'), 'utf8')) * 1024).toBeLessThan(MEMORY_CAP);
  return code;
}

test.each(FILES)('verify answers a full-sized file of %s within its memory', async (_, text, answer) => {
  expect([1, 2]).toContain(await verifyMeasured(text(), [answer]));
});

test('a few long strings cost nothing against the limit on values', async () => {
  const pictures = [1, 2, 3].map(() => `${randomBytes(750_000).toString('base64')}\\"${'[,:'.repeat(1e6)}`);
  expect(await verifyMeasured(JSON.stringify({ ...sound, pictures }), [])).toBe(0);
});
