import { textOf, type Person } from '../../src/sandbox/index.ts';
import type { Action } from '../../src/ui/control-id.ts';
import { sketching } from '../reliability/watch.ts';
import { openClub } from './club.ts';
import { lastDoor } from './last-door/game.ts';
import { control, controlFor } from './players.ts';

/** A club for tests of what happens around a game, with `count` people playing Last Door and Ann to move. */
export async function openTable(count: number, options: Parameters<typeof openClub>[0] = {}, start = {}) {
  const club = await openClub({ games: [lastDoor], worker: sketching, ...options });
  const [ann, ben, cat, dev, eve, fay] = club.people;
  if (count > 0) await club.begin('door', club.people.slice(0, count), start);
  const ask = async (person: Person, path: string, values = {}) =>
    (await person.command(club.channel, path, values)).message;
  async function press(person: Person, message, action: Action, ending = '') {
    const answer = await person.press(message, control(action, ending));
    await club.settle();
    return answer.message;
  }
  return {
    ...{ club, ann, ben, cat, dev, eve, fay, ask, press },
    /** Runs a command that asks first, and says yes. */
    confirm: async (person: Person, path: string, action: Action, values = {}) =>
      textOf(await press(person, await ask(person, path, values), action)),
    postWith: (action: Action) => club.posts().findLast((post) => controlFor(post, action)),
    /** The names of those whose phones `work` makes buzz, once for each buzz. */
    async buzzed(work: () => Promise<unknown>) {
      const before = club.people.map(({ notifications }) => notifications.length);
      await work();
      await club.settle();
      return club.people.flatMap(({ name, notifications }, index) =>
        notifications.slice(before[index]).map(() => name),
      );
    },
  };
}
