import { message, Refusal } from '../../language/index.ts';
import { tidyName, type Caller } from '../../matches/index.ts';
import { attemptOf, entryOf, keepEntry, type AttemptId } from '../../store/daily-attempts.ts';
import { save } from '../effects.ts';
import { requireNotBanned } from '../moderation/bans.ts';
import type { TaskRun } from '../run-task.ts';
import type { Services } from '../services.ts';
import type { TaskOf } from '../tasks.ts';
import { inTurnOf } from './attempts.ts';
import type { Day, DayTitle } from './calendar.ts';
import { chosenDay } from './days.ts';
import { recordOf } from './records.ts';

/** A result to show others. It holds nothing of how the game went, so it can spoil nothing. */
export interface DailyShare {
  readonly kind: 'daily-share';
  readonly title: DayTitle;
  /** As written. */
  readonly name: string;
  readonly score: number;
  readonly par: number;
  readonly streak: number;
}

async function shareOf(services: Services, id: AttemptId, name: string): Promise<DailyShare | undefined> {
  const [chosen, attempt] = [await chosenDay(services, id.day), await attemptOf(services.db, id)];
  if (!chosen || typeof attempt?.score !== 'number') return undefined;
  const { streak } = await recordOf(services, id.userId);
  return { kind: 'daily-share', title: chosen.title, name, score: attempt.score, par: chosen.par, streak };
}

/** In a server it is posted, once, and joins that server's board. Elsewhere it is given back, to be copied. */
export function share(services: Services, caller: Caller, day: Day): Promise<'posted' | DailyShare> {
  const { userId, guildId, channelId } = caller;
  const name = tidyName(caller.name);
  return inTurnOf(services, userId, async () => {
    const result = await shareOf(services, { userId, day }, name);
    if (!result) throw new Refusal(message('daily-nothing-to-share'));
    if (guildId === null) return result;
    await requireNotBanned(services.db, guildId, userId);
    const entry = { guildId, day, userId };
    if ((await entryOf(services.db, entry))?.shared) throw new Refusal(message('daily-shared-already'));
    await save(services, guildId, [
      { write: (tx) => keepEntry(tx, { ...entry, name, shared: true }) },
      { lane: `daily:${channelId}`, task: { kind: 'daily-share', channelId, day, userId } },
    ]);
    return 'posted';
  });
}

/** Nothing is posted for someone who has deleted their data meanwhile. */
export async function postShare(
  { services, guildId, key }: TaskRun,
  { channelId, day, userId }: TaskOf<'daily-share'>,
): Promise<void> {
  const entry = await entryOf(services.db, { guildId, day, userId });
  const notice = entry && (await shareOf(services, entry, entry.name));
  if (notice) await services.publisher.post(channelId, notice, { key, silent: true });
}
