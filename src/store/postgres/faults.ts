import { z } from 'zod';
import type { Fault } from '../faults.ts';
import { messageOf } from '../problem.ts';

/** A failure of the socket has only the adapter's name for it. */
const adapterCode = z
  .object({ cause: z.object({ originalCode: z.string().optional(), kind: z.string() }) })
  .transform(({ cause }) => cause.originalCode ?? cause.kind);

/** Prisma hands on PostgreSQL's code in one of these. */
const coded = z.union([
  adapterCode,
  z
    .object({ meta: z.object({ driverAdapterError: adapterCode }) })
    .transform(({ meta }) => meta.driverAdapterError),
  z.object({ code: z.string() }).transform(({ code }) => code),
]);

const codeOf = (error: unknown): string => coded.safeParse(error).data ?? '';

/** The transaction was rolled back so that another could go first. */
export function isConflict(error: unknown): boolean {
  return /^(40001|40P01|P2034)$/.test(codeOf(error));
}

/** By PostgreSQL's codes, Node's, Prisma's and its adapter's. */
const CODES = [
  ['full', /^53100$/],
  ['unwritable', /^(25006|58030)$/],
  ['unreachable', /^(08...|57P0.|25P03|53300|E(?!RR_)[A-Z_]+|P10(01|08|17))$/],
  ['unreachable', /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/],
] as const;

/** The driver gives these no code. */
const LOST_CONNECTION =
  /Connection terminated|is not queryable|timeout exceeded when trying to connect|Query read timeout/;

export function faultBehind(error: unknown): Fault | undefined {
  if (LOST_CONNECTION.test(messageOf(error))) return 'unreachable';
  return CODES.find(([, codes]) => codes.test(codeOf(error)))?.[0];
}
