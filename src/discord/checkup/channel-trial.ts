import { ChannelType, RESTJSONErrorCodes as Code, Routes, type REST } from 'discord.js';
import { z } from 'zod';
import type { Game } from '../../engine/index.ts';
import { t } from '../../language/index.ts';
import { trialScreens } from '../../ui/pages/trial.ts';
import { localWorker } from '../../workers/tasks.ts';
import { failedWith } from '../errors.ts';
import { botRest, onceRest, type Credentials } from '../gateway/connection.ts';
import { hasVoice, type Need } from '../permissions.ts';
import { takesThreads, Threads } from '../threads.ts';
import type { Finding } from './finding.ts';
import type { Application } from './portal.ts';
import { freshNonce, TrialMessages, type Posted } from './trial-messages.ts';
import { adviceFor, Shortfall, Trial } from './trial.ts';

const channelSchema = z.object({
  id: z.string(),
  // Discord adds new kinds from time to time.
  type: z.enum(ChannelType).optional().catch(undefined),
  guild_id: z.string().optional(),
  thread_metadata: z.object({ archived: z.boolean() }).optional(),
});
type Channel = z.infer<typeof channelSchema> & { readonly guild_id: string };

const WITHOUT_CHAT: readonly (ChannelType | undefined)[] = [
  ChannelType.GuildCategory,
  ChannelType.GuildForum,
  ChannelType.GuildMedia,
];

interface Kit {
  readonly rest: REST;
  readonly trial: Trial;
  readonly threads: Threads;
  readonly messages: TrialMessages;
  readonly screens: ReturnType<typeof trialScreens>;
  readonly botId: string;
  readonly ownerId: string | undefined;
}

function explainUnseen(error: unknown): never {
  if (failedWith(error, Code.UnknownChannel))
    throw new Shortfall(
      'Discord has none with this id. With Developer Mode on, choose Copy Channel ID from its menu.',
    );
  if (failedWith(error, Code.MissingAccess))
    throw new Shortfall(
      `the bot cannot see it. ${adviceFor(['ViewChannel'])} It must also be in that server, and have been mentioned in a private thread.`,
    );
  throw error;
}

function findChannel({ rest, trial }: Kit, id: string): Promise<Channel | undefined> {
  return trial.step({ name: 'Channel', passed: 'the bot can see it.' }, async () => {
    const { guild_id, ...channel } = channelSchema.parse(
      await rest.get(Routes.channel(id)).catch(explainUnseen),
    );
    if (guild_id === undefined || WITHOUT_CHAT.includes(channel.type))
      throw new Shortfall("it is not one of a server's chats. For a forum, give the id of one of its posts.");
    return { ...channel, guild_id };
  });
}

async function tryMessages(
  { rest, trial, messages, screens }: Kit,
  { id, type, thread_metadata }: Channel,
): Promise<void> {
  const nonce = freshNonce();
  const needs: Need[] = [thread_metadata ? 'SendMessagesInThreads' : 'SendMessages'];
  if (hasVoice(type)) needs.push('Connect');
  const plain = await trial.step(
    { name: 'Post', passed: 'sent a message with a button.', needs },
    async () => {
      const posted = await messages.post(id, screens.plain, nonce);
      if (posted.components.length === 0) throw new Shortfall('Discord dropped the button.');
      return posted;
    },
  );
  if (!plain) {
    trial.note('Nonce, Embed, Picture, Edit and Read: not tried, as each needs a post.');
    return;
  }
  await trial.step({ name: 'Nonce', passed: 'sending it again made no second message.' }, async () => {
    if ((await messages.post(id, screens.plain, nonce)).id !== plain.id)
      throw new Shortfall(
        'sending it again made a second message, so a post that is retried may appear twice.',
      );
  });
  await trial.step(
    { name: 'Embed', passed: 'sent one, as for a lobby.', needs: ['EmbedLinks'] },
    async () => {
      // Without the permission Discord may take the message and leave the embed out.
      if ((await messages.post(id, screens.card)).embeds.length === 0)
        throw new Shortfall(`Discord dropped it. ${adviceFor(['EmbedLinks'])}`);
    },
  );
  const pictured = await trial.step(
    { name: 'Picture', passed: 'sent one with a button, as for a turn.', needs: ['AttachFiles'] },
    async () => {
      const posted = await messages.post(id, screens.picture);
      if (posted.attachments.length !== 1)
        throw new Shortfall(`Discord dropped it. ${adviceFor(['AttachFiles'])}`);
      return posted;
    },
  );
  await trial.step(
    {
      name: 'Edit',
      passed: pictured ? 'replaced its words and its picture.' : "replaced a message's words.",
    },
    async () => {
      const before = pictured ?? plain;
      const after = await messages.edit(id, before.id, {
        ...screens.edited,
        picture: pictured && screens.edited.picture,
      });
      if (!isReplaced(before, after)) throw new Shortfall('Discord kept some of the old message.');
    },
  );
  await trial.step({ name: 'Read', passed: 'fetched a message back.', needs: ['ReadMessageHistory'] }, () =>
    rest.get(Routes.channelMessage(id, plain.id)),
  );
}

