import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repairGame } from '../../src/cli/games.ts';
import { hashOf } from '../../src/engine/pack/sealing.ts';
import { games } from '../../src/games/index.ts';
import { t } from '../../src/language/index.ts';
import { exportOf } from '../../src/matches/history/export.ts';
import { conditionOf, verify } from '../../src/matches/index.ts';
import { PackLibrary } from '../../src/packs/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { deleteMatch, matchById } from '../../src/store/matches.ts';
import { packByHash } from '../../src/store/packs.ts';
import { openClub } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { control, playOut } from '../support/players.ts';
import { bareServices } from '../support/without-discord.ts';
import { folderWith, writeFiles } from './folders.ts';

const deck = (card: string) => `extends: hide-1
name: Brass band
survivorCards:
  trumpet: { name: ${card}, kind: scavenge, noise: 2, copies: 30, icon: trumpet }
`;

async function clubWith(files: Record<string, string>) {
  const packs = folderWith(files);
  const club = await openClub({ packs, worker: fewPictures(50) });
  const stored = () => club.db().read((tx) => tx.pack.count());
  return { club, packs, stored, ann: club.people[0] };
}

test('a lobby offers packs only once there are some, finds them without a restart and leaves out the faulty', async () => {
  const { club, packs, stored, ann } = await clubWith({});
  await club.say(ann, 'game new', { game: 'hide' });
  expect(await club.say(ann, 'game option')).not.toContain(t('option-pack'));

  writeFiles(packs, { 'Brass/pack.yaml': deck('Trumpet'), 'broken/pack.yaml': deck('"@everyone"') });
  await club.wait(1000);
  expect(await club.say(ann, 'game option')).toContain(t('option-pack'));
  const offered = await ann.autocomplete(club.channel, 'game option', 'value', '', { name: 'pack' });
  expect(offered.map(({ value }) => value).filter((id) => !id.startsWith('hide-'))).toEqual(['brass']);
  expect(await club.say(ann, 'game option', { name: 'pack', value: 'broken' })).toContain('has faults');

  await club.say(ann, 'game option', { name: 'pack', value: 'BRASS' });
  expect(textOf(club.lastPost())).toContain('Brass band');
  expect(await stored()).toBe(1);
});

test('a game, its rules and its export keep their pack when the files change, and a rematch takes the change', async () => {
  const { club, packs, stored, ann } = await clubWith({ 'brass/pack.yaml': deck('Trumpet') });
  await club.begin('hide', [ann], { options: { pack: 'brass' } });
  const { id, pack } = await club.match();
  expect(textOf(club.lastPost())).toContain(t('post-pack', { hash: pack }));

  writeFiles(packs, { 'brass/pack.yaml': deck('Bugle') });
  await club.restart(1000);
  const { message: rules } = await ann.press(club.lastPost(), control('rules'));
  expect(JSON.stringify(rules)).toContain(pack);
  expect(await club.say(ann, 'rules', { topic: 'trumpet' })).toContain('Trumpet');
  await playOut(club);

  const exported = await exportOf(bareServices(club.db(), games, club.now()), await club.match());
  expect(verify(games, exported)).toMatchObject({ kind: 'fair', message: expect.stringContaining(pack) });
  const withPack = (change) => {
    const record = JSON.parse(exported);
    return verify(games, JSON.stringify({ ...record, pack: change(record.pack) })).kind;
  };
  expect(withPack((json) => json.replace('"copies":30', '"copies":0'))).toBe('differs');
  expect(withPack((json) => json.slice(0, -9))).toBe('unreadable');
  expect(await club.say(ann, 'stats')).toContain(t('stats-other-packs'));

  await ann.press(club.lastPost(), control('rematch'));
  expect(await club.say(ann, 'rules', { topic: 'trumpet' })).toContain('Bugle');
  expect(await stored()).toBe(2);
  await deleteMatch(club.db(), id);
  expect(await packByHash(club.db(), pack)).toBeNull();
});

test('a pack is stored once, and is all that a match needs to load in another process', async () => {
  const { club, packs, stored, ann } = await clubWith({ 'brass/pack.yaml': deck('Cornet') });
  for (const channel of [club.channel, club.sandbox.server.addChannel('second')])
    await club.begin('hide', [ann], { channel, options: { pack: 'brass' } });
  rmSync(join(packs, 'brass'), { recursive: true });
  expect(await stored()).toBe(1);

  // No game has been made under this hash, so it can only come from what is stored.
  const row = await matchById(club.db(), (await club.match()).id);
  const json = (await packByHash(club.db(), row.pack)).json.replace('Cornet', 'Tuba');
  const unseen = { hash: hashOf(json), json, pictures: '{}' };
  const condition = (pack) => conditionOf({ ...row, pack: unseen.hash }, games, pack);
  expect(condition(null)).toBe('damaged pack');
  expect(condition({ ...unseen, json: json.replace('Tuba', 'Tube') })).toBe('damaged pack');
  expect(condition(unseen)).toBe('running');

  await club.db().write((tx) => tx.match.update({ where: { id: row.id }, data: { pack: hashOf('lost') } }));
  await expect(repairGame(club.database, games, { id: row.id, action: 'revert' })).rejects.toThrow(
    'lost its pack',
  );
});

test('the library tells of each change once, and reads a pack again when the one that it extends changes', () => {
  const folder = folderWith({
    'base/pack.yaml': deck('Trumpet'),
    'child/pack.yaml': 'extends: Base\nname: Child',
    'hide-1/pack.yaml': deck('Trumpet'),
  });
  let time = 0;
  const told = [];
  const library = new PackLibrary(
    games,
    folder,
    () => (time += 1000),
    ({ id, pack }) => told.push([id, pack !== undefined]),
  );
  library.owned();
  library.owned();
  expect(told.splice(0)).toEqual([
    ['base', true],
    ['child', true],
    ['hide-1', false],
  ]);
  writeFiles(folder, { 'base/pack.yaml': deck('A name that is far too long') });
  library.owned();
  expect(told).toEqual([
    ['base', false],
    ['child', false],
  ]);
});
