import { expect, test } from 'vitest';
import { lessonStart, scriptedLuck, scriptOf } from '../../src/engine/lesson.ts';
import { withPack } from '../../src/engine/pack/made.ts';
import { play } from '../../src/engine/play.ts';
import { games } from '../../src/games/index.ts';
import { builtInPack } from '../../src/packs/index.ts';
import { buttonsOf, selectsOf, textOf, type Message, type Person } from '../../src/sandbox/index.ts';
import { openClub } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { actionsOf, control, controlFor, moveButtons } from '../support/players.ts';
import { inOrder, says } from '../support/says.ts';
import { ask, queueUp } from '../support/strangers.ts';

const GREEN = 3;
const cases = games.map((game) => [game.id, game] as const);

/** Does what the panel points to, as someone would who knows nothing else. */
async function follow(person: Person, panel: Message): Promise<Message> {
  const green = buttonsOf(panel).find(({ style }) => style === GREEN);
  if (green) return (await person.press(panel, green.custom_id)).message;
  for (const { custom_id, options } of selectsOf(panel)) {
    const entry = options.find(({ label }) => label.startsWith('👉'));
    if (entry) return (await person.select(panel, custom_id, [entry.value])).message;
  }
  return (await person.press(panel, control('hint'))).message;
}

async function finish(person: Person, first: Message): Promise<Message> {
  let panel = first;
  for (let taps = 0; taps < 25 && !textOf(panel).includes('Lesson complete'); taps++)
    panel = await follow(person, panel);
  expect(textOf(panel)).toContain('Lesson complete');
  return panel;
}

test.each(cases)(
  'the script of %s is legal, rolls only its own dice and ends in the learner’s win',
  (_, usual) => {
    const { lesson } = usual;
    const game = withPack(usual, builtInPack(usual.pack.ruleset, lesson.pack));
    let state = lessonStart(game, lesson).position;
    for (const scripted of scriptOf(lesson)) {
      const [luck, rolled] = [scriptedLuck(lesson, scripted), []];
      const random = { ...luck, die: (sides) => rolled[rolled.push(luck.die(sides)) - 1] };
      expect(game.waiting(state).map(({ seat }) => seat)).toEqual([scripted.seat]);
      const played = play(game, state, { seat: scripted.seat, text: scripted.move, random });
      expect(played).toMatchObject({ ok: true, move: scripted.move });
      expect(rolled, scripted.move).toEqual(scripted.dice ?? []);
      state = game.saves.schema.parse(played.ok && played.step.state);
    }
    expect(game.outcome(state).winners).toEqual([0]);
  },
);

test.each(cases)('a newcomer gets from the chooser through the lesson of %s to a real game', async (id) => {
  const club = await openClub({ games, worker: fewPictures(50) });
  const [ann] = club.people;
  const chooser = (await ann.command(club.channel, 'game new')).message;
  const lessons = (await ann.press(chooser, control('lesson'))).message;
  const last = await finish(ann, (await ann.press(lessons, control('lesson', id))).message);
  await club.settle();
  expect(club.posts()).toEqual([]);

  const host = (await ann.press(last, control('new'))).message;
  expect(await club.match()).toMatchObject({ status: 'lobby', game: { id } });
  expect(actionsOf(host)).not.toContain('learn');
});

test('another move, tapped or typed, changes nothing, and a question is answered only after a miss', async () => {
  const club = await openClub({ games, worker: fewPictures(50) });
  const [ann] = club.people;
  const first = (await ann.command(club.channel, 'learn', { game: 'hide' })).message;
  const stray = moveButtons(first).find(({ style }) => style !== GREEN);
  expect(textOf((await ann.press(first, stray.custom_id)).message)).toMatch(
    inOrder(says('lesson-astray'), 'Lesson 1/5'),
  );
  expect(await club.say(ann, 'play', { move: 'play car curtains' })).toContain('Lesson 1/5');

  await club.say(ann, 'play', { move: 'play cellar shop' });
  expect(await club.say(ann, 'undo')).not.toContain('Lesson 1/5');
  expect(await club.say(ann, 'learn', { game: 'hide' })).toMatch(/^[^👉]*Lesson 2\/5[^👉]*$/u);
  expect(await club.say(ann, 'play', { move: 'play cellar warehouse' })).toMatch(
    /only noise 2.*Lesson 2\/5.*👉/s,
  );
});

test('whoever joins a game that they have never played is offered its lesson, which leads back to the table', async () => {
  const club = await openClub({ games, worker: fewPictures(50) });
  const [ann, bob, cat] = club.people;
  await club.begin('hide', [ann, bob]);
  const question = (await ann.command(club.channel, 'game end')).message;
  await ann.press(question, control('end'));
  await club.settle();

  expect(actionsOf((await ann.command(club.channel, 'game new', { game: 'hide' })).message)).not.toContain(
    'learn',
  );
  expect(actionsOf((await bob.command(club.channel, 'game join')).message)).toEqual([]);
  const joined = (await cat.command(club.channel, 'game join')).message;
  const last = await finish(cat, (await cat.press(joined, control('learn'))).message);
  expect(textOf(last)).toContain('You have a seat');
  expect(controlFor(last, 'new')).toBeUndefined();
});

test('so is whoever comes by the queue, by /find or by a league', async () => {
  const club = await openClub({ games, worker: fewPictures(50) });
  const [ann, bob, cat, dev] = club.people;
  const offered = ({ message }) => controlFor(message, 'learn');
  await club.say(cat, 'game new', { game: 'plague' });
  expect(offered(await dev.press(await ask(club, dev, 'find'), control('enter')))).toBe('learn:plague');

  await club.say(club.sandbox.manager, 'league create', { game: 'silver', weeks: 1 });
  expect(offered(await dev.command(club.channel, 'league join'))).toBe('learn:silver');

  for (const person of [ann, bob]) await queueUp(club, person, { game: 'hide', players: '2' });
  expect(offered({ message: ann.messages(club.channel).findLast(({ onlyFor }) => onlyFor) })).toBe(
    'learn:hide',
  );
  const check = club.posts(club.sandbox.server.threads[0].id).findLast((post) => controlFor(post, 'ready'));
  expect(offered(await ann.press(check, control('ready')))).toBe('learn:hide');
  await bob.press(check, control('ready'));
  await club.settle();
  expect(textOf(bob.messages(check.channelId).findLast(({ onlyFor }) => onlyFor))).toContain('`/learn`');
});
