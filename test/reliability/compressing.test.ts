import { copyFileSync, cpSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { stateFromText } from '../../src/store/compression.ts';
import { backupsOf } from '../../src/store/sqlite/backup.ts';
import { countGarbled } from '../../src/store/sqlite/integrity.ts';
import { migrate, MIGRATIONS, PACKED_HISTORY } from '../../src/store/sqlite/migrations.ts';
import { SqliteVisit } from '../../src/store/sqlite/visit.ts';
import { scratchPath, withFile } from '../store/sample-store.ts';
import { MONDAY, scratchFolder } from '../support/club.ts';
import { peek } from './peek.ts';

function released() {
  const path = scratchPath();
  copyFileSync(new URL('../fixtures/0.1.0.db', import.meta.url), path);
  return path;
}

const matchesIn = (path: string) =>
  peek<{ id: string; state: string; record: string }>(
    path,
    'SELECT id, state, record FROM "Table" ORDER BY id',
  );
const movesIn = (path: string, id: string) =>
  peek<{ number: number; events: string; snapshot: Buffer; restore: Buffer }>(
    path,
    'SELECT * FROM Move WHERE tableId = ? ORDER BY number',
    id,
  );
const pastIn = (path: string, id: string) =>
  SqliteVisit.to(path, 'read', async (visit) => visit.pastOf(id).moves);

test("an upgrade keeps every state, event, time and usable undo of the release's, and reports its progress", async () => {
  const path = released();
  const shares: number[] = [];
  await migrate(path, MONDAY, { onProgress: (share) => shares.push(share) });
  expect(shares.length).toBeGreaterThan(10);
  expect([shares, shares.at(-1)]).toEqual([shares.toSorted((a, b) => a - b), 1]);

  const [backup] = backupsOf(path);
  const before = matchesIn(backup);
  expect(matchesIn(path).map(({ state }) => state && stateFromText(state))).toEqual(
    before.map(({ state }) => state),
  );
  const inflated = (bytes: Buffer | null) => (bytes ? inflateRawSync(bytes).toString() : undefined);
  let undoable = 0;
  for (const { id, record } of before) {
    const undo = JSON.parse(record).play?.undo ?? [];
    const moves = movesIn(backup, id);
    undoable += undo.length;
    expect(await pastIn(path, id)).toMatchObject(
      moves.map(({ number, events, snapshot, restore }) => ({
        number,
        events,
        snapshot: inflated(snapshot),
        restore: undo.includes(number) ? inflated(restore) : undefined,
      })),
    );
    const rest = (move) => ({ ...move, events: 0, snapshot: 0, restore: 0, at: new Date(move.at) });
    expect(movesIn(path, id).map(rest)).toEqual(moves.map(rest));
  }
  expect(undoable).toBeGreaterThan(0);
});

test('the file shrinks, even if the upgrade was stopped before that step', async () => {
  const [path, plain, folder] = [released(), released(), scratchFolder()];
  for (const name of readdirSync(MIGRATIONS).filter((name) => name !== PACKED_HISTORY))
    cpSync(join(MIGRATIONS, name), join(folder, name), { recursive: true });
  await migrate(plain, MONDAY, { folder });
  await migrate(path, MONDAY);
  const { size } = statSync(path);
  expect(size).toBeLessThan(0.75 * statSync(plain).size);

  withFile(path, (file) => file.exec(`CREATE TABLE old AS SELECT zeroblob(${2 * size}); DROP TABLE old`));
  expect(statSync(path).size).toBeGreaterThan(size);
  await migrate(path, MONDAY);
  expect(statSync(path).size).toBe(size);
});

test('an upgrade that stops part of the way through its games changes nothing', async () => {
  const path = released();
  const stored = () => matchesIn(path).map((match) => [match, movesIn(path, match.id)]);
  const before = stored();
  const onProgress = (share: number) => {
    if (share > 0.5) throw new Error('stopped');
  };
  await expect(migrate(path, MONDAY, { onProgress })).rejects.toThrow(/stopped.*is as it was/);
  expect(stored()).toEqual(before);
});

test('damage stops no upgrade, and spreads to no other snapshot', async () => {
  const path = released();
  const [{ id }] = peek<{ id: string }>(
    path,
    'SELECT tableId AS id FROM Move GROUP BY 1 ORDER BY count(snapshot) DESC',
  );
  const second = movesIn(path, id).filter(({ snapshot }) => snapshot)[1].number;
  withFile(path, (file) =>
    file.exec(`UPDATE "Table" SET record = x'ff', state = 7 WHERE id = '${id}';
      UPDATE Move SET snapshot = 'x', events = '[{', at = 'x' WHERE tableId = '${id}' AND number = ${second}`),
  );
  const before = await pastIn(path, id);
  await migrate(path, MONDAY);
  expect(before.filter(({ snapshot }) => snapshot === '')).toHaveLength(1);
  expect(await pastIn(path, id)).toEqual(before);
});

test('a backup is known to be garbled when a compressed state or long events are', async () => {
  const path = released();
  await migrate(path, MONDAY);
  withFile(path, (file) => {
    expect(countGarbled(file)).toBe(0);
    file.exec(`UPDATE "Table" SET state = substr(state, 1, 99) WHERE rowid = 1;
      UPDATE Move SET events = x'01' || zeroblob(5000) WHERE rowid = 1`);
    expect(countGarbled(file)).toBe(2);
  });
});
