import { createHash } from 'node:crypto';
import { RESTJSONErrorCodes as Code, Routes } from 'discord.js';
import { z } from 'zod';
import { firstFreeMoment } from '../../users/calendar.ts';
import { change } from '../../matches/model/draft.ts';
import type { JobOf } from '../../matches/outbox/jobs.ts';
import type { Courier, Delivery, Errand } from '../../matches/outbox/outbox.ts';
import { people, seatOf } from '../../matches/model/participants.ts';
import { isLooking } from '../../matches/outbox/posts.ts';
import { changeProfile, profileOf, profilesOf, type Profile } from '../../users/profiles.ts';
import { playOf } from '../../matches/model/saves.ts';
import { noteDeparture } from '../../matches/seats/seats.ts';
import { letterOf, sightOfMoves, sightOfNow } from '../../matches/views/board.ts';
import type { Match } from '../../matches/model/match.ts';
import { membership } from '../permissions.ts';
import type { Desk } from '../interactions/call.ts';
import { areDmsClosed, failedWith, isChannelLost, isContentRefused, isRefusal } from '../errors.ts';
import { formOf } from '../form.ts';
import type { Screen } from '../../ui/screen.ts';
import { barePost, type TurnCall } from '../../ui/posts/bare-post.ts';
import { lobbyScreen } from '../../ui/pages/lobby.ts';
import { panelScreen } from '../../ui/panel/panel.ts';
import { letterScreen, noteScreen, postScreen, waitingNow, whisperScreen } from '../../ui/posts/turn-post.ts';
import { send } from './send.ts';

type Post = Omit<Desk, 'outbox'> & { readonly match: Match; readonly key: string };

const DONE: Delivery = { kind: 'done' };
const NONCE_LENGTH = 25;
const withId = z.object({ id: z.string() });

/** The enforced nonce makes a second try harmless, for as long as Discord remembers it. */
async function create({ services, rest, key }: Post, channelId: string, screen: Screen): Promise<string> {
  // Discord matches nonces across channels, and one job may write to several, or move to another.
  const nonce = createHash('sha256').update(`${key} ${channelId}`).digest('hex').slice(0, NONCE_LENGTH);
  const message = await send(services, screen, 'post', ({ body, files }) =>
    rest.post(
      Routes.channelMessages(channelId),
      formOf({ body: { ...body, nonce, enforce_nonce: true }, files }),
    ),
  );
  return withId.parse(message).id;
}

/** A post that was held up may by now fall in someone's quiet hours. */
async function publish(post: Post, screen: Screen): Promise<string> {
  const { services, match } = post;
  const reached = match.guildId === null ? people(match).map(({ userId }) => userId) : (screen.mention ?? []);
  const profileFor = await profilesOf(services, reached);
  const now = services.now();
  const quiet = reached.some((userId) => firstFreeMoment(now, profileFor(userId)) > now);
  return create(post, match.channelId, quiet ? { ...screen, silent: true } : screen);
}

/** The game hangs on its players being called, so a turn that cannot be told in full is still posted. */
async function publishTurn(post: Post, call: TurnCall, compose: () => Promise<Screen>): Promise<Delivery> {
  const { services, match } = post;
  const bare = (error: unknown): Screen => {
    services.log.error(
      { err: error, match: match.id },
      'A turn could not be told, so a bare line goes instead',
    );
    return barePost(match, call);
  };
  const messageId = await publish(post, await compose().catch(bare)).catch((error: unknown) => {
    if (isChannelLost(error) || !isContentRefused(error)) throw error;
    return publish(post, bare(error));
  });
  return { kind: 'done', messageId };
}

async function showLobby(post: Post): Promise<Delivery> {
  const { services, rest, match } = post;
  const { channelId, messageId } = match;
  const screen = lobbyScreen(match);
  try {
    if (messageId !== null) {
      await send(services, screen, 'post', (payload) =>
        rest.patch(Routes.channelMessage(channelId, messageId), formOf(payload)),
      );
      return DONE;
    }
  } catch (error) {
    if (!failedWith(error, Code.UnknownMessage, Code.InvalidActionOnArchivedThread)) throw error;
  }
  return match.status === 'lobby' ? { kind: 'done', messageId: await publish(post, screen) } : DONE;
}

