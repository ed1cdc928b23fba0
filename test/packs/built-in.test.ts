import { expect, test } from 'vitest';
import { seal, unseal } from '../../src/engine/pack/sealing.ts';
import { games } from '../../src/games/index.ts';
import { builtInFolder, builtInPack, editionsOf, readOwnedPack } from '../../src/packs/index.ts';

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
