import { setTimeout as sleep } from 'node:timers/promises';
import {
  SimpleShardingStrategy,
  WebSocketShardStatus,
  type SessionInfo,
  type WebSocketOptions,
} from 'discord.js';
import { gapAfter, type Waits } from './waits.ts';

/** After this many failures in a row the session is given up, and the shard starts anew at the main address. */
const RESUME_TRIES = 3;

const HANDSHAKE_POLL = 50;

interface Rules {
  readonly waits: Waits;
  /** Asked before each new session but a shard's first. It never throws. */
  readonly mayIdentify: () => Promise<boolean>;
  readonly onDown: (shard: number) => void;
}

interface Shard {
  /** Since it was last steady. A session that is made and lost at once still spends one of the day's. */
  tries: number;
  /** Since it was last up. */
  readonly failures: number;
  upSince?: number;
}

function afterDrop(last: Shard | undefined, { steady }: Waits): Shard {
  if (!last) return { tries: 0, failures: 0 };
  if (last.upSince === undefined) return { tries: last.tries, failures: last.failures + 1 };
  return { tries: performance.now() - last.upSince >= steady ? 0 : last.tries, failures: 0 };
}

/**
 * Left alone, discord.js reconnects twice a second for ever, to the same address, and sometimes after it has been
 * destroyed. It does wait for its session store before each try, so that is where tries are spaced out and stopped.
 */
export class Reconnection {
  readonly #rules: Rules;
  readonly #shards = new Map<number, Shard>();
  readonly #stopping = new AbortController();
  #strategy: SimpleShardingStrategy | undefined;

  constructor(rules: Rules) {
    this.#rules = rules;
  }

  readonly buildStrategy: WebSocketOptions['buildStrategy'] = (manager) => {
    const { options } = manager;
    const stored = options.retrieveSessionInfo.bind(options);
    options.retrieveSessionInfo = async (shard) => {
      // The store is also read for every event and heartbeat. A destroyed shard has no status.
      const status = (await manager.fetchStatus()).get(shard) ?? WebSocketShardStatus.Idle;
      if (status === WebSocketShardStatus.Idle)
        await options.updateSessionInfo(shard, await this.#nextTry(shard, await stored(shard)));
      return stored(shard);
    };
    return (this.#strategy = new SimpleShardingStrategy(manager));
  };

  noteUp(id: number): void {
    const shard = this.#shards.get(id);
    if (shard) shard.upSince ??= performance.now();
  }

  /** Resolves when no shard is in mid-handshake. discord.js leaves such a socket to throw where nothing can catch it. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    while (
      (await this.#strategy?.fetchStatus())?.some((status) => status === WebSocketShardStatus.Connecting)
    )
      await sleep(HANDSHAKE_POLL, undefined, { ref: false });
  }

  /** Resolves when the shard may try, with the session that it is to resume. Once stopped, it never does. */
  async #nextTry(id: number, session: SessionInfo | null): Promise<SessionInfo | null> {
    const { waits, mayIdentify, onDown } = this.#rules;
    const { signal } = this.#stopping;
    const last = this.#shards.get(id);
    const shard = afterDrop(last, waits);
    this.#shards.set(id, shard);
    onDown(id);
    if (!last) return null;
    const resumable = shard.failures < RESUME_TRIES ? session : null;
    // Resuming is free, and a session does not keep, so it gets only the short gaps.
    const longest = resumable ? RESUME_TRIES - 1 : Infinity;
    try {
      do await sleep(gapAfter(waits, Math.min(shard.tries++, longest)), undefined, { signal });
      while (!resumable && !(await mayIdentify()));
      signal.throwIfAborted();
      return resumable;
    } catch {
      return new Promise<never>(() => undefined);
    }
  }
}
