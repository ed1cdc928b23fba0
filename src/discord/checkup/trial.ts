import { DiscordAPIError, RESTJSONErrorCodes as Code } from 'discord.js';
import { listOf } from '../../engine/index.ts';
import { t } from '../../language/index.ts';
import { areDmsClosed, failedWith } from '../errors.ts';
import type { Need } from '../permissions.ts';
import type { Finding } from './finding.ts';

/** Discord took the request, and did not do what the bot counts on. The message is a sentence. */
export class Shortfall extends Error {}

interface Step {
  readonly name: string;
  /** What to report if it passes. */
  readonly passed: string;
  /** The permissions that this step is the first to use. Discord's refusal names none. */
  readonly needs?: readonly Need[];
}

export function adviceFor(needs: readonly Need[]): string {
  return `Give the bot ${listOf(needs.map((need) => t(`permission.${need}`)))} in this channel's permissions.`;
}

function faultOf(error: unknown, { needs }: Step): string {
  if (error instanceof Shortfall) return error.message;
  if (!(error instanceof DiscordAPIError))
    return `it failed (${error instanceof Error ? (error.message.split('\n')[0] ?? '') : 'no answer'}). Try again.`;
  const refused = `Discord refused (${error.code}: ${error.message.split('\n')[0] ?? ''}).`;
  if (areDmsClosed(error))
    return `${refused} The owner must share a server with the bot, and allow DMs from it.`;
  return needs && failedWith(error, Code.MissingAccess, Code.MissingPermissions)
    ? `${refused} ${adviceFor(needs)}`
    : refused;
}

/** Steps taken for real, with what each found and what each left behind. */
export class Trial {
  readonly #found: Finding[] = [];
  readonly #leftovers = new Map<string, () => Promise<unknown>>();

  /** Gives what `work` gave, or nothing if it failed. */
  async step<T>(step: Step, work: () => Promise<T>): Promise<T | undefined> {
    try {
      const result = await work();
      this.#found.push({ level: 'ok', text: `${step.name}: ${step.passed}` });
      return result;
    } catch (error) {
      this.#found.push({ level: 'fail', text: `${step.name}: ${faultOf(error, step)}` });
      return undefined;
    }
  }

  note(text: string): void {
    this.#found.push({ level: 'note', text });
  }

  leave(what: string, remove: () => Promise<unknown>): void {
    this.#leftovers.set(what, remove);
  }

  /** Removes what the steps made, newest first, and gives all that was found. */
  async finish(): Promise<Finding[]> {
    const left: string[] = [];
    for (const [what, remove] of [...this.#leftovers].reverse()) {
      await remove().catch((error: unknown) => {
        if (!failedWith(error, Code.UnknownMessage, Code.UnknownChannel)) left.push(what);
      });
    }
    if (left.length > 0) this.note(`Clean-up: the bot could not delete ${listOf(left)}.`);
    else if (this.#leftovers.size > 0)
      this.#found.push({ level: 'ok', text: 'Clean-up: deleted all that it made.' });
    return this.#found;
  }
}
