import type { Loss } from './sqlite/live-file.ts';
import { messageOf, StoreProblem } from './problem.ts';

/** What is wrong with the database as a whole, and not with one query. */
export type Fault = Loss | 'damaged' | 'full' | 'unwritable' | 'locked' | 'unreachable';

/** A write was refused, because the next start would not have found it. */
export class DatabaseLost extends StoreProblem {}

/**
 * The connection to a database server failed, so a write that was under way may or may not have been made.
 * It says nothing against the job or the match that met it.
 */
export class Unreachable extends StoreProblem {
  constructor(cause: unknown) {
    super(`PostgreSQL is out of reach (${messageOf(cause).trim()}).`);
  }
}
