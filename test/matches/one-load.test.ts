import { expect, test, vi } from 'vitest';
import { annAndBen } from '../reliability/watch.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { moveButtons } from '../support/players.ts';

/** Last Door with a counter on each piece of work that a press could repeat. */
async function counted() {
  const [open, ...others] = lastDoor.verbs;
  const spies = {
    listings: vi.fn(open.choices),
    parses: vi.fn((state) => lastDoor.saves.schema.safeParse(state)),
    dms: vi.fn(lastDoor.wording.dm),
    loads: vi.fn(),
  };
  const game = {
    ...lastDoor,
    verbs: [{ ...open, choices: spies.listings }, ...others],
    saves: { ...lastDoor.saves, schema: { safeParse: spies.parses } },
    wording: { ...lastDoor.wording, dm: spies.dms },
  };
  const table = await annAndBen({ games: [game], faulty: false });
  const db = table.club.db();
  const read = db.read.bind(db);
  vi.spyOn(db, 'read').mockImplementation(async (work) => {
    const result = await read(work);
    for (const row of [result].flat()) if (row?.record && 'state' in row) spies.loads();
    return result;
  });
  async function count(press) {
    for (const spy of Object.values(spies)) spy.mockClear();
    await press();
    await table.club.settle();
    return Object.fromEntries(Object.entries(spies).map(([name, spy]) => [name, spy.mock.calls.length]));
  }
  const idOf = (text) =>
    moveButtons(table.panel).find(({ custom_id }) => custom_id.endsWith(`:${text}`)).custom_id;
  return { ...table, count, idOf };
}

test('a press loads its match once, and lists the moves once for each position', async () => {
  const { club, ann, panel, count, idOf } = await counted();
  const once = { loads: 1, parses: 0, listings: 2, dms: 0 };
  expect(await count(() => ann.press(panel, idOf('brace')))).toEqual(once);
  expect(await count(() => ann.command(club.channel, 'undo'))).toEqual({ ...once, parses: 1, listings: 1 });
  expect(await count(() => ann.command(club.channel, 'play', { move: 'brace' }))).toEqual(once);
  for (const command of ['play', 'hint'])
    expect(await count(() => ann.command(club.channel, command)), command).toEqual({ ...once, listings: 1 });
});

test('a state is parsed once after a restart, and not again once it has been saved', async () => {
  const { club, ann, count } = await counted();
  await club.restart();
  await club.settle();
  expect(await count(() => ann.command(club.channel, 'play', { move: 'brace' }))).toMatchObject({
    parses: 1,
  });
  expect(await count(() => ann.command(club.channel, 'play', { move: 'open' }))).toMatchObject({ parses: 0 });
});

test('a DM is worded once, and each message that a move causes loads the match once', async () => {
  const { club, ann, panel, count, idOf } = await counted();
  const before = club.posts().length;
  const work = await count(() => ann.press(panel, idOf('open')));
  const messages = club.posts().length - before + ann.messages(ann.dm).length;
  expect(messages).toBeGreaterThan(0);
  expect(work).toMatchObject({ dms: 1, loads: 1 + messages });
});
