import type { Caller } from '../matches/index.ts';

export type Seen = 'seen' | 'hidden' | 'deleted';

/** A caller, and which of their server's channels they can see at this moment. */
export interface Visitor {
  readonly caller: Caller;
  readonly sees: (channelId: string) => Promise<Seen>;
}
