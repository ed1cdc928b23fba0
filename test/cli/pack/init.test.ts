import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { gameCalled, soundPack } from '../../../src/cli/choose-game.ts';
import { editorSchema } from '../../../src/cli/pack/editor-schema.ts';
import { initPack } from '../../../src/cli/pack/init.ts';
import { UsageProblem } from '../../../src/cli/problem.ts';
import { games } from '../../../src/games/index.ts';
import { builtInFolder, editionsOf } from '../../../src/packs/index.ts';
import { folderWith } from '../../packs/folders.ts';

const yamlIn = (folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => readFileSync(join(folder, file), 'utf8'));

const contentOf = (folder) => JSON.parse(soundPack(games, folder).sealed.json);

function faultsBy(schema) {
  const validate = new Ajv({ allErrors: true, strictTypes: false }).compile(schema);
  return (yaml) => (validate(parse(yaml)) ? [] : validate.errors.map(({ instancePath }) => instancePath));
}

describe.each(games)('$id', ({ id, pack }) => {
  const { components } = JSON.parse(pack.sealed.json);

  test('a copy has the same components and a name of its own, and fits the schema beside it', () => {
    const folder = join(folderWith({}), 'my_street');
    expect(initPack(games, id, folder, {})).toContain(`deadletter pack check ${folder}`);
    const copy = contentOf(folder);
    expect(copy.name).toEqual({ en: 'My street' });
    expect(JSON.stringify(copy.components)).toBe(JSON.stringify(components));

    const files = yamlIn(folder);
    for (const yaml of files) expect(yaml).toMatch(/^# yaml-language-server: \$schema=pack\.schema\.json\n/);
    expect(files.join('').match(/^ *# /gm).length).toBeGreaterThan(files.length + 3);
    expect(files.join(''), 'a copy must hold every card').not.toMatch(/^extends:/m);

    const schema = JSON.parse(readFileSync(join(folder, 'pack.schema.json'), 'utf8'));
    expect(schema.$schema).toContain('draft-07');
    const builtIn = editionsOf(id).flatMap((edition) => yamlIn(builtInFolder(edition)));
    expect([...files, ...builtIn].flatMap(faultsBy(schema))).toEqual([]);
  });

  test('--extends writes two files, which change nothing yet', () => {
    const folder = folderWith({});
    initPack(games, id, folder, { extends: true });
    expect(readdirSync(folder).sort()).toEqual(['pack.schema.json', 'pack.yaml']);
    expect(contentOf(folder).components).toEqual(components);
  });
});

test('the schema takes part of a card, and points at what is wrong', () => {
  const faults = faultsBy(JSON.parse(JSON.stringify(editorSchema(gameCalled(games, 'plague').pack.ruleset))));
  expect(faults('finds: { axe: { picture: axe.png, effect: { melee: 3 } } }')).toEqual([]);
  expect(faults('finds: { axe: { effect: { cost: 1 } } }')).toEqual([]);
  expect(faults('finds: { axe: { copies: many } }')).toEqual(['/finds/axe/copies']);
  expect(faults(`finds: { axe: { name: ${'x'.repeat(21)} } }`)).toEqual(['/finds/axe/name']);
  expect(faults('finds: { axe: { effect: { kind: fly } } }')).toContain('/finds/axe/effect');
  expect(faults('game: hide')).toEqual(['/game']);
  expect(faults('fnids: {}')).toEqual(['']);
});

test.each([
  ['no', 'No'],
  ['1984', '1984'],
  ['*@#', 'My pack'],
  ['моя улица', 'Моя улица'],
  ['w'.repeat(60), `W${'w'.repeat(39)}`],
])('a folder called %s gives a sound name', (called, name) => {
  const folder = join(folderWith({}), called);
  initPack(games, 'HIDE', folder, { extends: true });
  expect(contentOf(folder).name.en).toBe(name);
});

test('a folder with files, a file and an unknown game are refused, and nothing is written', () => {
  const folder = folderWith({ 'notes.txt': 'mine' });
  expect(() => initPack(games, 'hide', folder, {})).toThrow(/is in use/);
  expect(() => initPack(games, 'hide', join(folder, 'notes.txt'), {})).toThrow(/is in use/);
  expect(() => initPack(games, 'hide', join(folder, 'notes.txt', 'in'), {})).toThrow(UsageProblem);
  expect(() => initPack(games, 'chess', join(folder, 'new'), {})).toThrow(/Choose from: hide/);
  expect(readdirSync(folder)).toEqual(['notes.txt']);
});