function isReplaced(before: Posted, after: Posted): boolean {
  const [old] = before.attachments;
  return (
    after.content !== before.content &&
    after.attachments.length === before.attachments.length &&
    after.attachments.every(({ id }) => id !== old?.id)
  );
}

/** Gives the owner's id if they are in this server. */
function tryMemberLookUp(
  { rest, trial, ownerId, botId }: Kit,
  { guild_id }: Channel,
): Promise<string | undefined> {
  return trial.step({ name: 'Members', passed: 'Discord says whether someone is in the server.' }, () =>
    rest.get(Routes.guildMember(guild_id, ownerId ?? botId)).then(
      () => ownerId,
      (error: unknown) => {
        if (!failedWith(error, Code.UnknownMember)) throw error;
        return undefined;
      },
    ),
  );
}

async function tryThread(kit: Kit, channel: Channel, memberId: string | undefined): Promise<void> {
  const { rest, trial, threads, messages, screens, botId } = kit;
  if (!takesThreads(channel.type)) {
    trial.note('Thread: not tried, as this kind of channel takes none.');
    return;
  }
  const id = await trial.step({ name: 'Thread', passed: 'made one.', needs: ['CreatePublicThreads'] }, () =>
    threads.open({
      botId,
      guildId: channel.guild_id,
      parentId: channel.id,
      parentType: channel.type,
      name: t('trial.thread'),
    }),
  );
  if (id === undefined) {
    trial.note('Archive, Wake and Invite: not tried, as each needs a thread.');
    return;
  }
  const archive = (): Promise<unknown> => rest.patch(Routes.channel(id), { body: { archived: true } });
  const isArchived = async (): Promise<boolean> =>
    channelSchema.parse(await rest.get(Routes.channel(id))).thread_metadata?.archived === true;
  // Discord's own line about a new thread has the thread's id.
  trial.leave(`message ${id}`, () => rest.delete(Routes.channelMessage(channel.id, id)));
  trial.leave(`the thread "${t('trial.thread')}", which takes Manage Threads`, async () => {
    if (!(await isArchived())) await archive();
    await rest.delete(Routes.channel(id));
  });

  await trial.step({ name: 'Archive', passed: 'archived it.' }, async () => {
    await archive();
    if (!(await isArchived())) throw new Shortfall('the thread is still active.');
  });
  const woken = await trial.step(
    { name: 'Wake', passed: 'a post brought it back.', needs: ['SendMessagesInThreads'] },
    async () => {
      const posted = await messages.post(id, screens.plain);
      if (await isArchived()) throw new Shortfall('a post left the thread archived.');
      return posted;
    },
  );
  if (woken && memberId !== undefined)
    await trial.step({ name: 'Invite', passed: 'added the owner to it, as for a host.' }, () =>
      threads.invite(id, memberId),
    );
  else
    trial.note(
      `Invite: not tried, as ${woken ? 'the owner is not in this server' : 'the thread is not awake'}.`,
    );
}

async function tryDm({ rest, trial, messages, screens, ownerId }: Kit): Promise<void> {
  await trial.step({ name: 'DM', passed: "sent one to the application's owner." }, async () => {
    if (ownerId === undefined) throw new Shortfall('Discord names no owner for the application.');
    const dm = channelSchema.parse(
      await rest.post(Routes.userChannels(), { body: { recipient_id: ownerId } }),
    );
    await messages.post(dm.id, screens.plain);
  });
}

/** Does for real, in one channel, each thing that the bot relies on, and then deletes what it made. */
export async function tryChannel(
  credentials: Credentials,
  application: Application,
  games: readonly Game[],
  channelId: string,
): Promise<Finding[]> {
  const rest = botRest(credentials);
  const trial = new Trial();
  const kit: Kit = {
    rest,
    trial,
    threads: new Threads(rest, onceRest(credentials)),
    messages: new TrialMessages(rest, trial, localWorker(games).paint),
    screens: trialScreens(games),
    botId: application.bot?.id ?? application.id,
    ownerId: application.team?.owner_user_id ?? application.owner?.id,
  };
  const channel = await findChannel(kit, channelId);
  if (channel) {
    await tryMessages(kit, channel);
    await tryThread(kit, channel, await tryMemberLookUp(kit, channel));
  }
  await tryDm(kit);
  return trial.finish();
}
