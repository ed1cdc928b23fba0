import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { openClub } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { playOut } from '../support/players.ts';

const variants = games.flatMap((game) =>
  game.variants.map((variant) => ({ game: game.id, variant: variant.id, ...variant.players })),
);

test.each(variants)(
  '$game ($variant) plays to Game over in a channel',
  async ({ game, variant, min, max }) => {
    const club = await openClub({ workshop: fewPictures(25) });
    const players = club.people.slice(0, Math.min(2, max));
    await club.begin(game, players, { variant, computers: Math.max(0, min - players.length) });
    await playOut(club);
    expect((await club.table()).status).toBe('finished');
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
  '$name plays to Game over alone in a DM',
  async ({ id }) => {
    const club = await openClub({ workshop: fewPictures(25) });
    const [ann] = club.people;
    await club.begin(id, [ann], { channel: ann.dm });
    await playOut(club, ann.dm);
    expect((await club.table(ann.dm)).status).toBe('finished');
    expect(club.posts()).toEqual([]);
  },
);
