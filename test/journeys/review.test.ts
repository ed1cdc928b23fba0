import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reviewOf } from '../../src/engine/review/review.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { games } from '../../src/games/index.ts';
import { HOUR, verify } from '../../src/matches/index.ts';
import { load } from '../../src/matches/model/load.ts';
import { withFirstEdition } from '../../src/matches/model/pinning.ts';
import { stateOf, upgradeEvents } from '../../src/matches/model/saves.ts';
import { reviewFor } from '../../src/matches/review/making.ts';
import { controlsOf, textOf } from '../../src/sandbox/index.ts';
import { RELEASED, unzipped } from '../released/fixtures.ts';
import { onePicture } from '../released/one-picture.ts';
import { channels, reopenClub } from '../released/reopen.ts';
import { endIfRunning, playCarelessly } from '../support/careless-play.ts';
import { MONDAY, openClub } from '../support/club.ts';
import { actionsOf, control, controlFor, isMyTurn } from '../support/players.ts';
import { says } from '../support/says.ts';
import { bareServices, callerAt } from '../support/without-discord.ts';

async function reviewingClub(options = {}) {
  const logs = [];
  const worker = (real) => ({
    ...onePicture(real),
    review: (task) => (logs.push(task.log), real.review(task)),
  });
  const club = await openClub({ worker, ...options });
  return {
    club,
    /** One for each time that a review was made. */
    logs,
    services: () => bareServices(club.db(), games, club.now()),
    stored: () => club.db().read((tx) => tx.review.count()),
    practiceOf: ({ id }) => club.db().read((tx) => tx.match.findFirst({ where: { owner: id } })),
  };
}

test('a review is made once, for those who may see the replay, and goes with its game', async () => {
  const { club, logs, stored } = await reviewingClub();
  const [ann, ben] = club.people;
  await club.begin('hide', [ann], { computers: 2 });
  const { id } = await club.match();
  expect(await club.say(ann, 'review')).toMatch(says('review-too-soon'));
  await playCarelessly(club, id, { slip: 1 });

  const { message: ending } = await ann.sendControl(
    (await ann.command(club.channel, 'board')).message,
    `play:${id}`,
  ).answer;
  const [own, watched] = await Promise.all([
    ann.press(ending, control('review')),
    ben.command(club.channel, 'review'),
  ]);
  expect(textOf(own.message)).toMatch(says('review-seat', { who: 'Ann' }));
  expect(textOf(watched.message)).toBe(textOf(own.message));
  expect(own.message.attachments[0].description).toMatch(says('review-picture.caption'));
  expect(await club.say(ben, 'review', { game: id }, ben.dm)).toMatch(says('played-elsewhere'));
  await club.restart();
  expect(await club.say(ann, 'review', { game: id }, ann.dm)).toBe(textOf(own.message));
  expect(logs).toHaveLength(1);
  expect(new Set(logs[0].moves.map(({ by }) => by))).toEqual(new Set([0, null]));

  expect(await stored()).toBe(1);
  await club.matches().forgetUser(ann.id);
  expect(await stored()).toBe(0);
});

test('Try from here keeps what its player knew, deals the rest afresh, and has a review of its own', async () => {
  const { club, services, practiceOf } = await reviewingClub();
  const [ann] = club.people;
  await club.begin('hide', [ann], { computers: 1 });
  await playCarelessly(club, (await club.match()).id, { slip: 1 });
  const source = await club.match();
  const { message: choice } = await ann.press(
    (await ann.command(club.channel, 'review')).message,
    control('choice'),
  );
  expect(textOf(choice)).toMatch(says('review-choice.better'));
  expect(isMyTurn((await ann.press(choice, control('try'))).message)).toBe(true);

  const { match } = await load(services(), (await practiceOf(ann)).id);
  const [{ state, seat }] = (await reviewFor(services(), source)).choices;
  expect(match.game.view(stateOf(match), seat)).toEqual(match.game.view(state, seat));
  expect(stateOf(match).lootDeck).not.toEqual(state.lootDeck);
  expect(match.play.seed).not.toBe(source.play.seed);
  await ann.press(choice, control('try'));
  expect((await practiceOf(ann)).id).toBe(match.id);

  await playCarelessly(club, match.id);
  const { message: ending } = await ann.sendControl(choice, `play:${match.id}`).answer;
  expect(actionsOf(ending)).toEqual(['try', 'review']);
  expect(textOf((await ann.press(ending, control('review'))).message)).toMatch(
    says('review-seat', { who: 'Ann' }),
  );
  expect(isMyTurn((await ann.press(ending, control('try'))).message)).toBe(true);
  expect(await club.db().read((tx) => tx.result.count())).toBe(1);
  const forged = await ann.sendControl(choice, `try:${source.id}:99`).answer;
  expect(textOf(forged.message)).toMatch(says('unknown-button'));
});

