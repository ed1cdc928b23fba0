import { expect, test } from 'vitest';
import { controlsIn, seatsOf, type Game, type Setup } from '../../src/engine/index.ts';
import { legalMoves, offeredMoves } from '../../src/engine/moves.ts';
import { begin, check, heardBy, play, privateEvents } from '../../src/engine/play.ts';
import { pick, quickRandom } from '../../src/engine/random.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { games } from '../../src/games/index.ts';
import { t, word } from '../../src/language/index.ts';
import { controlsOf, textOf } from '../../src/sandbox/index.ts';
import { DAY } from '../../src/users/calendar.ts';
import { sketching } from '../reliability/watch.ts';
import { openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { pagesOf } from '../../src/contract/index.ts';
import { controlFor, playOut } from '../support/players.ts';
import { english, inPseudoLanguage } from './pseudo.ts';

const printed = inPseudoLanguage();
const names = (seat: number) => `Я${seat}`;

test('a word that is not from a catalogue is noticed', () => {
  const fine = [t('button-play'), `${t('button-undo')} AB6 z3 \`move h12\` <@1>`];
  expect(english([...fine, `${t('button-play')} now`])).toEqual([`${t('button-play')} now`]);
});

function* fixedWords({
  name,
  tagline,
  credit,
  variants,
  options,
  verbs,
  standingOrders,
  wording,
  computerNames = [],
  pack,
}: Game) {
  const described = [...variants, ...options, ...verbs];
  // A parameter's examples are the pack's ids, which are typed alike in every language.
  const isId = (typed: string) => pack?.sealed.json.includes(`"${typed}":{"`);
  for (const { summary } of verbs.flatMap(({ parameters = [] }) => parameters))
    yield word(summary).replace(/[a-z][a-z0-9-]*/g, (typed) => (isId(typed) ? '' : typed));
  yield* [
    name,
    tagline,
    credit,
    wording.primer,
    ...computerNames,
    ...described.map(({ summary }) => summary),
  ];
  yield* [...variants, ...options.flatMap((option) => [option, ...(option.choices ?? [])])].map(
    (one) => one.name,
  );
  yield* [...verbs.map(({ title }) => title), ...standingOrders.map(({ label }) => label)];
  yield* wording.topics.flatMap(({ title, text }) => [title, text]);
}

/** All that a seat is shown in a position. */
function* wordsAt(game: Game, state: unknown, seat: number, events: readonly unknown[]) {
  const { wording, plans } = game;
  const view = game.view(state, seat);
  const moves = offeredMoves(game, state, seat, names);
  yield* [wording.heading(view), wording.prompt(view, names), wording.danger?.(view, names)];
  yield* [wording.board(view, names), wording.hand(view, names)];
  yield* (['board', 'panel', 'hand'] as const).map((scene) => wording.caption(scene, view, names));
  const map = game.mapOf?.(state);
  yield* [...wording.tips(view, events), ...wording.news(events, names, seat, map)].map(({ text }) => text);
  yield* moves.flatMap(({ label, detail, group, confirm }) => [label, detail, group, confirm]);
  for (const { layout } of game.layout && moves.length > 0
    ? pagesOf(game, { view, moves, names }).values()
    : []) {
    yield* [layout.prompt, ...layout.rows.map((row) => row.menu)];
    yield* controlsIn(layout).flatMap(({ label, detail, why }) => [label, detail, why]);
  }
  for (const { id, label } of plans?.available(view) ?? []) yield* [label, plans.obstacle?.(id, view)];
  yield plans?.recap?.(events, seat, names, map);
  for (const { name } of game.verbs) yield check(game, state, { seat, text: `${name} 99` }).reason;
}

/** Plays one game, mostly as the computer would, and draws it now and then. */
async function* wordsOfGame(game: Game, setup: Setup) {
  const { wording } = game;
  const random = quickRandom(setup.seats);
  const pictures = await game.pictures?.();
  const everyone = seatsOf(setup.seats).map(names);
  let step = begin(game, setup, random);
  const history = [...step.events];
  const map = game.mapOf?.(step.state);
  for (let made = 0; !game.outcome(step.state); made++) {
    const { state } = step;
    const [{ seat, question }] = game.waiting(state);
    const view = game.view(state, seat);
    const legal = legalMoves(game, state, seat);
    const events = heardBy(seat, history.slice(-30));
    yield wording.task(question);
    if (made % 23 < 2 && made < 140) yield* wordsAt(game, state, seat, events);
    if (made === 2 || (made === 40 && setup.variant === game.variants[0].id)) {
      const moves = offeredMoves(game, state, seat, names).map((move, index) => ({
        ...move,
        shown: index < 4,
      }));
      for (const scene of ['board', 'panel', 'hand'])
        pictures?.[scene]({ view, events, names: everyone, moves });
    }
    const { text } = random.below(6) === 0 ? pick(random, legal) : game.computer(view, legal, random);
    ({ step } = play(game, state, { seat, text, random }));
    history.push(...step.events);
    yield* step.events.map(({ event }) => wording.narrate(event, names, map));
    yield* wording.news(heardBy(seat, step.events), names, seat, map).map((news) => news.text);
    const [after, secrets] = [game.view(step.state, seat), privateEvents(seat, step.events)];
    if (secrets.length > 0 && game.callsForDm(after, secrets)) yield wording.dm(after, secrets, names);
  }
  const view = game.view(step.state, 'spectator');
  yield* [wording.ending(view, names), wording.caption('ending', view, names), wording.board(view, names)];
  pictures?.ending?.({ view, events: history.map(({ event }) => event), names: everyone, moves: [] });
  pictures?.cover();
}

test.each(games)('every word of $id comes from its catalogue, in text and in pictures', async (game) => {
  printed.length = 0;
  const said = [...fixedWords(game)];
  for (const { id, players } of game.variants) {
    const setup = setupFor(game, id, Math.max(players.min, Math.min(2, players.max)));
    for await (const text of wordsOfGame(game, setup)) said.push(text);
  }
  expect(english(said.map((text) => text && word(text, { seat: names })))).toEqual([]);
  expect(english(printed)).toEqual([]);
  expect(printed.length > 0).toBe(game.pictures !== undefined);
});

test("every word of the bot's own comes from its catalogue", async () => {
  const club = await openClub({ games: [lastDoor], worker: sketching });
  const [ann, ben, cat, dev] = club.people;
  const { channel } = club;
  const commands = await club.sandbox.requests.find(({ method }) => method === 'PUT').body;
  const tryAll = async (person) => {
    const alone = [
      'help',
      'rules',
      'games',
      'privacy',
      'settings',
      'stats',
      'play',
      'hand',
      'board',
      'log',
      'hint',
      'undo',
      'replay',
    ];
    const onGame = ['new', 'status', 'option', 'nudge', 'end', 'export', 'reclaim', 'move', 'resume'];
    for (const path of [...alone, ...onGame.map((name) => `game ${name}`)]) await club.say(person, path);
  };
  await tryAll(ann);
  await club.say(ann, 'settings', { remind: '2d', quiet: '2-3', away: '1h' });
  await club.say(ann, 'settings', { away: '4/5' });
  await club.say(ann, 'game new', { game: 'door' });
  await tryAll(ben);
  for (const friend of [ben, cat]) await club.say(friend, 'game join');
  await club.say(ann, 'game addbot');
  await club.say(ann, 'game option', { name: 'deadline', value: '3d' });
  await club.say(ann, 'game start');
  for (const action of ['menu', 'list', 'hint', 'undo'] as const) {
    const { message } = await ann.command(channel, 'play');
    await ann.press(message, controlFor(message, action));
  }
  for (const person of [ann, ben, dev]) await tryAll(person);
  for (let day = 0; day < 4; day++) await club.wait(DAY);
  await club.say(ben, 'game pause');
  await club.say(ann, 'game pause');
  await tryAll(cat);
  await club.say(ann, 'game resume');
  await club.say(cat, 'game substitute', { user: dev.id });
  await club.say(dev, 'game join');
  await playOut(club);
  await tryAll(ann);

  const messages = club.people.flatMap((one) => [...one.messages(channel), ...one.messages(one.dm)]);
  const described = (parts) =>
    parts.flatMap((part) => [
      part.description,
      ...described(part.options ?? []),
      ...(part.choices ?? []).map(({ name }) => name),
    ]);
  const said = messages.flatMap((message) => [
    textOf(message),
    ...message.attachments.map(({ description }) => description),
    ...controlsOf(message)
      .flatMap((control) => [control, ...(control.options ?? [])])
      .flatMap(({ label, placeholder, description }) => [label, placeholder, description]),
  ]);
  const { id } = await club.match();
  expect(messages.length).toBeGreaterThan(150);
  expect(
    english([...said, ...described(commands)], [...club.people.map(({ name }) => name), `door-${id}.json`]),
  ).toEqual([]);
});
