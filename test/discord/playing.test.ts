import { describe, expect, test } from 'vitest';
import { moveControl } from '../../src/engine/index.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { movesOf } from '../../src/store/moves.ts';
import { moveList } from '../../src/ui/panel/move-lists.ts';
import { HOUR, MINUTE } from '../../src/users/calendar.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { actionsOf, control, controlFor, isMyTurn, isOver, panelFrom, takeTurn } from '../support/players.ts';
import { doorSays, inOrder, says } from '../support/says.ts';

const computerOpens = (number) => doorSays('opened', { who: t('computer-name', { number }) });

/** Opens one door and ends the turn. Gives the answer to the press that ended it. */
async function oneDoor(person, panel) {
  const answer = await person.press(panel, control('move', 'open'));
  return controlFor(answer.message, 'move', 'stop') ? person.press(panel, control('move', 'stop')) : answer;
}

test('steps do not post, and a turn posts once with the board and a mention of the next player only', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  const panel = await club.begin('door', [ann, ben, cat]);
  const before = club.posts().length;
  expect((await ann.press(panel, control('move', 'brace'))).message.id).toBe(panel.id);
  await club.settle();
  expect(club.posts()).toHaveLength(before);

  await takeTurn(ann, club.channel, quickRandom(1));
  await club.settle();
  const [post, ...more] = club.posts().slice(before);
  expect(more).toEqual([]);
  expect(post.content).toMatch(
    inOrder(
      `<@${ben.id}> `,
      doorSays('task'),
      doorSays('braced', { who: 'Ann' }),
      doorSays('opened', { who: 'Ann' }),
    ),
  );
  expect(post.content.startsWith(`<@${ben.id}>`), 'a push notice shows who is called').toBe(true);
  expect(post.content).not.toMatch(doorSays('found'));
  expect(post.mentions).toEqual([ben.id]);
  expect(post.attachments[0].description).toMatch(doorSays('caption'));
  expect(actionsOf(post)).toEqual(['play', 'hand', 'rules']);
  expect(textOf((await ben.press(club.posts()[1], control('play'))).message)).toMatch(
    inOrder(says('panel-so-far'), doorSays('braced', { who: 'Ann' }), says('panel-your-turn')),
  );
});

test('a panel that its turn’s post buries has no board, drawn or written, until it is refreshed', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  const { message } = await oneDoor(ann, await club.begin('door', [ann, ben]));
  expect([message.attachments, message.embeds.length]).toEqual([[], 1]);
  expect(message.embeds[0].title).toMatch(says('panel-waiting'));
  expect((await ann.press(message, control('panel'))).message.attachments).toHaveLength(1);
});

test('consecutive computer turns share a post, and whoever has just moved is not mentioned', async () => {
  const club = await openClub();
  const [ann] = club.people;
  const panel = await panelFrom(oneDoor(ann, await club.begin('door', [ann], { computers: 2 })));
  await club.settle();
  expect(isMyTurn(panel)).toBe(true);
  expect(club.posts()).toHaveLength(4);
  expect(club.lastPost().content).toMatch(
    inOrder('**Ann** ', doorSays('task'), computerOpens(1), computerOpens(2)),
  );
  expect(ann.notifications.filter(({ kind }) => kind === 'mention')).toEqual([]);
});

test('alone, the panel leaves the story to the posts beside it, and recaps it after a break', async () => {
  const club = await openClub();
  const [ann] = club.people;
  await panelFrom(oneDoor(ann, await club.begin('door', [ann], { computers: 2 })));
  // For a minute it tells what her last tap did.
  await club.wait(MINUTE);
  expect((await ann.command(club.channel, 'play')).message).toMatchObject({
    content: '',
    embeds: [{ title: expect.stringMatching(says('panel-your-turn')) }],
  });
  await club.wait(HOUR);
  expect(await club.say(ann, 'play')).toMatch(
    inOrder(says('panel-since'), computerOpens(2), says('panel-your-turn')),
  );
});

