import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { openClub } from '../support/club.ts';
import { fewPictures } from '../support/few-pictures.ts';
import { control, playOut } from '../support/players.ts';

test('an ending’s suggestion opens the table again with that change', async () => {
  const club = await openClub({ games, worker: fewPictures(50) });
  const [ann] = club.people;
  await club.begin('hide', [ann], { options: { pace: 'quick' } });
  await playOut(club);
  await ann.press(club.lastPost(), control('onward'));

  const { status, options, participants } = await club.match();
  expect([status, options.pace]).toEqual(['lobby', 'quick']);
  expect(participants.map(({ kind }) => kind)).toEqual(['person', 'computer', 'computer']);
});

test('/stats ticks the missions that a player has won, once they have played any', async () => {
  const club = await openClub({ games });
  const [ann] = club.people;
  expect(await club.say(ann, 'stats')).not.toContain('ladder');

  const tally = { userId: ann.id, guildId: '', game: 'silver', name: 'Ann', played: 2 };
  const data = [
    { ...tally, variant: 'standard', company: 'alone', won: 1 },
    { ...tally, variant: 'daughter', company: 'alone', won: 0 },
    { ...tally, variant: 'vip', company: 'computers', won: 2 },
  ];
  await club.db().write((tx) => tx.tally.createMany({ data }));
  expect(await club.say(ann, 'stats')).toContain(
    'ladder: 2 of 6**\n✅ The escape\n⬜ Not without my daughter\n✅ Very Important Person\n⬜ Keep running',
  );
});