/** In the match's turn, so that it cannot bring back someone whose data was deleted while their DM was on its way. */
function remember({ services, match }: Post, userId: string, learnt: Partial<Profile>): Promise<void> {
  return change(services, match.id, async (draft) => {
    draft.discarded = true;
    if (seatOf(draft.match, userId)) await changeProfile(services, userId, () => learnt);
  }).catch((error: unknown) => services.log.warn({ err: error }, 'Could not note how a DM went'));
}

/** Returns false if Discord will not take it, as when the user's DMs are closed to the bot. */
async function whisper(post: Post, userId: string, screen: Screen): Promise<boolean> {
  const { services, rest, match } = post;
  const profile = await profileOf(services, userId);
  const now = services.now();
  const silent = screen.silent === true || profile.notify === 'none' || firstFreeMoment(now, profile) > now;
  let { dmChannelId } = profile;
  let dmsClosed = false;
  const deliver = async (): Promise<void> => {
    dmChannelId ??= withId.parse(
      await rest.post(Routes.userChannels(), { body: { recipient_id: userId } }),
    ).id;
    await create(post, dmChannelId, { ...screen, silent });
  };
  try {
    await deliver().catch((error: unknown) => {
      if (!failedWith(error, Code.UnknownChannel)) throw error;
      dmChannelId = null;
      return deliver();
    });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (!areDmsClosed(error)) services.log.warn({ err: error, match: match.id }, 'Discord refused a DM');
    dmsClosed = true;
  }
  if (dmChannelId !== profile.dmChannelId || dmsClosed !== profile.dmsClosed)
    await remember(post, userId, { dmChannelId, dmsClosed });
  return !dmsClosed;
}

async function whisperOrMention(post: Post, { participant, text, notice }: JobOf<'whisper'>): Promise<void> {
  const { services, match } = post;
  const person = people(match).find(({ id }) => id === participant);
  if (!person || (await whisper(post, person.userId, whisperScreen(match, text))) || !notice) return;
  await change(services, match.id, ({ jobs }) =>
    jobs.push({ kind: 'note', text, mention: [participant], button: { kind: 'play' } }),
  );
}

async function run(post: Post, errand: Errand): Promise<Delivery> {
  const { services, rest, match } = post;
  switch (errand.kind) {
    case 'lobby':
      return showLobby(post);
    case 'post':
      return publishTurn(post, errand, async () =>
        postScreen(match, await sightOfMoves(services, match, errand.from, errand.through), errand),
      );
    case 'board':
      if (match.status !== 'running') return DONE;
      return publishTurn(post, errand, async () => {
        const sight = { ...(await sightOfNow(services, match)), story: [] };
        return postScreen(match, sight, { next: waitingNow(match), mention: errand.mention });
      });
    case 'panel': {
      const [person] = people(match);
      if (!person || playOf(match).postedThrough !== errand.after) return DONE;
      await publishTurn(post, { mention: [] }, async () => ({
        ...(await panelScreen(post, match, person.userId, { afterPost: true })),
        silent: true,
      }));
      return DONE;
    }
    case 'note':
      await publish(post, noteScreen(match, errand));
      return DONE;
    case 'letter':
      for (const person of people(match).filter(({ seat }) => seat === errand.seat)) {
        const letter = letterScreen(match, await letterOf(services, match, errand.seat, errand.move));
        await whisper(post, person.userId, { ...letter, silent: isLooking(match, person, services.now()) });
      }
      return DONE;
    case 'whisper':
      await whisperOrMention(post, errand);
      return DONE;
    case 'roll-call': {
      const person = people(match).find(({ id }) => id === errand.participant);
      const left =
        person && match.guildId !== null && (await membership(rest, match.guildId, person.userId)) === 'left';
      if (left) await noteDeparture(services, match.id, person.userId);
      return DONE;
    }
  }
}

export function courierFor(desk: Omit<Desk, 'outbox'>): Courier {
  return async (match, errand, key) => {
    try {
      return await run({ ...desk, match, key }, errand);
    } catch (error) {
      if (isChannelLost(error) || areDmsClosed(error)) return { kind: 'channel lost' };
      if (!isRefusal(error)) throw error;
      desk.services.log.error(
        { err: error, match: match.id, kind: errand.kind },
        'Discord refused a message, so it is dropped',
      );
      return DONE;
    }
  };
}
