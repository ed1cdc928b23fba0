import type { Game } from '../src/engine/index.ts';
import { openLobby } from '../src/matches/lobby/open.ts';
import { joinLobby } from '../src/matches/lobby/seating.ts';
import { start } from '../src/matches/lobby/start.ts';
import { makeMove } from '../src/matches/play/moves.ts';
import type { Caller } from '../src/matches/services.ts';
import { SqliteDatabase } from '../src/store/sqlite/database.ts';
import { bareServices } from '../test/support/without-discord.ts';
import { compiled } from './compiled.ts';
import { playGame, PLAYERS, type PlayedGame } from './games.ts';

/** A game that was played part of the way through the bot's own matches and store. */
export interface Original {
  id: string;
  game: Game;
  /** How many moves the whole game would take. */
  length: number;
}

async function storeMatch(
  db: SqliteDatabase,
  { game, seed, moves }: PlayedGame,
  share: number,
): Promise<Original> {
  const services = { ...bareServices(db, [game], Date.now()), newSeed: () => seed };
  let interactions = 0;
  const caller = (player: number): Caller => ({
    userId: `${seed}-${player}`,
    name: `Player ${player}`,
    guildId: seed,
    channelId: seed,
    manager: false,
    interactionId: `${seed}-${interactions++}`,
  });
  const request = await openLobby(services, caller(0), game, game.variants[0].id);
  const as = (player: number) => Object.assign(request, { caller: caller(player) });
  for (let player = 1; player < PLAYERS; player++) await joinLobby(as(player));
  await start(as(0));
  for (const { seat, text } of moves.slice(0, moves.length * share)) {
    const mover = request.match.participants.find((one) => one.seat === seat && one.wait);
    await makeMove(as(mover.id), { text, confirmed: true });
  }
  return { id: request.match.id, game, length: moves.length };
}

/** Plays `each` of every game into a new database, stopping from a quarter to two thirds of the way through. */
export async function playOriginals(path: string, each: number): Promise<Original[]> {
  const { games } = await compiled<typeof import('../src/games/index.ts')>('games/index');
  const db = await SqliteDatabase.open(path, Date.now());
  const stored = Array.from({ length: each }, (_, number) =>
    games.map((game) => storeMatch(db, playGame(game, number), 1 / 4 + (5 / 12) * ((number + 0.5) / each))),
  );
  return Promise.all(stored.flat()).finally(() => db.close());
}
