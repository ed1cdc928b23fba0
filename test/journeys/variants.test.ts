import { expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/moves.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { stateOf } from '../../src/matches/model/saves.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { openClub } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { listedMoves, panelFrom, playOut, takeTurn } from '../support/players.ts';
import { says } from '../support/says.ts';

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
  const open = async (one) => (await one.command(club.channel, 'play')).message;
  const forage = async () => {
    const match = await club.match();
    return legalMoves(match.game, stateOf(match), 0).find(({ verb }) => verb === 'forage')?.text;
  };
  const random = quickRandom(1);
  while (!(await forage())) await takeTurn(crew[0], club.channel, random, 1);

  const values = [await forage()];
  const before = (await club.match()).play.moves;
  const logBefore = (await club.say(crew[0], 'log')).split('\n');
  const panels = await Promise.all(crew.map(open));
  const lists = await Promise.all(crew.map((one, index) => listedMoves(one, panels[index])));
  const answers = await Promise.all(
    crew.map((one, index) => panelFrom(one.sendControl(panels[index], lists[index].id, { values }).answer)),
  );
  const won = answers.map(({ content }) => !says('panel-stale').test(content));
  expect(won.toSorted()).toEqual([false, true]);
  expect((await club.match()).play.moves).toBe(before + 1);
  const told = (await club.say(crew[0], 'log')).split('\n').filter((line) => !logBefore.includes(line));
  expect(crew.map(({ name }) => told.join().includes(name))).toEqual(won);
});
