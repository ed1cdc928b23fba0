import { describe, expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { buttonsOf, textOf } from '../../src/sandbox/index.ts';
import { HOUR } from '../../src/users/calendar.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { moveButtons, takeTurn } from '../support/players.ts';

const labels = (message) => buttonsOf(message).map(({ label }) => label);
const stopWhenAble = (moves) => moves.find(({ verb }) => verb === 'stop') ?? moves[0];

describe('undo', () => {
  test('takes back a step and strikes it from the story, but never a roll', async () => {
    const club = await openClub();
    const [ann, ben] = club.people;
    const panel = await club.begin('door', [ann, ben]);
    const { state } = await club.match();
    expect(labels(panel)).not.toContain('Undo');
    await ann.press(panel, 'Brace yourself');
    expect(await club.say(ben, 'undo')).toContain('nothing to undo');
    await club.restart();
    expect(labels((await ann.press(panel, 'Undo')).message)).toContain('Brace yourself');
    expect((await club.match()).state).toEqual(state);
    expect(await club.say(ben, 'log')).not.toContain('braces');

    await ann.press(panel, 'Brace yourself');
    expect(labels((await ann.press(panel, 'Open a door')).message)).not.toContain('Undo');
    expect(await club.say(ann, 'undo')).toContain('not past a roll');
  });

  test("stops at another player's move", async () => {
    const wave = {
      ...lastDoor.verbs[0],
      name: 'wave',
      choices: () => [null],
      offer: () => ({ label: 'Wave' }),
      apply: () => undefined,
    };
    const club = await openClub({ games: [{ ...lastDoor, verbs: [...lastDoor.verbs, wave] }] });
    const [ann, ben] = club.people;
    await club.begin('door', [ann, ben]);
    await club.say(ann, 'door brace');
    await club.say(ben, 'door wave');
    await club.say(ben, 'undo');
    for (const one of [ben, ann]) expect(await club.say(one, 'undo')).toContain('nothing to undo');
  });
});

test("a hint shows the computer's move privately, changes nothing, and can be turned off", async () => {
  const club = await openClub({ games: [{ ...lastDoor, computer: (_, moves) => moves.at(-1) }] });
  const [ann, ben] = club.people;
  const panel = await club.begin('door', [ann, ben]);
  const before = await club.match();
  const { message: hinted } = await ann.press(panel, 'Hint');
  expect(textOf(hinted)).toContain('would choose **Brace yourself**');
  expect(moveButtons(hinted)[0].label).toBe('Brace yourself');
  expect(await club.match()).toEqual(before);
  await club.say(ann, 'game option', { name: 'hints', value: 'no' });
  expect(await club.say(ann, 'hint')).toContain('Hints are off');
});

test('on a deadline the computer makes no move that would need confirming', async () => {
  const [open, brace, stop] = lastDoor.verbs;
  const rash = { ...brace, offer: () => ({ label: 'Brace', confirm: 'Sure?' }) };
  const club = await openClub({
    games: [{ ...lastDoor, verbs: [open, rash, stop], computer: (_, moves) => moves.at(-1) }],
  });
  await club.begin('door', club.people.slice(0, 2), { options: { deadline: '1h' } });
  await club.wait(HOUR);
  expect(club.lastPost().content).toMatch(/^Ann opens a door/);
});

test('on a deadline the computer is kept from what the game would not have it give away', async () => {
  const seen = [];
  const computer = (view, moves) => (seen.push(...view.bag), stopWhenAble(moves));
  const club = await openClub({
    games: [{ ...lastDoor, computer, standIn: (view) => ({ ...view, bag: ['veiled'] }) }],
  });
  await club.begin('door', club.people.slice(0, 2), { options: { deadline: '1h' } });
  await club.wait(HOUR);
  expect(new Set(seen)).toEqual(new Set(['veiled']));
});

test('a standing order answers for its owner, who is not pinged', async () => {
  const order = { id: 'one', label: 'One door', question: 'turn', answer: (_, moves) => stopWhenAble(moves) };
  const club = await openClub({ games: [{ ...lastDoor, standingOrders: [order] }] });
  const [ann, ben, cat] = club.people;
  await club.begin('door', [ann, ben, cat]);
  await ben.select((await ben.command(club.channel, 'play')).message, /Standing orders/, 'One door');
  await takeTurn(ann, club.channel, quickRandom(1));
  await club.settle();
  expect(club.lastPost()).toMatchObject({
    content: expect.stringContaining('Ben opens a door'),
    mentions: [cat.id],
  });
  expect(ben.notifications.filter(({ kind }) => kind === 'mention')).toEqual([]);
});

test('a standing order is offered only to a seat that can still be asked', async () => {
  const order = { id: 'one', label: 'One door', question: 'turn', answer: (_, moves) => stopWhenAble(moves) };
  for (const applies of [true, false]) {
    const club = await openClub({
      games: [{ ...lastDoor, standingOrders: [{ ...order, applies: () => applies }] }],
    });
    const [ann, ben] = club.people;
    await club.begin('door', [ann, ben]);
    const { message } = await ben.command(club.channel, 'play');
    expect(JSON.stringify(message).includes('Standing orders')).toBe(applies);
  }
});

test('a queued plan plays its turns until public facts change, and then asks', async () => {
  const plans = {
    question: 'turn',
    available: () => [{ id: 'peek', label: 'One door a turn' }],
    follow: (_, queued, view, moves) =>
      view.opened === 0 && queued.doors - view.doors > 2
        ? { stop: 'The corridor is emptying.' }
        : stopWhenAble(moves),
  };
  const club = await openClub({ games: [{ ...lastDoor, plans }] });
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben]);
  await ben.select(
    (await ben.command(club.channel, 'play')).message,
    /Plan my next turns/,
    'One door a turn',
  );
  await club.restart();
  const annOpensOne = async () => {
    if ((await club.say(ann, 'door open')).includes('rolls')) return;
    await club.say(ann, 'door stop');
  };
  await annOpensOne();
  expect(club.lastPost().content).toContain('Ben opens a door');
  expect(await club.awaited()).toEqual([ann]);
  await annOpensOne();
  expect(club.lastPost().mentions).toEqual([ben.id]);
  expect(await club.say(ben, 'play')).toContain('Your plan stopped. The corridor is emptying.');
});
