import type { Fault } from '../faults.ts';
import { messageOf } from '../problem.ts';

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
