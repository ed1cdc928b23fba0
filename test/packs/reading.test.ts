import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readPack } from '../../src/packs/reading/index.ts';
import { folderWith, toy, TOY, writeFiles } from './folders.ts';

function readFolder(folder: string) {
  const locate = (id: string) => (id === 'nowhere' ? undefined : join(folder, '..', id));
  const { pack, faults } = readPack(folder, { rulesets: [toy], locate, model: () => ({}) });
  return {
    sealed: pack?.sealed,
    components: pack && JSON.parse(pack.sealed.json).components,
    faults: faults.map(({ place, message }) => `${place.file}:${place.line ?? ''} ${message}`),
  };
}

const read = (files = {}) => readFolder(folderWith({ ...TOY, ...files }));
const everyFile = (change) =>
  Object.fromEntries(Object.entries(TOY).map(([name, text]) => [name, change(text)]));
const edited = (file: keyof typeof TOY, from: string, to: string) => {
  expect(TOY[file]).toContain(from);
  return { [file]: TOY[file].replace(from, to) };
};
const png = (width: number) =>
  sharp({ create: { width, height: 4, channels: 3, background: 'red' } })
    .png()
    .toBuffer();

test('a pack is read as its schema expects, with defaults filled in', () => {
  expect(read().components).toEqual({
    cards: {
      'fire-axe': { name: { en: 'Axe' }, copies: 2, rare: false, icon: 'fire-axe' },
      pills: { name: { en: 'Pills' }, copies: 1, rare: true, effect: { kind: 'heal', amount: -1 } },
    },
    firstCard: 'fire-axe',
    map: ['+--+', '|  |', '+--+'],
  });
});

test.each([
  ['CRLF', everyFile((text) => text.replaceAll('\n', '\r\n'))],
  ['CR', everyFile((text) => text.replaceAll('\n', '\r'))],
  ['a byte-order mark', everyFile((text) => `\ufeff${text}`)],
  ['UTF-16', everyFile((text) => Buffer.from(`\ufeff${text}`, 'utf16le'))],
  ['blanks at the ends of lines', everyFile((text) => text.replaceAll('\n', ' \t\n'))],
  ['blank lines around it', everyFile((text) => `\n\n${text}\n\n`)],
  ['spaces that do not break', everyFile((text) => text.replaceAll(' ', '\u00a0'))],
  ['a key in other case', edited('pack.yaml', 'firstCard', 'First card')],
  ['an id in other case', edited('cards.yaml', 'fire-axe: {', 'Fire Axe: {')],
  ['a reference in other case', edited('pack.yaml', 'fire-axe', 'FIRE_AXE')],
  ['a choice in other case', edited('cards.yaml', 'kind: heal', 'Kind: HEAL')],
  ['a game in other case', edited('pack.yaml', 'game: toy', 'GAME: Toy')],
  ['a file in other case', edited('pack.yaml', 'town.txt', '.\\Town.TXT')],
  ['curly quotes', edited('cards.yaml', 'name: Axe', 'name: “Axe”')],
  ['a curly apostrophe', edited('pack.yaml', "It's", 'It’s')],
  ['a number in quotes', edited('cards.yaml', 'copies: 2', 'copies: "2"')],
  ['a typeset minus', edited('cards.yaml', '-1', '−1')],
  ['True for yes', edited('cards.yaml', 'yes', 'True')],
  ["an editor's leavings", { '._cards.yaml': '\0\0', '.git/config': '' }],
])('saved with %s, it is the same pack', (_, files) => {
  const { sealed, faults } = read(files);
  expect(faults).toEqual([]);
  expect(sealed.hash).toBe(read().sealed.hash);
});

test.each(['no', 'null', 'true', '007', '1e3'])('%s is a name like any other', (name) => {
  expect(read(edited('cards.yaml', 'Pills', name)).components.cards.pills.name).toEqual({ en: name });
});

