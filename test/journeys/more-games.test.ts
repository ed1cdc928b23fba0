import { expect, test } from 'vitest';
import { z } from 'zod';
import { definitionsFor } from '../../src/discord/commands/definitions.ts';
import { defineGame } from '../../src/engine/index.ts';
import { t } from '../../src/language/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { DAY } from '../../src/users/calendar.ts';
import { annAndBen } from '../reliability/watch.ts';
import { openClub } from '../support/club.ts';
import { contractSuite } from '../support/contract.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { playOut } from '../support/players.ts';

/** A game with nothing but what it must have: turn up cards in turn, and whoever finds the ace wins. */
const bare = defineGame({
  id: 'ace',
  name: 'Find the Ace',
  tagline: 'Turn up cards until the ace shows.',
  variants: [{ id: 'standard', name: 'Standard', summary: 'Six cards.', players: { min: 2, max: 2 } }],
  saves: {
    schema: z.object({ deck: z.object({ faceDown: z.array(z.number()) }), shown: z.array(z.number()) }),
  },
  setup: (_, { chance }) => ({ deck: chance.shuffle('deck', [1, 2, 3, 4, 5, 6]), shown: [] }),
  verbs: [
    {
      name: 'flip',
      title: 'Flip',
      summary: 'Turn up a card',
      choices: ({ shown }, seat) => (seat === shown.length % 2 ? [null] : []),
      offer: () => ({ label: 'Flip' }),
      apply(state, seat, _, referee) {
        const card = referee.chance.draw(state.deck, 'all');
        state.shown.push(card);
        referee.tell({ seat, card });
        referee.endTurn();
      },
    },
  ],
  waiting: ({ shown }) => (shown.includes(1) ? [] : [{ seat: shown.length % 2, question: 'turn' }]),
  view: ({ shown }) => ({ shown: [...shown] }),
  outcome: ({ shown }) => (shown.includes(1) ? { winners: [shown.indexOf(1) % 2] } : undefined),
  wording: {
    narrate: ({ seat, card }, names) => `${names(seat)}: ${card}`,
    heading: ({ shown }) => `Card ${shown.length + 1}`,
    board: ({ shown }) => `Shown: [${shown.join(' ')}]`,
    ending: ({ shown }, names) => `${names(shown.indexOf(1) % 2)} found the ace.`,
    primer: 'Whoever turns up the ace wins.',
  },
  audit: {
    census: ({ deck, shown }) => ({ cards: deck.faceDown.length + shown.length }),
    redeal: ({ deck }, _, random) =>
      deck.faceDown.push(...deck.faceDown.splice(0, random.below(6)).reverse()),
  },
});

contractSuite(bare, { games: 5, every: 1 });

test('a game with no pictures, computer or options plays to its end, with its board in words', async () => {
  const club = await openClub({ games: [bare] });
  const [ann] = club.people;
  await ann.command(club.channel, 'game new');
  await club.begin('ace', [ann], { computers: 1 });
  expect(textOf(club.lastPost())).toContain('Shown: [');
  await playOut(club);
  expect((await club.match()).status).toBe('finished');
});

const copies = (count) =>
  Array.from({ length: count }, (_, index) => ({ ...bare, id: `ace-${index}`, name: `Ace ${index}` }));

test.each([11, 30])('each of %s games can be chosen, typed and read about', async (count) => {
  const club = await openClub({ games: copies(count) });
  const [ann] = club.people;
  const [id, name] = [`ace-${count - 1}`, `Ace ${count - 1}`];
  const lastMenu = (message) => message.components.at(-1).components[0].custom_id;

  const { message: which } = await ann.command(club.channel, 'rules');
  expect((await ann.select(which, lastMenu(which), name)).message.embeds[0].title).toBe(name);
  const { message: chooser } = await ann.command(club.channel, 'game new');
  await ann.select(chooser, lastMenu(chooser), name);
  const other = club.sandbox.server.addChannel('other');
  await club.say(ann, 'game new', { game: id }, other);
  expect([(await club.match()).game.id, (await club.match(other)).game.id]).toEqual([id, id]);
});

test.each(['log', 'game', 'door'])('a game may not take the name of the command /%s', (id) => {
  expect(() => definitionsFor([lastDoor, { ...bare, id }])).toThrow(`/${id} is already a command`);
});

async function withoutTheGame() {
  const before = await annAndBen();
  await before.club.stop();
  const club = await openClub({ games: [bare], database: before.club.database });
  return { club, ann: club.people[0], ben: club.people[1], before: before.club };
}

test('a match of a game that is not installed says so, reminds nobody, and carries on once it is back', async () => {
  const { club, ann, before } = await withoutTheGame();
  for (const command of ['play', 'board', 'hand', 'log', 'undo'])
    expect(await club.say(ann, command), command).toBe(t('game-not-installed', { game: 'door' }));
  expect(await club.say(ann, 'games')).toContain('door');
  await club.wait(3 * DAY);
  expect(club.posts()).toEqual([]);
  await club.stop();
  await before.start();
  await playOut(before);
});

test('such a match can be ended to free its channel, and does not keep anyone from deleting their data', async () => {
  const { club, ann, ben } = await withoutTheGame();
  await ben.press(
    (await ben.press((await ben.command(club.channel, 'privacy')).message, 'forget:')).message,
    'forget:sure',
  );
  expect(JSON.stringify((await club.match()).participants)).not.toContain(ben.id);
  const { id } = await club.match();
  await ann.press((await ann.command(club.channel, 'game end')).message, new RegExp(`^end:${id}:`));
  await club.say(ann, 'game new', { game: 'ace' });
  expect(await club.match()).toMatchObject({ status: 'lobby', game: { id: 'ace' } });
});
