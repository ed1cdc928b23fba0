import type { Troubles } from '../../health/troubles.ts';
import { message } from '../../language/index.ts';
import type { Waits } from './waits.ts';

/** Knows which shards are down, and speaks up when one stays down. */
export class ShardWatch {
  readonly #troubles: Troubles;
  readonly #waits: Waits;
  readonly #giveUp: (shard: number) => void;
  readonly #up = new Set<number>();
  readonly #down = new Map<number, NodeJS.Timeout[]>();

  constructor(troubles: Troubles, waits: Waits, giveUp: (shard: number) => void) {
    this.#troubles = troubles;
    this.#waits = waits;
    this.#giveUp = giveUp;
  }

  get anyUp(): boolean {
    return this.#up.size > 0;
  }

  get allUp(): boolean {
    return this.anyUp && this.#down.size === 0;
  }

  markUp(shard: number): void {
    this.#down.get(shard)?.forEach(clearTimeout);
    this.#down.delete(shard);
    this.#up.add(shard);
    this.#troubles.clear('gateway', String(shard));
  }

  markDown(shard: number): void {
    if (this.#down.has(shard)) return;
    const raise = (): void =>
      this.#troubles.raise('gateway', message('trouble-shard', { shard: String(shard) }), String(shard));
    const timers = [setTimeout(() => this.#giveUp(shard), this.#waits.offline)];
    // At a start, shards wait their turns.
    if (this.#up.delete(shard)) timers.push(setTimeout(raise, this.#waits.grace));
    this.#down.set(shard, timers);
  }

  stop(): void {
    for (const timers of this.#down.values()) timers.forEach(clearTimeout);
  }
}