test('someone who plays again at once finds their panel beneath the posts, and nobody else does', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben]);
  expect(ann.messages(club.channel).at(-1)).toMatchObject({
    onlyFor: ann.id,
    embeds: [{ title: expect.stringMatching(says('panel-your-turn')) }],
  });
  await takeTurn(ann, club.channel, quickRandom(1));
  await club.settle();
  expect(ann.messages(club.channel).at(-1)).toBe(club.lastPost());
});

test('a double click makes one move and shows the current panel', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  const panel = await club.begin('door', [ann, ben]);
  const open = controlFor(panel, 'move', 'open');
  await ann.sendControl(panel, open).answer;
  expect(textOf((await ann.sendControl(panel, open).answer).message)).toMatch(
    inOrder(says('panel-stale'), doorSays('doors-left', { doors: 11 })),
  );
  expect((await club.match()).play.moves).toBe(1);
});

test('the board and the hand offer a player the way back to their panel', async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  await club.begin('door', [ann, ben]);
  for (const path of ['board', 'hand']) {
    const { message } = await ann.command(club.channel, path);
    expect(textOf((await ann.press(message, control('play'))).message)).toMatch(says('panel-your-turn'));
  }
  expect(actionsOf((await cat.command(club.channel, 'board')).message)).toEqual([]);
});

test('a secret comes by DM with working buttons, and with DMs closed it is under My cards', async () => {
  const club = await openClub({ faulty: true });
  const [ann, ben] = club.people;
  ben.closeDms();
  await club.begin('door', [ann, ben]);
  await takeTurn(ann, club.channel, quickRandom(1));
  await takeTurn(ben, club.channel, quickRandom(1));
  await club.settle();
  const [dm] = ann.messages(ann.dm);
  expect(dm.content).toMatch(
    inOrder(says('dm-heading', { title: lastDoor.name, channel: club.channel }), doorSays('dm')),
  );
  expect(dm.attachments).toHaveLength(1);
  expect(
    ann.notifications.filter(({ kind }) => kind === 'dm'),
    'buzzes for her own finds',
  ).toEqual([]);
  const { message: panel } = await ann.press(dm, control('play'));
  expect(textOf((await ann.press(panel, control('move', 'brace'))).message)).toMatch(
    doorSays('braced', { who: 'Ann' }),
  );

  expect(ben.messages(ben.dm)).toEqual([]);
  const { message: hand } = await ben.press(club.lastPost(), control('hand'));
  expect(hand).toMatchObject({ onlyFor: ben.id, content: expect.stringMatching(doorSays('hand')) });
  expect(await club.say(ben, 'play')).toMatch(says('panel-dms-closed'));
  for (const secret of [says('panel-dms-closed'), doorSays('dm')])
    expect(club.posts().map(textOf).join()).not.toMatch(secret);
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
  expect(await club.say(ann, 'play', { move: offered[0][1].name })).toMatch(
    doorSays('braced', { who: 'Ann' }),
  );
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
  const [{ text }] = await movesOf(club.db(), (await club.match()).id, { from: 1 });
  expect(text).toBe(`play ${cards}`);
});

test('a tap that can wreck a game asks first, and a typed move does not', async () => {
  const [open, brace, stop] = lastDoor.verbs;
  const rash = { ...brace, offer: () => ({ label: 'Brace', rank: 1, confirm: 'You will flee sooner.' }) };
  const club = await openClub({ games: [{ ...lastDoor, verbs: [open, rash, stop] }] });
  const [ann] = club.people;
  const panel = await club.begin('door', [ann]);
  expect(textOf((await ann.press(panel, control('move', 'brace'))).message)).toContain(
    'You will flee sooner.',
  );
  expect((await club.match()).play.moves).toBe(0);
  await ann.press(panel, control('panel'));
  await ann.press(panel, control('move', 'brace'));
  expect(textOf((await ann.press(panel, control('sure'))).message)).toMatch(
    doorSays('braced', { who: 'Ann' }),
  );
  await club.say(ann, 'undo');
  expect(await club.say(ann, 'door brace')).toMatch(doorSays('braced', { who: 'Ann' }));
});

