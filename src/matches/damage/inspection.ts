import { countMatches, openMatchesAfter, setWake } from '../../store/matches.ts';
import { covers } from '../../store/shards.ts';
import { HOUR } from '../../users/calendar.ts';
import { reportDamage } from '../model/load.ts';
import type { Services } from '../services.ts';
import { conditionOf, isDamaged } from './condition.ts';
import { storedPack } from '../model/pinning.ts';

const MATCHES_PER_STEP = 10;

/** Another process may have ended a game that this one found damaged. */
async function clearClosed({ db, troubles }: Services): Promise<void> {
  for (const { kind, key } of troubles.all)
    if (kind === 'damaged-game' && (await countMatches(db, { ids: [key], open: true })) === 0)
      troubles.clear(kind, key);
}

/**
 * Returns a step to take every second or so. Together they load each open match after a start and then hourly,
 * so that the operator hears of damage before its players come back.
 */
export function inspection(services: Services): () => Promise<void> {
  const { db, shards, games, now, troubles, versions } = services;
  let after = '';
  let finished = -Infinity;
  return async () => {
    if (Math.abs(now() - finished) < HOUR) return;
    const rows = await openMatchesAfter(db, after, MATCHES_PER_STEP).catch((error: unknown) => {
      finished = now();
      throw error;
    });
    for (const row of rows) {
      if (!covers(shards, row.guildId) || (versions.get(row.id) ?? 0) > row.version) continue;
      if (isDamaged(conditionOf(row, games, await storedPack(services, row)))) reportDamage(services, row.id);
      else troubles.clear('damaged-game', row.id);
      // An alarm whose time is unreadable would never ring. Ringing sets it afresh.
      if (Number.isNaN(row.wakeAt?.getTime())) await setWake(db, [row.id], now());
    }
    after = rows[MATCHES_PER_STEP - 1]?.openIn ?? '';
    if (after !== '') return;
    finished = now();
    await clearClosed(services);
  };
}
