import { existsSync } from 'node:fs';
import { counted, type Game } from '../engine/index.ts';
import { isDamaged } from '../matches/index.ts';
import { isPostgres } from '../store/address.ts';
import { openDatabase, visitDatabase } from '../store/open.ts';
import { copyToServer, serverAt } from '../store/postgres/index.ts';
import { openGames } from './games.ts';
import { UsageProblem } from './problem.ts';
import { progress } from './progress.ts';

/** Copies a SQLite database into an empty PostgreSQL one, and says what the operator now has. */
export async function copyDatabase(from: string, to: string, games: readonly Game[]): Promise<string> {
  if (isPostgres(from))
    throw new UsageProblem(
      'DATABASE_URL must name the SQLite file to copy. Change it once the copy is made.',
    );
  if (!existsSync(from)) throw new UsageProblem(`There is no database at ${from}. Check DATABASE_URL.`);
  const server = serverAt(to);
  // Its lock keeps the bot from making a move that the copy would miss.
  const source = await openDatabase(from, Date.now(), progress('Upgrading the database'));
  const show = progress('Copying');
  const rows = await copyToServer(from, server, show).finally(() => source.close());
  show(1);
  const open = await visitDatabase(to, 'read', (visit) => openGames(visit, games));
  const damaged = open.filter(({ condition }) => isDamaged(condition)).length;
  return [
    `Copied ${counted(rows, 'row')} to ${server.name}, and read each back. It has ${counted(open.length, 'open game')}.`,
    ...(damaged > 0 ? [`${damaged} of them will not load: see \`deadletter games\`.`] : []),
    `Set DATABASE_URL to that address and start the bot. ${from} is kept: delete it and its backups when you no longer need them.`,
  ].join('\n');
}
