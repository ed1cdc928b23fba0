import { LRUCache } from 'lru-cache';

const MINUTE = 60_000;
const USERS_TRACKED = 20_000;

/** Counts a user's interactions in each minute. Returns how many seconds they must wait, or 0. */
export function rateLimiter(perMinute: number, now: () => number): (userId: string) => number {
  const windows = new LRUCache<string, { until: number; used: number }>({ max: USERS_TRACKED });
  return (userId) => {
    if (perMinute === 0) return 0;
    const last = windows.get(userId);
    // A window that has more than a minute to run began before the clock was set back.
    const window =
      last && last.until > now() && last.until <= now() + MINUTE ? last : { until: now() + MINUTE, used: 0 };
    window.used += 1;
    windows.set(userId, window);
    return window.used > perMinute ? Math.ceil((window.until - now()) / 1000) : 0;
  };
}
