import { seedHash } from '../../engine/random.ts';
import { isUndisturbed } from '../../users/calendar.ts';
import { profilesOf } from '../../users/profiles.ts';
import { playOf } from '../model/guards.ts';
import type { Loaded } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import { people } from '../model/participants.ts';
import { awaitedNow } from '../play/waiting.ts';
import { boardAfter, boardNow, type BoardView } from '../views/board.ts';
import { livePanel } from '../views/live-panel.ts';
import { lobbyOf } from '../views/lobby.ts';
import { summaryOf } from '../views/summary.ts';
import type { JobOf } from './jobs.ts';
import { inLanguageOf } from './languages.ts';
import type { Announcement, Post, PostResult, TurnPost } from './messenger.ts';
import { hasOwnersPack } from '../model/pinning.ts';

export function userIdsOf(match: Match, participants: readonly number[]): string[] {
  return participants.flatMap((id) => match.participants[id]?.userId ?? []);
}

/** A post that was held up may by now fall in someone's quiet hours. */
export async function publish({ services, match }: Loaded, post: Post, key: string): Promise<PostResult> {
  const mention = 'mention' in post ? post.mention : [];
  const reached = match.guildId === null ? people(match).map(({ userId }) => userId) : mention;
  const profileOf = await profilesOf(services.db, reached);
  const quiet = reached.some((userId) => isUndisturbed(services.now(), profileOf(userId)));
  const silent = quiet || (mention.length === 0 && post.kind !== 'lobby');
  return services.messenger.post(match.channelId, post, { key, silent });
}

/** Only a lobby or a board becomes the match's latest message. */
function unrecorded(posted: PostResult): PostResult {
  return typeof posted === 'string' ? posted : {};
}

async function orNothing<T>({ services, match }: Loaded, making: () => Promise<T>): Promise<T | undefined> {
  try {
    return await making();
  } catch (error) {
    services.log.error(
      { err: error, table: match.id },
      'A turn could not be told, so a bare line goes instead',
    );
    return undefined;
  }
}

export async function postLobby(loaded: Loaded, key: string): Promise<PostResult> {
  const { services, match } = loaded;
  const { channelId, messageId } = match;
  const lobby = lobbyOf(match, services.packs);
  const updated =
    messageId === null
      ? 'gone'
      : await services.messenger.update(channelId, messageId, { kind: 'lobby', lobby });
  if (updated !== 'gone') return updated;
  return match.status === 'lobby' ? publish(loaded, { kind: 'lobby', lobby }, key) : {};
}

export async function postTurn(loaded: Loaded, job: JobOf<'post'>, key: string): Promise<PostResult> {
  const { services, match } = loaded;
  const { seed, moves } = playOf(match);
  const post: TurnPost = {
    kind: 'turn',
    match: summaryOf(match),
    board: await orNothing(loaded, () => boardAfter(services, match, job)),
    next: job.next,
    timedOut: job.timedOut,
    mention: userIdsOf(match, job.mention),
    seedHash: job.from === 0 ? seedHash(seed) : undefined,
    packHash: job.from === 0 && hasOwnersPack(match) ? match.game.pack?.sealed.hash : undefined,
    last: match.status === 'finished' && job.through === moves,
    panelFollows: match.guildId === null,
  };
  return publish(loaded, post, key);
}

export async function postBoard(loaded: Loaded, job: JobOf<'board'>, key: string): Promise<PostResult> {
  const { services, match } = loaded;
  if (match.status !== 'running') return {};
  const untold = async (): Promise<BoardView> => ({ ...(await boardNow(services, match)), story: [] });
  const post: TurnPost = {
    kind: 'turn',
    match: summaryOf(match),
    board: await orNothing(loaded, untold),
    next: awaitedNow(match),
    timedOut: [],
    mention: userIdsOf(match, job.mention),
    last: false,
    panelFollows: false,
  };
  return publish(loaded, post, key);
}

export async function postPanel(loaded: Loaded, job: JobOf<'panel'>, key: string): Promise<PostResult> {
  const { match } = loaded;
  const [person] = people(match);
  if (!person || playOf(match).postedThrough !== job.after) return {};
  const { userId } = person;
  return inLanguageOf(loaded, userId, async () => {
    const panel = await orNothing(loaded, () => livePanel(loaded, { userId, belowPost: true }));
    return unrecorded(await publish(loaded, { kind: 'panel', match: summaryOf(match), panel }, key));
  });
}

export async function postAnnouncement(
  loaded: Loaded,
  job: JobOf<'announcement'>,
  key: string,
): Promise<PostResult> {
  const { match } = loaded;
  const { text, button } = job;
  const offered = button?.kind === 'accept' && !button.quiet ? button.participant : undefined;
  const outsider =
    job.outsider ?? match.invitations.find(({ participant }) => participant === offered)?.userId;
  const mention = [...userIdsOf(match, job.mention), ...(outsider ? [outsider] : [])];
  const post: Announcement = { kind: 'announcement', match: summaryOf(match), text, mention, button };
  return unrecorded(await publish(loaded, post, key));
}

/** Whether the old channel takes it makes no difference to the game. */
export async function postSignpost(
  { services, match }: Loaded,
  { channelId, text }: JobOf<'signpost'>,
  key: string,
): Promise<void> {
  await services.messenger.post(
    channelId,
    { kind: 'announcement', match: summaryOf(match), text, mention: [] },
    { key, silent: true },
  );
}
