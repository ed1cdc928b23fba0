import { describe, expect, test } from 'vitest';
import { firstScreen, listScreen } from '../../src/ui/panel/move-controls.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { buttonsOf, textOf } from '../../src/sandbox/index.ts';
import { HOUR } from '../../src/users/calendar.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { isMyTurn, isOver, moveButtons, takeTurn } from '../support/players.ts';

const labels = (message) => buttonsOf(message).map(({ label }) => label);

test('steps do not post, and a turn posts once with the board and a mention of the next player only', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  const panel = await club.begin('door', [ann, ben, cat]);
  const before = club.posts().length;
  expect((await ann.press(panel, 'Brace yourself')).message.id).toBe(panel.id);
  await club.settle();
  expect(club.posts()).toHaveLength(before);

  await takeTurn(ann, club.channel, quickRandom(1));
  await club.settle();
  const [post, ...more] = club.posts().slice(before);
  expect(more).toEqual([]);
  expect(post.content).toMatch(/^Ann braces.\nAnn opens a door./);
  expect(post.content).not.toContain('finds');
  expect(post.mentions).toEqual([ben.id]);
  expect(post.attachments[0].description).toMatch(/corridor/);
  expect(labels(post)).toEqual(['Play', 'My cards', 'Rules']);
  expect(textOf((await ben.press(club.posts()[1], 'Play')).message)).toMatch(
    /So far[^]*Ann braces[^]*Your turn/,
  );
});

test('consecutive computer turns share a post, and whoever has just moved is not mentioned', async () => {
  const club = await openClub();
  const [ann] = club.people;
  let panel = await club.begin('door', [ann], { computers: 2 });
  panel = (await ann.press(panel, 'Open a door')).message;
  if (labels(panel).includes('Stop')) panel = (await ann.press(panel, 'Stop')).message;
  await club.settle();
  expect([panel.content, isMyTurn(panel)]).toEqual(['', true]);
  expect(club.posts()).toHaveLength(4);
  expect(club.lastPost().content).toMatch(/Computer 1 opens[^]*Computer 2 opens[^]*Next: \*\*Ann\*\*/);
  expect(ann.notifications.filter(({ kind }) => kind === 'mention')).toEqual([]);
});

test('alone, the panel leaves the story to the posts beside it, and recaps it after a break', async () => {
  const club = await openClub();
  const [ann] = club.people;
  const { message } = await ann.press(await club.begin('door', [ann], { computers: 2 }), 'Open a door');
  if (labels(message).includes('Stop')) await ann.press(message, 'Stop');
  await club.settle();
  expect((await ann.command(club.channel, 'play')).message).toMatchObject({
    content: '',
    embeds: [{ title: expect.stringContaining('Your turn') }],
  });
  await club.wait(HOUR);
  expect(await club.say(ann, 'play')).toMatch(/Since your last move[^]*Computer 2 opens[^]*Your turn/);
});

test('someone who plays again at once finds their panel beneath the posts, and nobody else does', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben]);
  expect(ann.messages(club.channel).at(-1)).toMatchObject({
    onlyFor: ann.id,
    embeds: [{ title: expect.stringContaining('Your turn') }],
  });
  await takeTurn(ann, club.channel, quickRandom(1));
  await club.settle();
  expect(ann.messages(club.channel).at(-1)).toBe(club.lastPost());
});

test('a double click makes one move and shows the current panel', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  const panel = await club.begin('door', [ann, ben]);
  const open = moveButtons(panel)[0].custom_id;
  await ann.sendControl(panel, open).answer;
  expect(textOf((await ann.sendControl(panel, open).answer).message)).toMatch(
    /out of date, so nothing changed[^]*11 doors left/,
  );
  expect((await club.match()).play.moves).toBe(1);
});

test('the board and the hand offer a player the way back to their panel', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  await club.begin('door', [ann, ben]);
  for (const path of ['board', 'hand']) {
    const { message } = await ann.command(club.channel, path);
    expect(textOf((await ann.press(message, 'Play')).message)).toContain('Your turn');
  }
  expect(labels((await cat.command(club.channel, 'board')).message)).toEqual([]);
});

test('a secret comes by DM with working buttons, and with DMs closed it is under My cards', async () => {
  const club = await openClub({ faulty: true });
  const [ann, ben] = club.people;
  ben.closeDms();
  await club.begin('door', [ann, ben]);
  await takeTurn(ann, club.channel, quickRandom(1));
  await takeTurn(ben, club.channel, quickRandom(1));
  await club.settle();
  const [letter] = ann.messages(ann.dm);
  expect(letter.content).toMatch(new RegExp(`Last Door in <#${club.channel}>\nYou now hold`));
  expect(letter.attachments).toHaveLength(1);
  expect(
    ann.notifications.filter(({ kind }) => kind === 'dm'),
    'buzzes for her own finds',
  ).toEqual([]);
  const { message: panel } = await ann.press(letter, 'Play');
  expect(textOf((await ann.press(panel, 'Brace yourself')).message)).toContain('Ann braces');

  expect(ben.messages(ben.dm)).toEqual([]);
  const { message: hand } = await ben.press(club.lastPost(), 'My cards');
  expect(hand).toMatchObject({ onlyFor: ben.id, content: expect.stringContaining('Your finds') });
  expect(await club.say(ben, 'play')).toContain('Your DMs are closed');
  expect(club.posts().map(textOf).join()).not.toMatch(/DM|You now hold/);
  expect(new Set(club.sandbox.refusals.map(({ code }) => code))).toEqual(new Set([50007]));
});

