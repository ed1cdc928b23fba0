import type { Logger } from 'pino';
import { word, type Message } from '../language/index.ts';

export const TROUBLE_KINDS = [
  'database',
  'disk',
  'backup',
  'gateway',
  'rest',
  'damaged-game',
  'clock',
] as const;
export type TroubleKind = (typeof TROUBLE_KINDS)[number];

/** While one of these lasts, a move could not be both saved and announced. */
const STOPS_PLAY: readonly TroubleKind[] = ['database', 'disk', 'gateway', 'rest'];

export interface Trouble {
  readonly kind: TroubleKind;
  /** Tells apart several of one kind, such as shards or games. */
  readonly key: string;
  /** For the operator: what is wrong, and what to do. `/healthz` shows it, so it holds no secret. */
  readonly detail: Message;
}

/** What is wrong with the bot at this moment. Each part raises and clears its own kinds, as often as it likes. */
export class Troubles {
  readonly #raised = new Map<string, Trouble>();
  readonly #log: Logger;

  constructor(log: Logger) {
    this.#log = log;
  }

  raise(kind: TroubleKind, detail: Message, key = ''): void {
    const id = `${kind}:${key}`;
    if (!this.#raised.has(id)) this.#log.error({ trouble: kind, key: key || undefined }, word(detail));
    this.#raised.set(id, { kind, key, detail });
  }

  clear(kind: TroubleKind, key = ''): void {
    if (this.#raised.delete(`${kind}:${key}`))
      this.#log.info({ trouble: kind, key: key || undefined }, 'The trouble has cleared');
  }

  /** Oldest first. */
  get all(): Trouble[] {
    return [...this.#raised.values()];
  }

  /** Those that keep people from playing. */
  get stoppingPlay(): Trouble[] {
    return this.all.filter(({ kind }) => STOPS_PLAY.includes(kind));
  }
}
