import type { BoardView } from '../../matches/index.ts';
import { threadAt } from '../../store/threads.ts';
import type { Reaction } from '../follower.ts';
import type { TaskRun } from '../run-task.ts';
import { settingsOf } from '../settings/record.ts';
import type { TaskOf } from '../tasks.ts';

/** A finished game, as a spectator sees it. */
export interface ResultNotice {
  readonly kind: 'result';
  readonly board: BoardView;
}

export const announceResults: Reaction = (_, { match, happened }, { resultsChannelId }) =>
  happened.has('finished') && resultsChannelId !== null && resultsChannelId !== match.channelId
    ? [{ lane: 'results', task: { kind: 'result', matchId: match.id } }]
    : [];

/** Outside the home channel, a game that is played out of sight is not made known. */
export async function postResult(
  { services, guildId, key }: TaskRun,
  { matchId }: TaskOf<'result'>,
): Promise<void> {
  const { db, matches, publisher } = services;
  const { resultsChannelId, home } = await settingsOf(services, guildId);
  const board = await matches.finalBoard(matchId);
  if (resultsChannelId === null || !board) return;
  const { channelId } = board.match;
  const atHome = home !== null && (await threadAt(db, channelId))?.parentId === home.channelId;
  if (atHome || (await publisher.isAsOpenAs(channelId, resultsChannelId)))
    await publisher.post(resultsChannelId, { kind: 'result', board }, { key, silent: true });
}
