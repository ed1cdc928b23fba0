import { createLog } from '../src/cli/log.ts';
import type { Game } from '../src/engine/index.ts';
import { Database } from '../src/store/database.ts';
import { localWorker } from '../src/workers/tasks.ts';
import { TaskQueue } from '../src/workers/queue.ts';
import { turnTaker, type Caller, type Services } from '../src/matches/services.ts';
import { join, openLobby, start } from '../src/matches/lobby/lobby.ts';
import { makeMove } from '../src/matches/play/moves.ts';
import { compiled } from './compiled.ts';
import { playGame, PLAYERS, type PlayedGame } from './games.ts';

/** A game that was played part of the way through the bot's own tables and store. */
export interface Original {
  id: string;
  game: Game;
  /** How many moves the whole game would take. */
  length: number;
}

async function storeMatch(db: Database, { game, seed, moves }: PlayedGame, share: number): Promise<Original> {
  const services: Services = {
    db,
    games: [game],
    tasks: new TaskQueue(localWorker([game]), 1, () => undefined),
    log: createLog('error'),
    limits: { gamesPerUser: 1, gamesPerServer: 1 },
    now: Date.now,
    newSeed: () => seed,
    inTurn: turnTaker(),
    onCommit: () => undefined,
  };
  let interactions = 0;
  const caller = (player: number): Caller => ({
    userId: `${seed}-${player}`,
    name: `Player ${player}`,
    guildId: seed,
    channelId: seed,
    manager: false,
    interactionId: `${seed}-${interactions++}`,
  });
  const { id } = await openLobby(services, caller(0), game, game.variants[0].id);
  for (let player = 1; player < PLAYERS; player++) await join(services, id, caller(player));
  let match = await start(services, id, caller(0));
  for (const { seat, text } of moves.slice(0, moves.length * share)) {
    const mover = match.participants.find((one) => one.seat === seat && one.wait);
    ({ match } = await makeMove(services, id, caller(mover.id), { text, confirmed: true }));
  }
  return { id, game, length: moves.length };
}

/** Plays `each` of every game into a new database, stopping from a quarter to two thirds of the way through. */
export async function playOriginals(path: string, each: number): Promise<Original[]> {
  const { games } = await compiled<typeof import('../src/games/index.ts')>('games/index');
  const db = await Database.open(path, Date.now());
  const stored = Array.from({ length: each }, (_, number) =>
    games.map((game) => storeMatch(db, playGame(game, number), 1 / 4 + (5 / 12) * ((number + 0.5) / each))),
  );
  return Promise.all(stored.flat()).finally(() => db.close());
}