test('a sealed game gives nothing away until its time', async () => {
  const { club, logs } = await reviewingClub();
  const [ann] = club.people;
  const [game] = games;
  const caller = callerAt({ guildId: null, channelId: ann.dm }, ann.id, 'Ann');
  const opening = { purpose: 'daily', key: 'a', game, setup: setupFor(game, 'standard', 1) } as const;
  const open = () =>
    club.matches().openPrivate(caller, { ...opening, streams: true, sealedUntil: MONDAY + HOUR });
  await playCarelessly(club, (await open()).summary.id);
  const match = await open();
  for (const asking of [() => match.review(), () => match.reviewedChoice(0), () => match.tryFrom(0)])
    await expect(asking()).rejects.toMatchObject({ reason: { id: 'private-sealed' } });
  expect(logs).toEqual([]);
  await club.wait(HOUR);
  expect((await match.review()).own).toBe(true);
});

test('in a game ended early, a shared seat has one luck and each of its players their own choices', async () => {
  const { club, logs, services } = await reviewingClub();
  const [ann, ben] = club.people;
  await club.begin('zeds', [ann, ben]);
  await playCarelessly(club, (await club.match()).id, { most: 16, slip: 2 });
  await club.restart();
  await ben.press((await ben.command(club.channel, 'game leave')).message, control('quit'));
  await endIfRunning(club, ann);
  expect(actionsOf(club.lastPost())).toContain('review');

  const { message } = await ann.command(club.channel, 'review');
  expect(textOf(message)).toMatch(says('review-seat', { who: 'Ann and Ben' }));
  expect(textOf(message)).toMatch(says('review-ended'));
  expect(logs[0].moves.map(({ by }) => by)).toEqual(expect.arrayContaining([0, 1]));
  const { choices } = await reviewFor(services(), await club.match());
  const offered = (shown) =>
    controlsOf(shown).flatMap(({ custom_id }) => /^choice:.*:(\d+)$/.exec(custom_id)?.[1] ?? []);
  const own = (id) => choices.flatMap(({ by }, index) => (by === id ? String(index) : []));
  expect(choices.length).toBeGreaterThan(0);
  expect(offered(message)).toEqual(own(0));
  const other = await ann.sendControl(message, controlFor(message, 'luck'), { values: ['1'] }).answer;
  expect(offered(other.message)).toEqual(own(1));
});

test('an undone move is left out, and a seat that changed hands names both who had it', async () => {
  const { club, logs } = await reviewingClub();
  const [ann, ben] = club.people;
  await club.begin('silver', [ann]);
  const first = async (verb) =>
    (await ann.autocomplete(club.channel, 'play', 'move')).find(({ value }) => value.startsWith(verb)).value;
  for (const verb of ['pick', 'move']) await club.say(ann, 'play', { move: await first(verb) });
  await club.say(ann, 'undo');
  await club.say(ann, 'play', { move: 'end' });
  await club.say(ann, 'game substitute', { user: ben });
  await ben.press(club.lastPost(), control('accept'));
  await club.say(ben, 'play', { move: 'end' });
  await endIfRunning(club, ben);

  expect(await club.db().read((tx) => tx.move.count({ where: { undone: true } }))).toBe(1);
  expect(await club.say(ben, 'review')).toMatch(says('review-seat', { who: 'Ann and Ben' }));
  expect(logs[0].moves.map(({ by, text }) => `${by} ${text.split(' ')[0]}`)).toEqual([
    '0 pick',
    '0 end',
    '1 end',
  ]);
});

test('a game that no longer replays gets a plain reason', async () => {
  const { club, logs } = await reviewingClub();
  const [ann] = club.people;
  await club.begin('hide', [ann]);
  await playCarelessly(club, (await club.match()).id);
  await club
    .db()
    .write((tx) => tx.move.updateMany({ where: { number: 1 }, data: { events: Buffer.from('[]') } }));
  for (let asked = 0; asked < 2; asked++)
    expect(await club.say(ann, 'review')).toMatch(says('review-other-rules'));
  expect(logs).toHaveLength(1);
});

test("a game in the release's database has a review", async () => {
  const club = await reopenClub();
  expect(await club.say(club.people[0], 'review', {}, channels.over)).toMatch(says('review-seat'));
});

test("each of the release's games has a review exactly if it still replays", () => {
  const reviewed = readdirSync(`${RELEASED}exports`)
    .filter((file) => /^(hide_standard_3|silver_keep-running_1\.|plague_hex_2|zeds_standard_1\.)/.test(file))
    .map((file) => {
      const text = unzipped(`exports/${file}`).toString();
      const { game: id, seed, setup, moves } = JSON.parse(text);
      const game = withFirstEdition(games.find((known) => known.id === id));
      const logged = moves.map(({ seat, move, events }) => ({
        seat,
        text: move,
        events: upgradeEvents(game, events, 1),
        by: null,
      }));
      const review = reviewOf(game, { seed, start: { setup }, moves: logged });
      expect(review !== null, file).toBe(/replay exactly/.test(verify(games, text).message));
      return review && id;
    });
  expect(new Set(reviewed.filter(Boolean)).size).toBeGreaterThan(2);
});
