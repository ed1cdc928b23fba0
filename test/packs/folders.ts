import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { byId, defineRuleset, icon, id, picture, textMap, words } from '../../src/engine/index.ts';

type Files = Record<string, string | Uint8Array>;

export function writeFiles(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function folderWith(files: Files) {
  const folder = mkdtempSync(join(tmpdir(), 'deadletter-pack-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return writeFiles(folder, files);
}

const card = z.strictObject({
  name: words(20),
  copies: z.int().min(1).max(9).default(1),
  rare: z.boolean().default(false),
  icon: icon.optional(),
  picture: picture.optional(),
  effect: z
    .discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('heal'), amount: z.int().min(-3).max(3) }),
      z.strictObject({ kind: z.literal('drawMore'), cards: z.int().min(1).max(3) }),
    ])
    .optional(),
});

/** One of each kind of field, with no game behind it. */
export const toy = defineRuleset({
  id: 'toy',
  schema: z.strictObject({ cards: byId(card, 5), firstCard: id, map: textMap }),
  faults: ({ cards, firstCard, map }) => [
    ...(Object.hasOwn(cards, firstCard) ? [] : [{ path: ['firstCard'], message: 'No such card.' }]),
    ...map.flatMap((row, index) =>
      row.includes('?') ? [{ path: ['map', index], message: 'No such cell.' }] : [],
    ),
  ],
  make: () => undefined,
});

export const TOY = {
  'pack.yaml': `format: 1
game: toy
name: Toy
summary: It's small.
firstCard: fire-axe
map: town.txt
`,
  'cards.yaml': `cards:
  fire-axe: { name: Axe, copies: 2, icon: fire-axe }
  pills:
    name: Pills
    rare: yes
    effect: { kind: heal, amount: -1 }
`,
  'town.txt': '+--+\n|  |\n+--+\n',
};