test('autocomplete offers the legal moves, and nothing to anyone who has none', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  await club.begin('door', [ann, ben]);
  const offered = await Promise.all(
    [ann, ben, cat].map((one) => one.autocomplete(club.channel, 'play', 'move')),
  );
  expect(offered.map((choices) => choices.map(({ value }) => value))).toEqual([['open', 'brace'], [], []]);
  expect(await club.say(ann, 'play', { move: offered[0][1].name })).toContain('Ann braces');
});

test("a game's own command suggests its verb's words, and takes them as people type", async () => {
  const club = await openClub();
  const [ann] = club.people;
  await club.begin('hide', [ann]);
  const [{ name }] = (await club.match()).game.verbs[0].parameters;
  const cards = (await ann.autocomplete(club.channel, 'hide play', name)).at(-1).value;
  const retyped = cards.toUpperCase().split(' ').reverse().join(', ');
  await club.say(ann, 'hide play', { [name]: retyped });
  await club.settle();
  expect(club.posts().map(textOf).join()).toContain('Ann plays');
});

test('a tap that can wreck a game asks first, and a typed move does not', async () => {
  const [open, brace, stop] = lastDoor.verbs;
  const rash = { ...brace, offer: () => ({ label: 'Brace', rank: 1, confirm: 'You will flee sooner.' }) };
  const club = await openClub({ games: [{ ...lastDoor, verbs: [open, rash, stop] }] });
  const [ann] = club.people;
  const panel = await club.begin('door', [ann]);
  expect(textOf((await ann.press(panel, 'Brace')).message)).toContain('You will flee sooner.');
  expect((await club.match()).play.moves).toBe(0);
  await ann.press(panel, 'Back');
  await ann.press(panel, 'Brace');
  expect(textOf((await ann.press(panel, 'Yes, do it')).message)).toContain('Ann braces');
  await club.say(ann, 'undo');
  expect(await club.say(ann, 'door brace')).toContain('Ann braces');
});

test('in a DM the newest message is the panel, and the last says who won', async () => {
  const club = await openClub();
  const [ann] = club.people;
  await club.begin('door', [ann], { channel: ann.dm });
  for (let moves = 0; !isOver(ann, ann.dm); moves++) {
    const panel = ann.messages(ann.dm).at(-1);
    expect([isMyTurn(panel), panel.onlyFor, moves < 30]).toEqual([true, undefined, true]);
    await ann.press(panel, 'Open a door');
    await club.settle();
  }
  expect(textOf(ann.messages(ann.dm).at(-1))).toMatch(/Game over\nAnn won/);
});

test('a tip stays until the next move, and is not shown when tips are off', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  expect(textOf(await club.begin('door', [ann, ben]))).toContain('makes fleeing likelier');
  expect(await club.say(ann, 'play')).toContain('makes fleeing likelier');
  expect(await club.say(ann, 'door brace')).not.toContain('makes fleeing likelier');
  await club.say(ben, 'settings', { tips: false });
  expect(await club.say(ben, 'play')).not.toContain('makes fleeing likelier');
});

test('a picture that fails falls back to the board in words', async () => {
  const club = await openClub({
    faulty: true,
    worker: (real) => ({ ...real, paint: () => Promise.reject(new Error('No ink')) }),
  });
  const panel = await club.begin('door', club.people.slice(0, 2));
  for (const message of [panel, club.lastPost()])
    expect([message.attachments, textOf(message)]).toEqual([[], expect.stringContaining('Ben: 0 finds')]);
});

describe('no legal move is cut off', () => {
  const stamp = (...parts) => parts.join(':');

  /** Every move that taps can reach from the first screen. */
  function reachable(moves, rowsFree) {
    const found = new Set();
    const opened = new Set();
    const visit = ({ rows }, most) => {
      expect(rows.length).toBeLessThanOrEqual(most);
      expect(rows.every(({ buttons = [] }) => buttons.length <= 5)).toBe(true);
      for (const { id, entries: options } of rows.flatMap((row) => row.buttons ?? [row])) {
        const [action, first, page = 0] = id.split(':');
        expect(options?.length ?? 1).toBeLessThanOrEqual(25);
        for (const value of options?.map((option) => option.value) ?? [first]) {
          if (action === 'move') found.add(value);
          if (action !== 'list' || opened.has(`${value}:${page}`)) continue;
          opened.add(`${value}:${page}`);
          visit(listScreen(moves, stamp, { group: Number(value), page: Number(page) }), 5);
        }
      }
    };
    visit(firstScreen(moves, stamp, rowsFree), rowsFree);
    return found;
  }

  test('when many lists fold into one menu, which leaves out those with nothing more to show', () => {
    const moves = Array.from({ length: 30 }, (_, index) => ({
      text: `go ${index}`,
      label: `Go ${index}`,
      group: index < 5 ? 'Best' : `Group ${index % 6}`,
      rank: index < 5 ? index : undefined,
    }));
    const controls = firstScreen(moves, stamp, 4).rows.flatMap((row) => row.buttons ?? [row]);
    expect(controls).toHaveLength(6);
    expect(JSON.stringify(controls.at(-1))).not.toContain('Best');
    expect(reachable(moves, 4).size).toBe(30);
  });

  test.each([
    [7, 2, 0, 2],
    [7, 7, 2, 2],
    [10, 10, 10, 2],
    [30, 12, 4, 4],
    [400, 3, 8, 4],
    [400, 40, 30, 2],
  ])('%s moves in %s groups with %s ranked, in %s rows', (count, groups, ranked, rowsFree) => {
    const moves = Array.from({ length: count }, (_, index) => ({
      text: `go ${index}`,
      label: `Go ${index}`,
      group: `Group ${index % groups}`,
      rank: index < ranked ? index : undefined,
    }));
    expect(reachable(moves, rowsFree)).toEqual(new Set(moves.map(({ text }) => text)));
  });
});
