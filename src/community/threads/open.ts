import type { Game } from '../../engine/index.ts';
import { inLanguage, message, word, type Message } from '../../language/index.ts';
import type { Arrangement, MatchSummary } from '../../matches/index.ts';
import { keepThread, lastThreadNumber, threadByKey, type ThreadRow } from '../../store/threads.ts';
import { save } from '../effects.ts';
import type { Services } from '../services.ts';
import { settingsOf } from '../settings/record.ts';
import { tagsOf } from './tags.ts';

interface WantedThread {
  /** Asking again under the same key gives the same thread. */
  readonly key: string;
  /** Where it goes in a server with no home channel. */
  readonly parentId?: string;
  /** It goes there even if the server has one. */
  readonly apart?: boolean;
  /** Is given a number that no other thread of the server's has. */
  readonly name: (number: number) => Message;
  readonly opening: Message;
  /** What a forum's post is tagged with, beside its being open. */
  readonly game?: Game;
  /** The server's own post, which takes no number, and is opened again if someone deletes it. */
  readonly lasting?: boolean;
}

function keep(services: Services, thread: ThreadRow): Promise<void> {
  return save(services, thread.guildId, [{ write: (tx) => keepThread(tx, thread) }]);
}

/** The number is stored first, so that a try after a crash looks for the same name. */
function reserve(
  services: Services,
  wanted: Omit<ThreadRow, 'number' | 'channelId'>,
  numbered: boolean,
): Promise<ThreadRow> {
  return services.inTurn(`thread numbers:${wanted.guildId}`, async () => {
    const number = numbered ? (await lastThreadNumber(services.db, wanted.guildId)) + 1 : 0;
    const thread = { ...wanted, number, channelId: null };
    await keep(services, thread);
    return thread;
  });
}

/** A thread in the home channel, or a post if that is a forum. Nothing if Discord refuses, or there is nowhere for it. */
export function openThread(
  services: Services,
  guildId: string,
  { key, name, opening, game, lasting, ...wanted }: WantedThread,
): Promise<string | undefined> {
  return services.inTurn(`thread:${guildId}:${key}`, async () => {
    const known = await threadByKey(services.db, { guildId, key });
    if (known?.channelId && !(lasting && (await services.publisher.isDeleted(known.channelId))))
      return known.channelId;
    const settings = await settingsOf(services, guildId);
    const parentId = wanted.apart ? wanted.parentId : (settings.home?.channelId ?? wanted.parentId);
    if (parentId === undefined) return undefined;
    const thread = known ?? (await reserve(services, { guildId, key, parentId }, !lasting));
    const opened = await inLanguage(settings.language, () =>
      services.publisher.openThread({
        guildId,
        parentId,
        name: word(name(thread.number)),
        opening,
        tags: tagsOf(settings, 'lobby', game),
        inDoubt: known !== null,
      }),
    );
    if (opened === 'refused') return undefined;
    await keep(services, { ...thread, parentId, channelId: opened.threadId });
    return opened.threadId;
  });
}

/** Where messages for the whole server go: the home channel, or one post in it if it is a forum. */
export async function noticeChannel(services: Services, guildId: string): Promise<string | undefined> {
  const { home } = await settingsOf(services, guildId);
  if (!home?.forum) return home?.channelId;
  return openThread(services, guildId, {
    key: `notices:${home.channelId}`,
    name: () => message('thread-notices'),
    opening: message('thread-notices.opening'),
    lasting: true,
  });
}

/** Opens a game in a thread of its own for people who are not there. Asking again gives the same game. */
export async function openGame(
  services: Services,
  guildId: string,
  arrangement: Arrangement,
  place: Partial<Pick<WantedThread, 'parentId' | 'apart' | 'name'>> = {},
): Promise<MatchSummary | undefined> {
  const { key, game, players } = arrangement;
  const channelId = await openThread(services, guildId, {
    key,
    parentId: place.parentId,
    apart: place.apart,
    name: place.name ?? ((number) => message('thread-numbered', { game: game.name, number })),
    opening: message('thread-opening', { game: game.name }),
    game,
  });
  if (channelId === undefined) return undefined;
  const match = await services.matches.arrange({ guildId, channelId }, arrangement);
  for (const player of players) if (player) await services.publisher.invite(channelId, player.userId);
  return match;
}
