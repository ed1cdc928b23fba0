import { DAY } from '../matches/index.ts';
import { rewindQueues } from '../store/queue.ts';
import { bringAlarmsForward } from '../store/tasks.ts';
import { nextDailyPost } from './daily/boards.ts';
import { QUEUE_ALARM } from './finding/parties.ts';
import { alarmOf } from './leagues/change.ts';
import { DAILY_ALARM } from './posts/daily.ts';
import type { Services } from './services.ts';
import { ARCHIVE_AFTER, archiveAlarm } from './threads/upkeep.ts';

/** After the clock has gone back, no alarm waits for the old time. Queues and leagues wake, and set their own again. */
export function rewindAlarms(services: Services): Promise<void> {
  const now = services.now();
  const daily = nextDailyPost(now);
  return services.db.write(async (tx) => {
    await rewindQueues(tx, now);
    await bringAlarmsForward(tx, QUEUE_ALARM, now);
    await bringAlarmsForward(tx, alarmOf(''), now);
    await bringAlarmsForward(tx, archiveAlarm(''), now + ARCHIVE_AFTER);
    // If it is only a day late, the post that it passes over has been made.
    await bringAlarmsForward(tx, DAILY_ALARM, daily, daily + DAY);
  });
}
