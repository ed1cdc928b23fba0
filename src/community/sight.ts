import type { Caller, MatchSummary } from '../matches/index.ts';

export type Seen = 'seen' | 'hidden' | 'deleted';

/** A caller, and which of their server's channels they can see at this moment. */
export interface Visitor {
  readonly caller: Caller;
  readonly sees: (channelId: string) => Promise<Seen>;
}

/** A game whose channel was deleted is shown, as someone must be able to end or move it. */
export async function isShownTo(
  { caller, sees }: Visitor,
  { players, channelId }: MatchSummary,
): Promise<boolean> {
  return players.some(({ userId }) => userId === caller.userId) || (await sees(channelId)) !== 'hidden';
}
