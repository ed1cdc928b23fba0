import { openMatchesAfter, setWake } from '../../store/matches.ts';
import { HOUR } from '../../users/calendar.ts';
import { reportDamage } from '../model/load.ts';
import type { Services } from '../services.ts';
import { conditionOf, isDamaged } from './condition.ts';
import { storedPack } from '../model/pinning.ts';

const MATCHES_PER_STEP = 10;

/**
 * Returns a step to take every second or so. Together they load each open match after a start and then hourly,
 * so that the operator hears of damage before its players come back.
 */
export function inspection(services: Services): () => Promise<void> {
  const { db, games, now, troubles, versions } = services;
  let after = '';
  let finished = -Infinity;
  return async () => {
    if (Math.abs(now() - finished) < HOUR) return;
    const rows = await openMatchesAfter(db, after, MATCHES_PER_STEP).catch((error: unknown) => {
      finished = now();
      throw error;
    });
    for (const row of rows.filter(({ id, version }) => (versions.get(id) ?? 0) <= version)) {
      if (isDamaged(conditionOf(row, games, await storedPack(services, row)))) reportDamage(services, row.id);
      else troubles.clear('damaged-game', row.id);
      // An alarm whose time is unreadable would never ring. Ringing sets it afresh.
      if (Number.isNaN(row.wakeAt?.getTime())) await setWake(db, [row.id], now());
    }
    after = rows[MATCHES_PER_STEP - 1]?.id ?? '';
    if (after === '') finished = now();
  };
}
