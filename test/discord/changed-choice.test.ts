import { expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/moves.ts';
import { stateOf } from '../../src/matches/model/saves.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { openClub } from '../support/club.ts';

test("changing a secret choice shows in nobody else's panel, and posts nothing", async () => {
  const club = await openClub();
  const [ann, ben, cat] = club.people;
  await club.begin('hide', [ann, ben, cat], { options: { pace: 'quick' } });
  const choicesOf = async (person) => {
    const match = await club.match();
    const { seat } = match.participants.find(({ userId }) => userId === person.id);
    return legalMoves(match.game, stateOf(match), seat).map(({ text }) => text);
  };
  for (const person of [ann, ben]) await club.say(person, 'play', { move: (await choicesOf(person))[0] });
  const seenByBen = async () => ({
    panel: textOf((await ben.command(club.channel, 'play')).message),
    latest: (await club.match()).play.latest,
    posts: club.posts().map(textOf),
  });
  const before = await seenByBen();
  const { moves } = (await club.match()).play;

  await club.say(ann, 'play', { move: (await choicesOf(ann))[0] });

  expect((await club.match()).play.moves).toBe(moves + 1);
  expect(await seenByBen()).toEqual(before);
});
