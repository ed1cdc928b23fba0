import { message } from '../../language/index.ts';
import { boardOf, dropBoard, keepBoard } from '../../store/listings.ts';
import type { Effect } from '../effects.ts';
import type { Reaction } from '../follower.ts';
import type { TaskRun } from '../run-task.ts';
import { settingsOf } from '../settings/record.ts';
import { noticeChannel } from '../threads/open.ts';
import { advertPage, type AdvertPage } from './adverts.ts';

/** The home channel's own list of open lobbies and vacant seats. */
export interface BoardNotice extends AdvertPage {
  readonly kind: 'board';
}

export const REFRESH_BOARD: Effect = { lane: 'board', task: { kind: 'board' }, merge: true };

export const keepBoardTrue: Reaction = (_, { match, before }, { home }) =>
  home && (match.advert ?? before?.advert) ? [REFRESH_BOARD] : [];

/** It lists only the home channel's games, since those are all that each of its readers is sure to see. */
export async function refreshBoard({ services, guildId, key, finish }: TaskRun): Promise<void> {
  const { db, publisher } = services;
  const { home } = await settingsOf(services, guildId);
  const channelId = await noticeChannel(services, guildId);
  const posted = await boardOf(db, guildId);
  if (posted && posted.channelId !== channelId)
    await publisher.update(posted.channelId, posted.messageId, {
      kind: 'line',
      text: message('board-retired'),
    });
  if (!home || channelId === undefined) return finish([{ write: (tx) => dropBoard(tx, guildId) }]);
  const page = await advertPage(services, guildId, { from: 0 }, (id) =>
    publisher.isWithin(id, home.channelId),
  );
  const board: BoardNotice = { kind: 'board', ...page };
  if (
    posted?.channelId === channelId &&
    (await publisher.update(channelId, posted.messageId, board)) !== 'gone'
  )
    return;
  const result = await publisher.post(channelId, board, { key, silent: true });
  const messageId = typeof result === 'string' ? undefined : result.messageId;
  if (messageId) await finish([{ write: (tx) => keepBoard(tx, { guildId, channelId, messageId }) }]);
}
