import { openMatchesAfter, type MatchRow } from '../matches.ts';
import { packByHash } from '../packs.ts';
import { pastMoves, type Past, type Repair, type Visit } from '../visit.ts';
import { PostgresDatabase } from './database.ts';
import { migrationStatus } from './migrations.ts';
import { withClient, type Server } from './server.ts';
import { anyBotIsRunning } from './session.ts';

const PAGE = 100;

async function* openMatches(db: PostgresDatabase): AsyncGenerator<MatchRow> {
  for (let last: string | undefined = ''; last !== undefined;) {
    const rows = await openMatchesAfter(db, last, PAGE);
    yield* rows;
    last = rows.at(-1)?.openIn ?? undefined;
  }
}

async function* userRecords(db: PostgresDatabase): AsyncGenerator<string> {
  for (let last: string | undefined = ''; last !== undefined;) {
    const where: { id: { gt: string } } = { id: { gt: last } };
    const rows = await db.read((tx) => tx.user.findMany({ where, orderBy: { id: 'asc' }, take: PAGE }));
    yield* rows.map(({ record }) => record);
    last = rows.at(-1)?.id;
  }
}

function pastOf(db: PostgresDatabase, matchId: string): Promise<Past> {
  return db.read(async (tx) => {
    const where = { matchId };
    const moves = await tx.move.findMany({ where, orderBy: { number: 'asc' } });
    const points = new Map((await tx.restorePoint.findMany({ where })).map((one) => [one.number, one.state]));
    return {
      moves: pastMoves(moves.map((move) => ({ ...move, restore: points.get(move.number) }))),
      events: (await tx.matchEvent.findMany({ where })).map(({ text }) => text),
    };
  });
}

/** A database that is not up to date shows no rows, since Prisma can read only today's tables. */
export function visitServer<T>(server: Server, use: (visit: Visit) => Promise<T>): Promise<T> {
  return withClient(server, async (client) => {
    const upToDate = (await migrationStatus(client, server)).pending.length === 0;
    const db = new PostgresDatabase(server);
    const repair = 'SELECT action, outcome FROM "Repair" WHERE "tableId" = $1';
    return use({
      name: server.name,
      upToDate,
      botIsRunning: () => anyBotIsRunning(client),
      openMatches: () => (upToDate ? openMatches(db) : []),
      pastOf: (matchId) => pastOf(db, matchId),
      pack: (hash) => (hash === null ? null : packByHash(db, hash)),
      userRecords: () => (upToDate ? userRecords(db) : []),
      repairOf: async (matchId) => (await client.query<Repair>(repair, [matchId])).rows[0],
      async askForRepair(matchId, action) {
        const asked = { matchId, action, outcome: null };
        await db.write((tx) => tx.repair.upsert({ where: { matchId }, create: asked, update: asked }));
      },
    }).finally(() => db.close());
  });
}
