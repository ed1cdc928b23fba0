import { createHash } from 'node:crypto';
import { createLog } from '../../src/cli/log.ts';
import type { Game } from '../../src/engine/index.ts';
import { legalMoves } from '../../src/engine/moves.ts';
import { pick, type Random } from '../../src/engine/random.ts';
import type { Database } from '../../src/store/database.ts';
import { localWorkshop } from '../../src/studio/commission.ts';
import { Studio } from '../../src/studio/studio.ts';
import { autopilotStep } from '../../src/tables/autopilot.ts';
import { loadTable } from '../../src/tables/draft.ts';
import { turnTaker, type Caller, type Hall } from '../../src/tables/hall.ts';
import { people, type Person } from '../../src/tables/participants.ts';
import { stateOf } from '../../src/tables/saves.ts';
import type { Table } from '../../src/tables/table.ts';
import { makeMove } from '../../src/tables/moves.ts';
import { nextAutomatic } from '../../src/tables/waiting.ts';

/** The tables layer over a real database, with no Discord: the outbox fills and nothing is sent or drawn. */
export function bareHall(db: Database, games: readonly Game[], now: number): Hall {
  let seeds = 0;
  return {
    db,
    games,
    studio: new Studio(localWorkshop(games), 1, () => undefined),
    log: createLog('error'),
    limits: { gamesPerUser: 1000, gamesPerServer: 1000 },
    now: () => now,
    newSeed: () => createHash('sha256').update(String(seeds++)).digest('hex'),
    inTurn: turnTaker(),
    onCommit: () => undefined,
  };
}

export function callerAt(table: Pick<Table, 'guildId' | 'channelId'>, userId: string, name = ''): Caller {
  const { guildId, channelId } = table;
  return { userId, name, guildId, channelId, manager: false, interactionId: '' };
}

/** One of the people who are awaited, and what the computer would do in their place. */
export function nextMove(table: Table, random: Random): { person: Person; text: string } {
  const { game } = table;
  const state = stateOf(table);
  const awaited = people(table).filter(({ wait }) => wait);
  const person = pick(random, awaited);
  const moves = legalMoves(game, state, person.seat);
  return { person, text: game.computer(game.view(state, person.seat), moves, random).text };
}

/** Plays until the game is over, or people have made this many moves and it waits for one again. */
export async function playOn(hall: Hall, id: string, random: Random, most = Infinity): Promise<Table> {
  let table = await loadTable(hall, id);
  for (let made = 0; ; made++) {
    if (nextAutomatic(table)) {
      while (await autopilotStep(hall, id));
      table = await loadTable(hall, id);
    }
    if (table.status !== 'running' || made >= most) return table;
    const { person, text } = nextMove(table, random);
    const caller = { ...callerAt(table, person.userId), interactionId: `${id}-${table.version}` };
    ({ table } = await makeMove(hall, id, caller, { text, confirmed: true }));
  }
}