test.each([
  [edited('town.txt', '|  |', '|\t|'), /^town.txt:2 A tab/],
  [edited('cards.yaml', '    rare', '\trare'), /^cards.yaml:5 .*tab/],
  [edited('pack.yaml', "It's small.", '“Small: very”'), /^pack.yaml:4 Curly quotes/],
  [edited('pack.yaml', "It's small.", 'Small: very'), /^pack.yaml:4 .*colon/],
  [edited('cards.yaml', 'name: Axe', 'name: Axe, rusty old'), /^cards.yaml:2 .*comma/],
  [edited('cards.yaml', 'pills:', 'Fire Axe:'), /^cards.yaml:3 .*already given on line 2/],
  [edited('cards.yaml', 'copies: 2', 'copies: 1.5'), /^cards.yaml:2 .*whole number/],
  [edited('cards.yaml', 'copies: 2', 'copeis: 2'), /^cards.yaml:2 .*Did you mean "copies"/],
  [edited('cards.yaml', 'icon: fire-axe', 'icon: fire-ax'), /^cards.yaml:2 .*Did you mean "fire-axe"/],
  [edited('cards.yaml', 'kind: heal', 'kind: cure'), /^cards.yaml:6 .*heal, drawMore/],
  [edited('cards.yaml', '    name: Pills\n', ''), /^cards.yaml:3 cards.pills.name: This is missing/],
  [edited('cards.yaml', 'Pills', 'P'.repeat(21)), /^cards.yaml:4 .*20 characters at most, and has 21/],
  [edited('cards.yaml', 'pills:', 'пилюли:'), /^cards.yaml:3 .*An id starts/],
  [edited('pack.yaml', 'format: 1', 'format: 2'), /^pack.yaml:1 .*newer release/],
  [edited('pack.yaml', 'game: toy', 'game: chess'), /^pack.yaml:2 .*one of: toy/],
  [
    { 'cards.yaml': Buffer.from(TOY['cards.yaml'].replace('Pills', 'Café'), 'latin1') },
    /^cards.yaml:4 .*UTF-8/,
  ],
  [{ 'cards - Copy.yaml': TOY['cards.yaml'] }, /^cards.yaml:1 .*already given in cards - Copy.yaml/],
])('a slip is named with its place and cause (%#)', (files, fault) => {
  const { sealed, faults } = read(files);
  expect(sealed).toBeUndefined();
  expect(faults).toContainEqual(expect.stringMatching(fault));
});

test("a wrong value hides neither another nor what the game's own checks find", () => {
  const { faults } = read({
    'pack.yaml': TOY['pack.yaml'].replace('fire-axe', 'saw'),
    'cards.yaml': TOY['cards.yaml'].replace('copies: 2', 'copies: 99').replace('rare: yes', 'rare: maybe'),
    'town.txt': '\n\n+--+\n|? |\n',
  });
  expect(faults).toEqual([
    'cards.yaml:2 cards.fire-axe.copies: This may be 9 at most, not 99.',
    'cards.yaml:5 cards.pills.rare: This takes yes or no, not "maybe".',
    'pack.yaml:5 firstCard: No such card.',
    'town.txt:4 map: No such cell.',
  ]);
});

test.each([
  '@everyone',
  '<@1>',
  '**Axe**',
  '[a](b)',
  '# Axe',
  'http://a.b',
  'discord.gg/x',
  ':skull:',
  'A\u202eB',
])('the name %j could come alive, and is refused', (name) => {
  expect(read(edited('cards.yaml', 'Pills', JSON.stringify(name))).faults).toEqual([
    expect.stringMatching(/^cards.yaml:4 .*(Discord would read|invisible)/),
  ]);
});

test('a catalogue gives names in another language, and nothing but names', () => {
  const { components } = read({ 'names/PT_br.yaml': 'cards:\n  pills: { name: Pílulas }' });
  expect(components.cards.pills.name).toEqual({ en: 'Pills', 'pt-BR': 'Pílulas' });
  expect(read({ 'names/ru.yaml': 'cards:\n  pils: { name: Х }\n  fire-axe: { copies: 3 }' }).faults).toEqual([
    expect.stringMatching(/^names\/ru.yaml:2 .*Did you mean "pills"/),
    expect.stringMatching(/^names\/ru.yaml:3 Only names/),
  ]);
});

describe('a pack that extends another', () => {
  const child = (yaml: string, parent = 'base') => {
    const root = folderWith({ 'child/pack.yaml': `extends: ${parent}\nname: Child\n${yaml}` });
    writeFiles(join(root, 'base'), TOY);
    return readFolder(join(root, 'child'));
  };

  test('states only what differs, and keeps the order of the cards', () => {
    const { cards, map } = child(
      'cards:\n  saw: { name: Saw }\n  pills: { effect: { kind: drawMore, cards: 1 } }\n  fire-axe: { copies: 3 }',
    ).components;
    expect(Object.keys(cards)).toEqual(['fire-axe', 'pills', 'saw']);
    expect(cards['fire-axe']).toMatchObject({ name: { en: 'Axe' }, copies: 3 });
    expect(cards.pills.effect).toEqual({ kind: 'drawMore', cards: 1 });
    expect(map).toHaveLength(3);
  });

  test('can remove a card or replace them all', () => {
    expect(Object.keys(child('cards:\n  pills: !remove\n').components.cards)).toEqual(['fire-axe']);
    const { cards } = child('firstCard: saw\ncards: !replace\n  saw: { name: Saw }').components;
    expect(Object.keys(cards)).toEqual(['saw']);
    expect(child('cards:\n  pils: !remove\n').faults).toEqual([expect.stringMatching(/:4 .*mean "pills"/)]);
  });

  test('is told of a parent that is missing, or is itself', () => {
    expect(child('', 'nowhere').faults).toEqual([expect.stringMatching(/^pack.yaml:1 There is no pack/)]);
    expect(child('', 'child').faults).toEqual([expect.stringMatching(/^pack.yaml:1 .*circle/)]);
  });
});

