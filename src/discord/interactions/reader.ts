import { inLanguage } from '../../language/index.ts';
import type { Call } from './call.ts';

/** Does `work` in the caller's language. Trouble with the database is left for the work itself to meet and tell. */
export async function asReader<T>(call: Call, work: (call: Call) => Promise<T>): Promise<T> {
  const { matches, caller, appLocale, log } = call;
  const shrug = (error: unknown): undefined => {
    log.warn({ err: error }, "Could not use a reader's language");
  };
  const reader = await matches.reader(caller.userId, appLocale).catch(shrug);
  // Before, for the DMs that the work causes, and after, in case it is what puts them in a game.
  await reader?.remember().catch(shrug);
  const known = { ...call, caller: { ...caller, profile: reader?.profile } };
  const result = await inLanguage(reader?.language ?? appLocale, () => work(known));
  await reader?.remember().catch(shrug);
  return result;
}
