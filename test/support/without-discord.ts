import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { createLog } from '../../src/cli/log.ts';
import type { Game } from '../../src/engine/index.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { pick, type Random } from '../../src/engine/random.ts';
import { Troubles } from '../../src/health/troubles.ts';
import type { Database } from '../../src/store/database.ts';
import { EVERY_SERVER } from '../../src/store/shards.ts';
import { localWorker } from '../../src/workers/tasks.ts';
import { JustSaved } from '../../src/matches/model/just-saved.ts';
import { Uptime } from '../../src/matches/clocks/uptime.ts';
import { load, type Loaded } from '../../src/matches/model/load.ts';
import type { Match } from '../../src/matches/model/match.ts';
import { people, type Person } from '../../src/matches/model/participants.ts';
import { stateOf } from '../../src/matches/model/saves.ts';
import { autopilotStep } from '../../src/matches/play/autopilot.ts';
import { makeMove } from '../../src/matches/play/moves.ts';
import { nextAutomatic } from '../../src/matches/play/waiting.ts';
import type { Caller, Services } from '../../src/matches/services.ts';
import { PackLibrary } from '../../src/packs/index.ts';

/** Matches over a real database, with no Discord: the outbox fills and nothing is sent or drawn. */
export function bareServices(db: Database, games: readonly Game[], now: number): Services {
  let seeds = 0;
  const log = createLog('error');
  const basics = {
    db,
    shards: EVERY_SERVER,
    log,
    troubles: new Troubles(log),
    now: () => now,
    awake: () => 0,
  };
  return {
    ...basics,
    uptime: new Uptime(basics),
    games,
    packs: new PackLibrary(games, '', basics.now, () => undefined),
    tasks: localWorker(games),
    messenger: undefined,
    limits: { gamesPerUser: 1000, gamesPerServer: 1000 },
    newSeed: () => createHash('sha256').update(String(seeds++)).digest('hex'),
    inTurn: db.peers.inTurn,
    versions: new LRUCache({ max: 1000 }),
    justSaved: new JustSaved(),
    turnEnds: new LRUCache({ max: 1000 }),
    runLane: () => Promise.resolve(),
  };
}

export function callerAt(match: Pick<Match, 'guildId' | 'channelId'>, userId: string, name = ''): Caller {
  const { guildId, channelId } = match;
  return { userId, name, guildId, channelId, manager: false, interactionId: '' };
}

/** One of the people who are awaited, and what the computer would do in their place. */
export function nextMove(match: Match, random: Random): { person: Person; text: string } {
  const { game } = match;
  const state = stateOf(match);
  const awaited = people(match).filter(({ wait }) => wait);
  const person = pick(random, awaited);
  const moves = legalMoves(game, state, person.seat);
  return { person, text: game.computer(game.view(state, person.seat), moves, random).text };
}

/** Plays until the game is over, or people have made this many moves and it waits for one again. */
export async function playOn(
  services: Services,
  id: string,
  random: Random,
  most = Infinity,
): Promise<Match> {
  const loaded: Loaded = await load(services, id);
  for (let made = 0; ; made++) {
    while (nextAutomatic(loaded.match)) await autopilotStep(loaded);
    const { match } = loaded;
    if (match.status !== 'running' || made >= most) return match;
    const { person, text } = nextMove(match, random);
    const caller = { ...callerAt(match, person.userId), interactionId: `${id}-${match.version}` };
    await makeMove(Object.assign(loaded, { caller }), { text, confirmed: true });
  }
}
