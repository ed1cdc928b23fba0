import type { Match } from '../model/match.ts';

/** What happened cannot lie ahead. After the clock has gone back, each wait that seems to starts again from now. */
export function rewindMatch(match: Match, now: number): void {
  const rewind = <Key extends string>(
    holder: Record<NoInfer<Key>, number | null> | null,
    ...keys: Key[]
  ): void => {
    for (const key of keys) if (holder && (holder[key] ?? now) > now) holder[key] = now;
  };
  for (const participant of match.participants) {
    rewind(participant, 'silentSince');
    rewind(participant.wait, 'since', 'lastCall');
  }
  for (const pause of match.pastPauses) rewind(pause, 'from', 'until');
  for (const vote of match.votes) rewind(vote, 'since');
  rewind(match, 'nudgedAt');
  rewind(match.pause, 'since');
  rewind(match.play?.latest ?? null, 'at');
  rewind(match.lobbyClock, 'active', 'hostActive', 'warned');
  const { readyCheck } = match;
  if (readyCheck?.fillAt) readyCheck.fillAt -= Math.max(0, readyCheck.since - now);
  rewind(readyCheck ?? null, 'since');
  match.offeredAt = match.offeredAt.map((time) => Math.min(time, now));
}
