import { expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { openClub } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { moveButtons, playOut, tapAny } from '../support/players.ts';

const variants = games.flatMap((game) =>
  game.variants.map((variant) => ({ game: game.id, variant: variant.id, ...variant.players })),
);

test.each(variants)(
  '$game ($variant) plays to Game over in a channel',
  async ({ game, variant, min, max }) => {
    const club = await openClub({ worker: fewPictures(25) });
    const players = club.people.slice(0, Math.min(2, max));
    await club.begin(game, players, { variant, computers: Math.max(0, min - players.length) });
    await playOut(club);
    expect((await club.match()).status).toBe('finished');
    expect(
      club
        .posts()
        .slice(1)
        .filter(({ attachments }) => attachments.length !== 1),
    ).toEqual([]);
    for (const one of players)
      expect(
        textOf((await one.command(club.channel, 'board', { text: true })).message).length,
      ).toBeGreaterThan(100);
  },
);

test.each(games.filter(({ variants: [{ players }] }) => players.min === 1))(
  '$id plays to Game over alone in a DM',
  async ({ id }) => {
    const club = await openClub({ worker: fewPictures(25) });
    const [ann] = club.people;
    await club.begin(id, [ann], { channel: ann.dm });
    await playOut(club, ann.dm);
    expect((await club.match(ann.dm)).status).toBe('finished');
    expect(club.posts()).toEqual([]);
  },
);

test('two who command Dawn of the Zeds together cannot both spend the same Action', async () => {
  const club = await openClub({ worker: fewPictures(25) });
  const crew = club.people.slice(0, 2);
  await club.begin('zeds', crew, { options: { command: 'together' } });
  const forage = (panel) => moveButtons(panel).find(({ custom_id }) => custom_id.includes(':forage'));
  const open = async (one) => (await one.command(club.channel, 'play')).message;
  for (let panel = await open(crew[0]); !forage(panel);) panel = await tapAny(crew[0], panel, quickRandom(1));

  const before = (await club.match()).play.moves;
  const panels = await Promise.all(crew.map(open));
  const answers = await Promise.all(
    crew.map((one, index) => one.press(panels[index], forage(panels[index]).custom_id)),
  );
  const won = answers.map(({ message }) => !message.content.includes('out of date'));
  expect(won.toSorted()).toEqual([false, true]);
  expect((await club.match()).play.moves).toBe(before + 1);
  expect(await club.say(crew[0], 'log')).toMatch(new RegExp(`${crew[won.indexOf(true)].name}.*forage`, 'i'));
});
