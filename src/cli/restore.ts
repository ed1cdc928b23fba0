import { counted, type Game } from '../engine/index.ts';
import { isDamaged } from '../matches/index.ts';
import { restore } from '../store/sqlite/restore.ts';
import { visitDatabase } from '../store/open.ts';
import { openGames } from './games.ts';

/** Restores a backup, and says what the operator now has. */
export async function restoreBackup(
  backup: string,
  database: string,
  games: readonly Game[],
): Promise<string> {
  const kept = await restore(backup, database, Date.now());
  const open = await visitDatabase(database, 'read', (visit) => openGames(visit, games));
  const damaged = open.filter(({ condition }) => isDamaged(condition)).length;
  return [
    `Restored ${database} from ${backup}, with ${counted(open.length, 'open game')}.`,
    ...(damaged > 0
      ? [`${damaged} of them will not load: see \`deadletter games\`, or try an older backup.`]
      : []),
    ...(kept === undefined ? [] : [`The database that it replaces is kept as ${kept}.`]),
    'Start the bot. Moves made since the backup are gone, so ask the players to look at /play.',
  ].join('\n');
}
