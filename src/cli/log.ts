import { pino, type DestinationStream, type Logger } from 'pino';

/** Bot tokens, interaction tokens and seeds are all long unbroken runs. */
const SECRET = /[\w-]{20,}\.[\w-]{4,}\.[\w-]{20,}|[\w-]{48,}/g;

/**
 * Keeps only what says where and why. The rest of an error is dangerous: discord.js attaches the request,
 * with its token and any secret card, and Prisma quotes the row that it was writing before its last line.
 */
function errorSummary(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const lines = error.message.trim().split('\n');
  const message = error.name.startsWith('Prisma') ? (lines.at(-1) ?? '') : lines.join(' ');
  return {
    type: error.name,
    message: message.replace(SECRET, '[hidden]').slice(0, 300),
    code: 'code' in error ? error.code : undefined,
    at: error.stack?.split('\n').flatMap((line) => /^ {4}at (.*)/.exec(line)?.[1] ?? []),
  };
}

export function createLog(level: string, destination?: DestinationStream): Logger {
  const options = {
    level,
    base: null,
    timestamp: pino.stdTimeFunctions.isoTime,
    serializers: { err: errorSummary },
  };
  // A full disk must not turn a line of log into a crash.
  return pino(
    options,
    destination ?? pino.destination({ sync: true, maxLength: 2 ** 20 }).on('error', () => undefined),
  );
}
