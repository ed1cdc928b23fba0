import { message } from '../../language/index.ts';
import { boardOf, dropBoard, keepBoard, type BoardRow } from '../../store/listings.ts';
import type { Effect } from '../effects.ts';
import type { Reaction } from '../follower.ts';
import type { TaskRun } from '../run-task.ts';
import type { Services } from '../services.ts';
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

async function retire({ publisher }: Services, { channelId, messageId }: BoardRow): Promise<void> {
  await publisher.update(channelId, messageId, { kind: 'line', text: message('board-retired') });
}

/** It lists only the home channel's games, since those are all that each of its readers is sure to see. */
export async function refreshBoard({ services, guildId, key, finish }: TaskRun): Promise<void> {
  const { db, publisher } = services;
  const { home } = await settingsOf(services, guildId);
  const channelId = await noticeChannel(services, guildId);
  const last = await boardOf(db, guildId);
  const here = last?.channelId === channelId ? last : undefined;
  if (last && !here) await retire(services, last);
  if (!home || channelId === undefined) return finish([{ write: (tx) => dropBoard(tx, guildId) }]);
  const page = await advertPage(services, guildId, { from: 0 }, (id) =>
    publisher.isWithin(id, home.channelId),
  );
  const board: BoardNotice = { kind: 'board', ...page };
  if (here && (await publisher.update(channelId, here.messageId, board)) !== 'gone') return;
  const posted = await publisher.post(channelId, board, { key, silent: true });
  const messageId = typeof posted === 'string' ? undefined : posted.messageId;
  if (!messageId) return;
  // A forum's post may only have been archived, and the new message has woken it.
  if (here && home.forum) await retire(services, here);
  await finish([{ write: (tx) => keepBoard(tx, { guildId, channelId, messageId }) }]);
}
