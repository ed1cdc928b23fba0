import type { Text } from '../../language/index.ts';
import { tidyName, type Caller } from '../../matches/index.ts';
import { actsIn, addAct, type ActRow, type Deed } from '../../store/moderation.ts';
import type { Effect } from '../effects.ts';
import type { Services } from '../services.ts';
import { requireModerator, requireServer } from '../settings/rights.ts';
import type { Visitor } from '../sight.ts';

export const ACTS_PER_PAGE = 5;

export interface Act extends Omit<ActRow, 'guildId' | 'game' | 'channelId'> {
  /** Missing if it was about no game, or the reader cannot see that game's channel. */
  readonly game?: { readonly name: Text; readonly channelId: string };
}

export interface LogPage {
  readonly page: number;
  readonly acts: readonly Act[];
  readonly more: boolean;
}

/** For what a moderator does to a server. A match logs what is done to it. */
export function logged(
  { now }: Services,
  caller: Caller,
  deed: Deed,
  subject?: Pick<ActRow, 'subjectId' | 'subjectName'>,
): Effect {
  const by = { moderatorId: caller.userId, moderatorName: tidyName(caller.name) };
  const act = { guildId: requireServer(caller), at: new Date(now()), deed, ...by, ...subject };
  return { write: (tx) => addAct(tx, act) };
}

async function actFor(
  { games }: Services,
  { sees }: Visitor,
  { game, channelId, ...act }: ActRow,
): Promise<Act> {
  if (!game || !channelId) return act;
  if ((await sees(channelId)) === 'hidden') return { ...act, subjectId: undefined, subjectName: undefined };
  return { ...act, game: { name: games.find(({ id }) => id === game)?.name ?? game, channelId } };
}

export async function logPage(services: Services, visitor: Visitor, page: number): Promise<LogPage> {
  const guildId = await requireModerator(services, visitor.caller);
  const rows = await actsIn(services.db, guildId, { skip: page * ACTS_PER_PAGE, take: ACTS_PER_PAGE + 1 });
  const acts = await Promise.all(rows.slice(0, ACTS_PER_PAGE).map((row) => actFor(services, visitor, row)));
  return { page, acts, more: rows.length > ACTS_PER_PAGE };
}
