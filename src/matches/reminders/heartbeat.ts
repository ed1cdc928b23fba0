import { markUptime } from '../../store/uptime.ts';
import { MINUTE } from '../../users/calendar.ts';
import type { Services } from '../services.ts';
import type { Outbox } from '../outbox/outbox.ts';
import { sendDueReminders } from './reminders.ts';

/** Returns the work to do every second or so. No game has a timer of its own. */
export function heartbeat(services: Services, outbox: Outbox): (online: boolean) => Promise<void> {
  let marked: number | undefined;
  return async (online) => {
    if (!online) {
      marked = undefined;
      return;
    }
    await outbox.runDue();
    const now = services.now();
    // The downtime goes on record before any deadline is judged.
    if (marked === undefined || now - marked >= MINUTE) {
      const stretch = marked === undefined ? 'new' : 'same';
      // If this cannot be saved then nor can a move, so the time counts as downtime.
      marked = undefined;
      await markUptime(services.db, now, stretch);
      marked = now;
    }
    await sendDueReminders(services);
  };
}
