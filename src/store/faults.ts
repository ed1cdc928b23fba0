import type { Loss } from './live-file.ts';
import { messageOf, StoreProblem } from './problem.ts';

/** What is wrong with the database as a whole, and not with one query. */
export type Fault = Loss | 'damaged' | 'full' | 'unwritable' | 'locked';

/** A write was refused, because the next start would not have found it. */
export class DatabaseLost extends StoreProblem {}

/** Prisma wraps SQLite's errors in several ways, and keeps only their words in all of them. */
const WORDS = [
  ['damaged', /disk image is malformed|file is not a database/],
  ['full', /database or disk is full/],
  ['unwritable', /disk I\/O error|readonly database/],
  ['locked', /database is locked|Operation has timed out/],
] as const;

export function faultBehind(error: unknown): Fault | undefined {
  return WORDS.find(([, words]) => words.test(messageOf(error)))?.[0];
}
