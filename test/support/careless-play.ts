import { quickRandom } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { load } from '../../src/matches/model/load.ts';
import { people } from '../../src/matches/model/participants.ts';
import { stateOf } from '../../src/matches/model/saves.ts';
import { autopilotStep } from '../../src/matches/play/autopilot.ts';
import { makeMove } from '../../src/matches/play/moves.ts';
import { nextAutomatic } from '../../src/matches/play/waiting.ts';
import type { Person } from '../../src/sandbox/index.ts';
import type { Club } from './club.ts';
import { carelessMove } from './logged-game.ts';
import { bareServices, callerAt } from './without-discord.ts';

/** The people of a match make up to `most` moves, one in `slip` at random. The bot is told of none, so nothing is posted. */
export async function playCarelessly(club: Club, id: string, { most = Infinity, slip = 3 } = {}) {
  await club.settle();
  const loaded = await load(bareServices(club.db(), games, club.now()), id);
  club.matches().sending = false;
  const whim = quickRandom(1);
  for (let made = 0; ; made++) {
    while (nextAutomatic(loaded.match)) await autopilotStep(loaded);
    const { match } = loaded;
    if (match.status !== 'running' || made >= most) break;
    const { userId, seat } = people(match).find(({ wait }) => wait);
    const caller = { ...callerAt(match, userId), interactionId: `${id}-${match.version}` };
    const text = carelessMove(match.game, stateOf(match), seat, whim, slip);
    await makeMove(Object.assign(loaded, { caller }), { text, confirmed: true });
  }
  await club.db().write((tx) => tx.job.deleteMany({ where: { matchId: id } }));
  club.matches().sending = true;
}

/** For someone who needs nobody's agreement. */
export async function endIfRunning(club: Club, person: Person, channel = club.channel) {
  if ((await club.match(channel)).status !== 'running') return;
  await person.press((await person.command(channel, 'game end')).message, /^(end|propose):/);
  await club.settle();
}
