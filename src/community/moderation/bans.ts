import { createHash } from 'node:crypto';
import { message, Refusal } from '../../language/index.ts';
import { tidyName, type Caller } from '../../matches/index.ts';
import { deleteEntries } from '../../store/daily-attempts.ts';
import type { Database } from '../../store/database.ts';
import { hasBan, setBan, type BanRow } from '../../store/moderation.ts';
import { dequeue } from '../../store/queue.ts';
import { save, type Effect } from '../effects.ts';
import { inQueueTurn } from '../finding/queue.ts';
import type { Reaction } from '../follower.ts';
import type { Services } from '../services.ts';
import { requireModerator } from '../settings/rights.ts';
import { logged } from './log.ts';

export interface Subject {
  readonly userId: string;
  readonly name: string;
}

/** A ban holds no id, so that it can outlast "delete my data", which would otherwise lift it. */
function banOf(guildId: string, userId: string): BanRow {
  return { guildId, mark: createHash('sha256').update(`banned ${guildId} ${userId}`).digest('base64') };
}

export function isBanned(db: Database, guildId: string, userId: string): Promise<boolean> {
  return hasBan(db, banOf(guildId, userId));
}

export async function requireNotBanned(db: Database, guildId: string, userId: string): Promise<void> {
  if (await isBanned(db, guildId, userId)) throw new Refusal(message('banned'));
}

/** Whoever arranges a game leaves the banned out beforehand, since a refusal would stop it for everyone. */
export const keepBannedOut: Reaction = async ({ db }, { guildId, joined, match, before }) => {
  if (before || match.arranged === undefined)
    for (const userId of joined) await requireNotBanned(db, guildId, userId);
  return [];
};

/** Says whether that changed anything. Their running games go on. */
export async function changeBan(
  services: Services,
  caller: Caller,
  subject: Subject,
  banned: boolean,
): Promise<boolean> {
  const guildId = await requireModerator(services, caller);
  const { userId } = subject;
  if (banned && userId === caller.userId) throw new Refusal(message('ban-yourself'));
  // In the queue's turn, so that they cannot slip into it meanwhile.
  return inQueueTurn(services, guildId, async () => {
    if ((await isBanned(services.db, guildId, userId)) === banned) return false;
    const keptOut: Effect[] = [
      { write: (tx) => dequeue(tx, { guildId, userId }) },
      { write: (tx) => deleteEntries(tx, guildId, userId) },
      { lane: 'bans', task: { kind: 'unseat', userId } },
    ];
    await save(services, guildId, [
      { write: (tx) => setBan(tx, banOf(guildId, userId), banned) },
      logged(services, caller, banned ? 'ban' : 'unban', {
        subjectId: userId,
        subjectName: tidyName(subject.name),
      }),
      ...(banned ? keptOut : []),
    ]);
    return true;
  });
}
