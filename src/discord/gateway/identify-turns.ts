import { setTimeout as sleep } from 'node:timers/promises';
import type { WebSocketOptions } from 'discord.js';
import type { Peers } from '../../matches/index.ts';

/** Discord takes one new session every five seconds from each bucket of shards, whichever processes run them. */
export function identifyInTurn(peers: Peers, gap: number): WebSocketOptions['buildIdentifyThrottler'] {
  return async (manager) => {
    const buckets = (await manager.fetchGatewayInformation()).session_start_limit.max_concurrency;
    return {
      waitForIdentify: (shard) =>
        new Promise((goAhead) => {
          const identify = (): Promise<void> => {
            goAhead();
            return sleep(gap, undefined, { ref: false });
          };
          // With the database out of reach it goes out of turn, and at worst Discord has it try again.
          peers.inTurn(`identify:${shard % buckets}`, identify).catch(() => goAhead());
        }),
    };
  };
}
