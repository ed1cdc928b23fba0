import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seal, unseal } from '../../src/engine/pack/sealing.ts';
import { games } from '../../src/games/index.ts';
import { builtInFolder, builtInPack, editionsOf, readOwnedPack } from '../../src/packs/index.ts';
import { ROOT } from '../support/process.ts';

const editions = games.flatMap(({ id, pack }) =>
  editionsOf(id).map((edition) => ({ edition, ruleset: pack.ruleset })),
);

test.each(editions)(
  "$edition passes every check that an owner's pack must, and reads back as stored",
  ({ edition, ruleset }) => {
    const { pack, faults } = readOwnedPack([ruleset], builtInFolder(edition));
    expect(faults).toEqual([]);
    expect(pack.sealed).toEqual(builtInPack(ruleset, edition));
    expect(seal(unseal(ruleset, pack.sealed))).toEqual(pack.sealed);
  },
);

const examples = join(ROOT, 'examples/packs');

test('there is a sound example pack for each game', () => {
  const rulesets = games.map(({ pack }) => pack.ruleset);
  const readings = readdirSync(examples).map((name) => readOwnedPack(rulesets, join(examples, name)));
  expect(readings.flatMap(({ faults }) => faults)).toEqual([]);
  expect(readings.map(({ game }) => game).sort()).toEqual(games.map(({ id }) => id).sort());
});
