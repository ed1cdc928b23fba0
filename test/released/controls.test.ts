import { expect, test } from 'vitest';
import { controlsOf, selectsOf, textOf, type Message } from '../../src/sandbox/index.ts';
import { peek } from '../reliability/peek.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { actionsOf } from '../support/players.ts';
import { channels, controls, idsOf, reopenClub, type Reopened } from './reopen.ts';

const GAMES = ['hide', 'silver', 'zeds', 'plague'];

/** Nothing can be undone in Hide and Seek's fixture, and its moves need no list. */
const BOARD_GAMES = ['silver', 'zeds', 'plague'];

const argumentOf = (name: string) => controls[name].id.split(':').at(-1);

async function expectMove(club: Reopened, name: string) {
  const { channel, values } = controls[name];
  const before = club.movesIn(channel).length;
  await club.press(name);
  expect(club.movesIn(channel)[before]?.text, name).toBe(values?.[0] ?? argumentOf(name));
}

/** A panel whose moves carry today's stamp. */
async function expectPanel(club: Reopened, name: string, panel: Message) {
  const { id, participants } = await club.matchOf(name);
  const reader = participants.find(({ userId }) => userId === controls[name].user);
  expect(idsOf(panel).join(' '), name).toMatch(
    new RegExp(`\\b(move|choose|open):${id}:${reader.id}:${reader.prompt}:`),
  );
}

test('the fixture holds a control for each of the 35 actions of the release', () => {
  expect(new Set(Object.values<{ id: string }>(controls).map(({ id }) => id.split(':')[0])).size).toBe(35);
});

test('the lobbies of the release can be joined, left, set up and started', async () => {
  const club = await reopenClub();
  for (const game of GAMES) {
    const press = (action: string) => club.press(`${game} ${action}`);
    const match = () => club.match(channels[`${game} lobby`]);
    const seatedAfter = async (action: string) => {
      await press(action);
      return (await match()).participants.map(({ kind, name }) => (kind === 'computer' ? kind : name));
    };
    expect(await seatedAfter('dropbot'), game).toEqual(['Ann', 'Ben']);
    expect(await seatedAfter('join'), game).toEqual(['Ann', 'Ben', 'Cat']);
    expect(await seatedAfter('leave'), game).toEqual(['Ann', 'Cat']);
    for (const action of ['addbot', 'seatbot']) {
      expect(await seatedAfter(action), `${game} ${action}`).toEqual(['Ann', 'Cat', 'computer']);
      await press('dropbot');
    }

    const { id, values } = controls[`${game} set`];
    expect(actionsOf(await press('options')), game).toContain('setting');
    expect(idsOf(await press('setting')), game).toContain(id);
    await press('set');
    await press(GAMES.indexOf(game) % 2 ? 'start' : 'begin');
    expect(await match(), game).toMatchObject({
      status: 'running',
      play: { setup: { options: { [argumentOf(`${game} set`)]: values[0] } } },
    });
  }
});

test('the posts and panels of the release open their screens, move and undo', async () => {
  const club = await reopenClub(fewPictures(Infinity));
  for (const game of GAMES) {
    const press = (action: string) => club.press(`${game} ${action}`);
    const { id } = await club.matchOf(`${game} play`);
    await expectPanel(club, `${game} play`, await press('play'));
    await expectPanel(club, `${game} hint`, await press('hint'));
    expect(idsOf(await press('panel')).join(' '), game).toContain(`menu:${id}:`);
    expect(idsOf(await press('hand')), game).toContain(`play:${id}`);
    expect((await press('board')).attachments, game).toHaveLength(1);
    const rules = await press('rules');
    const topic = await press('topic');
    for (const page of [rules, topic]) expect(idsOf(page).join(' '), game).toContain(`topic:${game}`);
    expect(textOf(topic), game).not.toBe(textOf(rules));
    await expectMove(club, `${game} move`);
  }
  for (const game of BOARD_GAMES) {
    await expectPanel(club, `${game} list`, await club.press(`${game} list`));
    await expectMove(club, `${game} menu`);

    const channel = channels[`${game} undo`];
    const [moves, { state }] = [club.movesIn(channel), await club.match(channel)];
    await expectPanel(club, `${game} undo`, await club.press(`${game} undo`));
    expect(club.movesIn(channel), game).toEqual(moves.slice(0, -1));
    expect((await club.match(channel)).state, game).not.toEqual(state);
    // The restored state is in the release's shape too, so it must take a move.
    const mover = club.sandbox.user(controls[`${game} undo`].user);
    await club.say(mover, 'play', { move: moves.at(-1).text }, channel);
    expect(club.movesIn(channel), game).toEqual(moves);
  }
  await expectMove(club, 'sure');
});

test('the votes, offers, histories and personal screens of the release still answer', async () => {
  const club = await reopenClub();
  const seats = () => club.match(channels.seats);
  const people = async () =>
    (await seats()).participants
      .filter(({ kind, presence }) => kind === 'person' && presence === 'seated')
      .map(({ name }) => name);

  expect(controlsOf(await club.press('cancel'))).toEqual([]);
  expect(await seats()).toMatchObject({ status: 'running', pause: null });
  await club.press('vote');
  expect((await seats()).pause).toMatchObject({ cause: 'players' });
  await club.press('accept');
  expect(await people()).toEqual(['Ann', 'Cat', 'Dev']);
  await club.press('quit');
  expect(await people()).toEqual(['Ann', 'Dev']);
  await club.press('end');
  expect((await seats()).status).toBe('ended');

  // A page is known by its button for the next one.
  for (const name of ['page', 'frame']) {
    const page = Number(controls[name].id.split(':')[2]);
    const targets = idsOf(await club.press(name)).filter((id) => id.startsWith(`${name}:`));
    expect(
      targets.map((id) => Number(id.split(':')[2])),
      name,
    ).toContain(page + 1);
  }
  expect(actionsOf(await club.press('replay'))).toContain('frame');
  await club.press('rematch');
  expect(await club.matchOf('rematch')).toMatchObject({ status: 'lobby', game: { id: 'hide' } });

  expect(textOf(await club.press('games'))).toMatch(new RegExp(Object.values(channels).join('|')));
  const choices = selectsOf(await club.press('new')).flatMap(({ options }) => options);
  expect(choices.map(({ value }) => value)).toEqual(expect.arrayContaining(GAMES));
  await club.press('new game');
  expect(await club.match(channels.empty)).toMatchObject({ status: 'lobby', game: { id: 'silver' } });

  const records = () => peek(club.database, 'SELECT 1 FROM Member WHERE userId = ?', controls.forget.user);
  expect(idsOf(await club.press('forget'))).toContain(controls['forget sure'].id);
  expect(records()).not.toEqual([]);
  await club.press('forget sure');
  expect(records()).toEqual([]);
});

test('the plan and order menus of the release store what is chosen', async () => {
  const club = await reopenClub();
  const chooserAfter = async (name: string, values?: string[]) => {
    await club.press(name, values);
    return (await club.matchOf(name)).participants.find(({ userId }) => userId === controls[name].user);
  };
  for (const game of ['silver', 'plague']) {
    expect((await chooserAfter(`${game} no plan`)).plan, game).toBeNull();
    expect((await chooserAfter(`${game} plan`)).plan?.id, game).toBe(controls[`${game} plan`].values[0]);
  }
  for (const name of ['hide orders', 'silver orders', 'zeds orders']) {
    expect((await chooserAfter(name, [])).standingOrders, name).toEqual([]);
    expect((await chooserAfter(name)).standingOrders, name).toEqual(controls[name].values);
  }
});