test('in a DM the newest message is the panel, and the last says who won', async () => {
  const club = await openClub();
  const [ann] = club.people;
  await club.begin('door', [ann], { channel: ann.dm });
  for (let moves = 0; !isOver(ann, ann.dm); moves++) {
    const panel = ann.messages(ann.dm).at(-1);
    expect([isMyTurn(panel), panel.onlyFor, moves < 30]).toEqual([true, undefined, true]);
    await ann.press(panel, control('move', 'open'));
    await club.settle();
  }
  expect(textOf(ann.messages(ann.dm).at(-1))).toMatch(
    inOrder(says('post-over'), doorSays('ending', { winners: 'Ann' })),
  );
});

test('a tip stays until the next move, and is not shown when tips are off', async () => {
  const club = await openClub();
  const [ann, ben] = club.people;
  expect(textOf(await club.begin('door', [ann, ben]))).toMatch(doorSays('tip-turn'));
  expect(await club.say(ann, 'play')).toMatch(doorSays('tip-turn'));
  expect(await club.say(ann, 'door brace')).not.toMatch(doorSays('tip-turn'));
  await club.say(ben, 'settings', { tips: false });
  expect(await club.say(ben, 'play')).not.toMatch(doorSays('tip-turn'));
});

test('a tip is left off the further pages of a panel', async () => {
  const layout = ({ moves, page }) => ({
    rows: [{ buttons: page ? moves.map(moveControl) : [{ page: 'doors', label: 'Doors' }] }],
  });
  const club = await openClub({ games: [{ ...lastDoor, layout }] });
  const [ann, ben] = club.people;
  const panel = await club.begin('door', [ann, ben]);
  expect(textOf(panel)).toMatch(doorSays('tip-turn'));
  const { message } = await ann.press(panel, 'Doors');
  expect(controlFor(message, 'move', 'brace')).toBeDefined();
  expect(textOf(message)).not.toMatch(doorSays('tip-turn'));
});

test('a picture that fails falls back to the board in words', async () => {
  const club = await openClub({
    faulty: true,
    worker: (real) => ({ ...real, paint: () => Promise.reject(new Error('No ink')) }),
  });
  const panel = await club.begin('door', club.people.slice(0, 2));
  for (const message of [panel, club.lastPost()])
    expect([message.attachments, textOf(message)]).toEqual([
      [],
      expect.stringMatching(doorSays('finds', { who: 'Ben', finds: 0 })),
    ]);
});

describe('no legal move is cut off', () => {
  const stamp = (...parts) => parts.join(':');

  /** Every move that taps can reach from More. */
  function reachable(moves) {
    const found = new Set();
    const opened = new Set();
    const visit = (listing) => {
      const { rows, turns } = moveList(moves, stamp, listing);
      // Back shares the last of a message's five rows with the page turns.
      expect([rows.length < 5, turns.length < 5]).toEqual([true, true]);
      for (const { id, entries } of [...rows, ...turns]) {
        const [action, first, page = 0] = id.split(':');
        expect(entries?.length ?? 1).toBeLessThanOrEqual(25);
        for (const value of entries?.map((entry) => entry.value) ?? [first]) {
          if (action === 'move') found.add(value);
          if (action !== 'list' || opened.has(`${value}:${page}`)) continue;
          opened.add(`${value}:${page}`);
          visit({ group: Number(value), page: Number(page) });
        }
      }
    };
    visit({ group: -1, page: 0 });
    return found;
  }

  test.each([
    [7, 2],
    [7, 7],
    [25, 10],
    [26, 1],
    [30, 12],
    [400, 3],
    [400, 40],
  ])('%s moves in %s groups', (count, groups) => {
    const moves = Array.from({ length: count }, (_, index) => ({
      text: `go ${index}`,
      label: `Go ${index}`,
      group: `Group ${index % groups}`,
    }));
    expect(reachable(moves)).toEqual(new Set(moves.map(({ text }) => text)));
  });
});
