import { expect, it } from 'vitest';
import { textOf } from '../../../src/sandbox/index.ts';
import { sketching } from '../../reliability/watch.ts';
import { openClub } from '../../support/club.ts';
import { plague } from './scene.ts';

it('the first hint of the zombies’ turn is a whole order with its reason', async () => {
  const club = await openClub({ games: [plague], worker: sketching });
  const [ann, ben] = club.people;
  await club.begin('plague', [ann, ben]);
  const horde = (await club.say(ann, 'hint')).includes('💡') ? ben : ann;
  await club.say(horde === ann ? ben : ann, 'plague end');
  const { message } = await horde.command(club.channel, 'hint');
  expect(textOf(message)).toMatch(
    /\*\*Send (\d|all) to the [a-z ]+\*\* · (Every way to win|Humans must search)/,
  );
});
