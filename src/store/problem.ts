/** Something about the database file that the operator can mend. The message is one line that says how. */
export class StoreProblem extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
