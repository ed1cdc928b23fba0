import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { readTextFile } from '../../src/cli/text-file.ts';
import { games } from '../../src/games/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import type { Export } from '../../src/matches/history/export.ts';
import { MAX_EXPORT_BYTES, verify } from '../../src/matches/history/verify.ts';
import { openClub, scratchFolder } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { playOut } from '../support/players.ts';
import { build } from '../support/process.ts';
import { run } from './terminal.ts';

beforeAll(build);

async function playAndExport() {
  const club = await openClub({ worker: fewPictures(Infinity) });
  const [ann, ben] = club.people;
  await club.begin('hide', [ann, ben], { options: { pace: 'quick' } });
  const opening = club.posts().map(textOf).join('\n');
  await playOut(club);
  const [file] = (await ann.command(club.channel, 'game export')).message.attachments;
  return { opening, text: String(club.sandbox.bytesOf(file)) };
}

let played: ReturnType<typeof playAndExport> | undefined;
const realGame = () => (played ??= playAndExport());

async function edited(change: (record: Export) => unknown) {
  const record = JSON.parse((await realGame()).text);
  change(record);
  return JSON.stringify(record);
}

function saved(content: string | Buffer) {
  const path = join(scratchFolder(), 'game.json');
  writeFileSync(path, content);
  return path;
}

describe('deadletter verify', () => {
  test('passes a real export, and prints the hash that the opening post showed', async () => {
    const { text, opening } = await realGame();
    const { code, stdout } = await run(['verify', saved(text)]);
    expect(stdout).toMatch(/^Verified: \d+ moves of Hide and Seek replay exactly from the seed\.$/m);
    expect(opening).toContain(/[0-9a-f]{64}/.exec(stdout)![0]);
    expect(code).toBe(0);
  });

  test('names the first move that differs', async () => {
    const text = await edited(({ moves }) => moves.slice(1).forEach(({ events }) => events.pop()));
    const stderr = [/^Move 2 \(seat \d, ".*"\) differs/];
    expect(await run(['verify', saved(text)], { stderr })).toMatchObject({ code: 1 });
  });

  test('does not call other rules tampering', async () => {
    const text = await edited((record) => (record.rulesVersions = [99]));
    const stderr = [/played under rules version 99/];
    expect(await run(['verify', saved(text)], { stderr })).toMatchObject({ code: 3 });
  });

  test('refuses a file that is too big', async () => {
    const path = saved('');
    truncateSync(path, MAX_EXPORT_BYTES + 1);
    const stderr = [/over the limit of 32 MiB/];
    expect(await run(['verify', path], { stderr })).toMatchObject({ code: 2 });
  });
});

const backwards = (_: string, value: unknown) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each(
  Object.entries<(text: string) => string | Buffer>({
    'on one line': (text) => JSON.stringify(JSON.parse(text)),
    'with tabs and its keys in another order': (text) => JSON.stringify(JSON.parse(text), backwards, '\t'),
    'with a byte-order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'as UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'as big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  }),
)('an export saved again %s verifies', async (_, resave) => {
  const path = saved(resave((await realGame()).text));
  expect(verify(games, readTextFile(path, MAX_EXPORT_BYTES)).kind).toBe('fair');
});

const changes: [string, (record: Export) => unknown, string, RegExp][] = [
  ['another seed', (record) => (record.seed = 'a'.repeat(64)), 'differs', /does not match its hash/],
  ['another opening', (record) => record.opening.pop(), 'differs', /set-up differs/],
  [
    'an illegal move',
    ({ moves }) => (moves[1].move = '\x1b[2Jwin'),
    'differs',
    /^Move 2 .*"\?\[2Jwin".*not legal/,
  ],
  ['a seat too many', ({ moves }) => (moves[0].seat = 2), 'differs', /^Move 1 .*no such seat/],
  ['another winner', (record) => (record.winners = [5]), 'differs', /result differs/],
  ['its end cut off', (record) => record.moves.pop(), 'differs', /result differs/],
  ['no result', (record) => Object.assign(record, { moves: [], winners: null }), 'fair', /before the end/],
  ['an unknown game', (record) => (record.game = 'chess'), 'unreadable', /no game called "chess"/],
  ['a vast table', ({ setup }) => (setup.seats = 1e9), 'unreadable', /set-up is damaged/],
  ['a newer format', (record) => Object.assign(record, { version: 3 }), 'unreadable', /newer release/],
  ['newer events', (record) => Object.assign(record, { saveVersion: 99 }), 'unreadable', /newer release/],
  ['a damaged move', ({ moves }) => (moves[1].seat = -1), 'unreadable', /value at "moves\.1\.seat"/],
  [
    'numbers as text',
    (record) => Object.assign(record, { version: '1' }),
    'unreadable',
    /value at "version"/,
  ],
];

test.each(changes)('an export with %s', async (_, change, kind, message) => {
  expect(verify(games, await edited(change))).toEqual({ kind, message: expect.stringMatching(message) });
});

describe('an export made under older rules', () => {
  const later = games.map((game) => ({ ...game, rulesVersion: game.rulesVersion + 1 }));

  test.each<[string, (record: Export) => unknown, string]>([
    ['another opening', (record) => record.opening.pop(), 'other rules'],
    ['other events', ({ moves }) => moves.forEach(({ events }) => events.pop()), 'other rules'],
    ['a move that has gone', ({ moves }) => (moves[1].move = 'win'), 'other rules'],
    ['an option that has gone', ({ setup }) => (setup.options.pace = 'slow'), 'other rules'],
    ['a variant that has gone', ({ setup }) => (setup.variant = 'old'), 'other rules'],
    ['another winner', (record) => (record.winners = [5]), 'other rules'],
    ['another seed', (record) => (record.seed = 'a'.repeat(64)), 'differs'],
  ])('with %s', async (_, change, kind) => {
    const verdict = verify(later, await edited(change));
    expect(verdict.kind).toBe(kind);
    expect(verdict.message).not.toContain('replay exactly');
  });

  test('with nothing that the change touched, says that it replays all the same', async () => {
    expect(verify(later, await edited(() => undefined))).toEqual({
      kind: 'other rules',
      message: expect.stringContaining('replay exactly'),
    });
  });
});

test.each([
  ['cut short', '{"format": "deadl', /cut short/],
  ['empty', '\n', /is empty/],
  ['left with a comma too many', '{\n"version": 1,\n}', /not valid JSON at line 3/],
  ['some other JSON', '{"name": "x"}', /not a Deadletter export/],
  ['too deep', '['.repeat(100_000) + ']'.repeat(100_000), /more than 32 levels/],
])('a file that is %s is unreadable', (_, text, message) => {
  expect(verify(games, text)).toEqual({ kind: 'unreadable', message: expect.stringMatching(message) });
});