describe('files', () => {
  const pictured = edited('cards.yaml', 'icon: fire-axe', 'picture: art/axe.png');

  test("a picture is kept under its hash, and is part of the pack's", async () => {
    const [one, other] = [
      read({ ...pictured, 'art/axe.png': await png(4) }),
      read({ ...pictured, 'art/axe.png': await png(5) }),
    ];
    expect(one.sealed.pictures[one.components.cards['fire-axe'].picture]).toBe(
      (await png(4)).toString('base64'),
    );
    expect(one.sealed.hash).not.toBe(other.sealed.hash);
  });

  test('a picture past a limit, or that is none, is refused', async () => {
    const faultOf = (bytes) => read({ ...pictured, 'art/axe.png': bytes }).faults;
    expect(faultOf(await png(1501))).toEqual([expect.stringContaining('1501 by 4 pixels')]);
    expect(faultOf(Buffer.alloc(300_001))).toEqual([expect.stringContaining('limit of 300 KB')]);
    expect(faultOf('<svg/>')).toEqual([expect.stringContaining('not a PNG')]);
  });

  test('nothing outside the folder can be reached, by a path or by a link', () => {
    const root = folderWith({ 'secret.txt': 'SECRET' });
    const folder = writeFiles(join(root, 'pack'), TOY);
    symlinkSync(join(root, 'secret.txt'), join(folder, 'link.txt'));
    symlinkSync(root, join(folder, 'up'));
    for (const name of [
      '../secret.txt',
      '..\\secret.txt',
      join(root, 'secret.txt'),
      'link.txt',
      'up/secret.txt',
    ]) {
      writeFiles(folder, edited('pack.yaml', 'town.txt', name));
      expect(readFolder(folder).faults).toEqual([
        expect.stringMatching(/^pack.yaml:6 .*(outside|link|no file)/),
      ]);
    }
    symlinkSync(join(root, 'secret.txt'), join(folder, 'more.yaml'));
    expect(readFolder(folder).faults).toEqual([expect.stringMatching(/^more.yaml: This is a link/)]);
  });
});

const laughs = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`);

test.each([
  ['size', { 'more.yaml': '#'.repeat(100_001) }, /limit of 100 KB/],
  [
    'size in all',
    Object.fromEntries([1, 2, 3].map((n) => [`${n}.yaml`, '#'.repeat(90_000)])),
    /200 KB of YAML/,
  ],
  ['nesting', { 'more.yaml': `a: ${'['.repeat(20)}${']'.repeat(20)}` }, /16 levels/],
  ['nesting, by far', { 'more.yaml': `a: ${'['.repeat(5000)}${']'.repeat(5000)}` }, /16 levels/],
  ['aliases', { 'more.yaml': `a: &a x\nb: [${Array(201).fill('*a')}]` }, /200 aliases/],
  ['values', { 'more.yaml': ['a0: &a0 x', ...laughs].join('\n') }, /30000 values/],
  ['an alias to itself', { 'more.yaml': 'a: &a [*a]' }, /Nothing before this/],
  ['cells', { 'town.txt': '.\n'.repeat(161) }, /160 entries at most/],
  [
    'cards',
    { 'cards.yaml': `cards:\n${[...'abcdef'].map((id) => `  ${id}: { name: A }\n`).join('')}` },
    /5 of these/,
  ],
  ['files', Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`${n}.txt`, ''])), /over 300 files/],
])('past the limit of %s, a pack is refused', (_, files, fault) => {
  expect(read(files).faults).toContainEqual(expect.stringMatching(fault));
});

test('whatever is typed into a file gives a pack or faults that were foreseen', () => {
  const folder = folderWith(TOY);
  const scrap = fc.constantFrom(
    ...'{}[]:,-&*!|>"\'#?%\n\t ',
    '__proto__',
    'constructor',
    '!remove ',
    '“',
    ': ',
    '\n  ',
  );
  const edits = fc.array(fc.tuple(fc.nat(150), fc.nat(12), fc.array(scrap, { maxLength: 3 })), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.constantFrom(...Object.entries(TOY)), edits, ([file, text], all) => {
      const mangled = all.reduce(
        (now, [at, cut, put]) => now.slice(0, at) + put.join('') + now.slice(at + cut),
        text,
      );
      const { sealed, faults } = readFolder(writeFiles(folder, { ...TOY, [file]: mangled }));
      expect(sealed === undefined).toBe(faults.length > 0);
      expect(faults.join('\n')).not.toMatch(/could not check|undefined|\[object/);
    }),
    { seed: 1, numRuns: 300 },
  );
});
