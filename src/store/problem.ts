/** Something about the database that the operator can mend. The message is one line that says how. */
export class StoreProblem extends Error {}

export const RESTORE =
  'Check DATABASE_URL, or restore a copy from the backups folder beside it with `deadletter restore FILE`.';

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
