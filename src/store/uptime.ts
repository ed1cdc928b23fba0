import type { Database } from './database.ts';

/** Notes that the bot is up at this moment: in a new stretch, or still in the last. */
export function markUptime(db: Database, now: number, stretch: 'new' | 'same'): Promise<void> {
  const until = new Date(now);
  return db.write(async (tx) => {
    const last = stretch === 'same' && (await tx.uptime.findFirst({ orderBy: { id: 'desc' } }));
    if (last) await tx.uptime.update({ where: { id: last.id }, data: { until } });
    else await tx.uptime.create({ data: { from: until, until } });
  });
}

/** The gaps between the latest stretches. */
export async function outages(db: Database, take: number): Promise<{ from: number; until: number }[]> {
  const stretches = await db.read((tx) => tx.uptime.findMany({ orderBy: { id: 'desc' }, take: take + 1 }));
  return stretches.flatMap((later, index) => {
    const earlier = stretches[index + 1];
    return earlier ? [{ from: earlier.until.getTime(), until: later.from.getTime() }] : [];
  });
}
