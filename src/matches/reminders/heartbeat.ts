import { ringAlarms } from '../../store/tasks.ts';
import type { Outbox } from '../outbox/outbox.ts';
import type { Services } from '../services.ts';
import { sendDueReminders } from './reminders.ts';

/** The work to do every second or so. No game has a timer of its own. */
export async function heartbeat(services: Services, outbox: Outbox, online: boolean): Promise<void> {
  // The outbox goes on through any trouble, since a retry is how some are found to be over.
  const playable = await services.uptime.beat(online).finally(() => online && outbox.runDue());
  if (!playable) return;
  await sendDueReminders(services);
  for (const lane of await ringAlarms(services.db, services.shards, services.now())) void outbox.run(lane);
}
