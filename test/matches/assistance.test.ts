import { describe, expect, test, vi } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { HOUR } from '../../src/users/calendar.ts';
import { doorTurn } from '../reliability/watch.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { message as doorMessage } from '../support/last-door/locales/index.ts';
import { actionsOf, control, controlFor, moveButtons, takeTurn } from '../support/players.ts';
import { doorSays, holding, says } from '../support/says.ts';

const stopWhenAble = (moves) => moves.find(({ verb }) => verb === 'stop') ?? moves[0];

describe('undo', () => {
  test('takes back a step and strikes it from the story, but never a roll', async () => {
    const club = await openClub();
    const [ann, ben] = club.people;
    const panel = await club.begin('door', [ann, ben]);
    const { state } = await club.match();
    expect(textOf((await ann.press(panel, control('undo'))).message)).toMatch(says('nothing-to-undo'));
    await ann.press(panel, control('move', 'brace'));
    expect(await club.say(ben, 'undo')).toMatch(says('nothing-to-undo'));
    await club.restart();
    expect(controlFor((await ann.press(panel, control('undo'))).message, 'move', 'brace')).toBeDefined();
    expect((await club.match()).state).toEqual(state);
    expect(await club.say(ben, 'log')).not.toMatch(doorSays('braced'));

    await ann.press(panel, control('move', 'brace'));
    await ann.press(panel, control('move', 'open'));
    const rolled = await club.match();
    expect(await club.say(ann, 'undo')).toMatch(says('nothing-to-undo'));
    expect((await club.match()).state).toEqual(rolled.state);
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
    for (const one of [ben, ann]) expect(await club.say(one, 'undo')).toMatch(says('nothing-to-undo'));
  });
});

test("a hint shows the computer's move privately, changes nothing, and can be turned off", async () => {
  const club = await openClub({ games: [{ ...lastDoor, computer: (_, moves) => moves.at(-1) }] });
  const [ann, ben] = club.people;
  const panel = await club.begin('door', [ann, ben]);
  const before = await club.match();
  const { message: hinted } = await ann.press(panel, control('hint'));
  expect(textOf(hinted)).toMatch(says('panel-hint', { move: holding(doorSays('brace.label')) }));
  expect(moveButtons(hinted)[0].custom_id).toMatch(control('move', 'brace'));
  expect(await club.match()).toEqual(before);
  await club.say(ann, 'game option', { name: 'hints', value: 'no' });
  expect(await club.say(ann, 'hint')).toMatch(says('hints-off'));
  expect(textOf((await ann.press(panel, control('hint'))).message)).toMatch(says('hints-off'));
});

const RASH = {
  'its offer': { offer: () => ({ label: 'Brace', confirm: 'Sure?' }) },
  'a search': { risk: () => 'Sure?' },
};

test('a move whose risk is found by a search waits for a second tap, and only that move is searched', async () => {
  const [open, brace, stop] = lastDoor.verbs;
  const risk = vi.fn(() => 'The hinges may give.');
  const club = await openClub({ games: [{ ...lastDoor, verbs: [open, { ...brace, risk }, stop] }] });
  const [ann] = club.people;
  const panel = await club.begin('door', club.people.slice(0, 2));
  expect(risk).not.toHaveBeenCalled();
  const before = await club.match();
  const asked = (await ann.press(panel, control('move', 'brace'))).message;
  expect(textOf(asked)).toContain('The hinges may give.');
  expect(await club.match()).toEqual(before);
  await ann.press(asked, control('sure', 'brace'));
  expect((await club.match()).play.moves).toBe(before.play.moves + 1);
  expect(risk).toHaveBeenCalledOnce();
});

test.each(Object.keys(RASH))('on a deadline the computer makes no move that %s warns of', async (source) => {
  const [open, brace, stop] = lastDoor.verbs;
  const rash = { ...brace, ...RASH[source] };
  const club = await openClub({
    games: [{ ...lastDoor, verbs: [open, rash, stop], computer: (_, moves) => moves.at(-1) }],
  });
  await club.begin('door', club.people.slice(0, 2), { options: { deadline: '1h' } });
  await club.wait(HOUR);
  expect(club.lastPost().content).toMatch(doorSays('opened', { who: 'Ann' }));
  expect(club.lastPost().content).not.toMatch(doorSays('braced'));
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
  await ben.select((await ben.command(club.channel, 'play')).message, control('orders'), 'one');
  await takeTurn(ann, club.channel, quickRandom(1));
  await club.settle();
  expect(club.lastPost()).toMatchObject({
    content: expect.stringMatching(doorSays('opened', { who: 'Ben' })),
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
    expect(actionsOf(message).includes('orders')).toBe(applies);
  }
});

test('a queued plan plays its turns until public facts change, and then asks', async () => {
  const stop = doorMessage('stop.confirm');
  const plans = {
    question: 'turn',
    available: () => [{ id: 'peek', label: 'One door a turn' }],
    follow: (_, queued, view, moves) =>
      view.opened === 0 && queued.doors - view.doors > 2 ? { stop } : stopWhenAble(moves),
  };
  const club = await openClub({ games: [{ ...lastDoor, plans }] });
  const [ann, ben] = club.people;
  await club.begin('door', [ann, ben]);
  await ben.select((await ben.command(club.channel, 'play')).message, control('plan'), 'peek');
  await club.restart();
  const annOpensOne = async () => {
    await doorTurn(ann, club.channel);
    await club.settle();
  };
  await annOpensOne();
  expect(club.lastPost().content).toMatch(doorSays('opened', { who: 'Ben' }));
  expect(await club.awaited()).toEqual([ann]);
  await annOpensOne();
  expect(club.lastPost().mentions).toEqual([ben.id]);
  expect(await club.say(ben, 'play')).toMatch(
    says('plan-stopped', { plan: 'One door a turn', reason: stop }),
  );
});
