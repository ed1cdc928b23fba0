import { seedFrom } from '../../engine/dice.ts';
import { message, Refusal } from '../../language/index.ts';
import {
  DAY,
  tidyName,
  type Caller,
  type Consequences,
  type MatchHandle,
  type PrivateId,
  type PrivateOpening,
  type PrivateResult,
} from '../../matches/index.ts';
import {
  addAttempt,
  attemptOf,
  attemptsOf,
  deleteAttempts,
  hasMark,
  keepEntry,
  scoreAttempt,
} from '../../store/daily-attempts.ts';
import type { Connection } from '../../store/database.ts';
import { keepServer } from '../../store/servers.ts';
import { isBanned } from '../moderation/bans.ts';
import type { Services } from '../services.ts';
import { closeOf, dayAt, DAYS_KEPT, oldestOpen, type Day } from './calendar.ts';
import type { ChosenDay } from './days.ts';
import { secretOf } from './secret.ts';

const UNSCORED = ' unscored';

const scoredId = (day: Day): PrivateId => ({ purpose: 'daily', key: day });

/** Which day a daily challenge's match is of. */
export function readKey(key: string): { readonly day: Day; readonly scored: boolean } {
  return { day: key.replace(UNSCORED, ''), scored: !key.endsWith(UNSCORED) };
}

function openingOf({ deal }: ChosenDay): Omit<PrivateOpening, keyof PrivateId> {
  const { rivals, ...rest } = deal;
  return { ...rest, level: rivals, streams: true, keepFor: (DAYS_KEPT + 1) * DAY };
}

async function markOf(services: Services, day: Day, userId: string): Promise<string> {
  return seedFrom(await secretOf(services), `attempt ${day} ${userId}`);
}

export function inTurnOf<T>({ inTurn }: Services, userId: string, work: () => Promise<T>): Promise<T> {
  return inTurn(`daily:${userId}`, work);
}

export function scoredMatch(
  { matches }: Services,
  caller: Caller,
  day: Day,
): Promise<MatchHandle | undefined> {
  return matches.findPrivate(caller, scoredId(day));
}

/** Begins the caller's one scored attempt or goes back to it. Playing it in a server puts it on that board. */
export async function openAttempt(
  services: Services,
  caller: Caller,
  chosen: ChosenDay,
): Promise<MatchHandle> {
  const { db, matches, now } = services;
  const { userId, guildId } = caller;
  const { day, closes } = chosen.title;
  const listed = guildId !== null && !(await isBanned(db, guildId, userId));
  const enter = async (tx: Connection): Promise<void> => {
    if (!listed) return;
    await keepServer(tx, guildId);
    await keepEntry(tx, { guildId, day, userId, name: tidyName(caller.name) });
  };
  return inTurnOf(services, userId, async () => {
    if (await attemptOf(db, { userId, day })) {
      const match = await scoredMatch(services, caller, day);
      if (!match) throw new Refusal(message('daily-attempt-gone'));
      if (match.summary.status === 'running' && now() < closes) await db.write(enter);
      return match;
    }
    if (day !== dayAt(now())) throw new Refusal(message('daily-over'));
    if (await hasMark(db, await markOf(services, day, userId)))
      throw new Refusal(message('daily-attempt-spent', { next: { moment: closes } }));
    return matches.openPrivate(caller, {
      ...scoredId(day),
      ...openingOf(chosen),
      hints: false,
      sealedUntil: closes,
      async also(tx) {
        await addAttempt(tx, { userId, day, game: chosen.deal.game.id });
        await enter(tx);
      },
    });
  });
}

/** Any number of times, once the day has closed. */
export async function openUnscored(
  services: Services,
  caller: Caller,
  chosen: ChosenDay,
): Promise<MatchHandle> {
  const { matches, now } = services;
  const { day, closes } = chosen.title;
  if (now() < closes) throw new Refusal(message('private-sealed', { when: { moment: closes } }));
  const id: PrivateId = { purpose: 'daily', key: day + UNSCORED };
  const afresh = (await matches.findPrivate(caller, id))?.summary.status === 'finished';
  return matches.openPrivate(caller, { ...id, ...openingOf(chosen), afresh });
}

/** Stores a score with the move that earns it. */
export function scoring(
  { now }: Services,
  { id, userId, won, score = 0 }: PrivateResult,
): Consequences | undefined {
  const { day, scored } = readKey(id.key);
  if (id.purpose !== 'daily' || !scored || now() >= closeOf(day)) return undefined;
  return { step: (tx) => scoreAttempt(tx, { userId, day }, { score, won }), lanes: [] };
}

/** An attempt at a day that is still open leaves a mark, so that deleting it buys no other. */
export function forgetAttempts(services: Services, userId: string): Promise<void> {
  const { db, now } = services;
  return inTurnOf(services, userId, async () => {
    const open = (await attemptsOf(db, userId)).filter(({ day }) => day >= oldestOpen(now()));
    const marks = open.map(async ({ day }) => ({ day, mark: await markOf(services, day, userId) }));
    await deleteAttempts(db, userId, await Promise.all(marks));
  });
}
