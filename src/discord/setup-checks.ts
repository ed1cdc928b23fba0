import {
  ChannelFlags,
  PermissionFlagsBits as Flag,
  PermissionsBitField,
  RESTJSONErrorCodes as Code,
  Routes,
  type REST,
} from 'discord.js';
import { z } from 'zod';
import type { SetupView, Tag } from '../community/index.ts';
import { message, type Message } from '../language/index.ts';
import type { Note, Topic } from '../ui/community/setup.ts';
import { bold } from '../ui/text.ts';
import { failedWith } from './errors.ts';
import { addTags, forumSchema, hasRoomFor, missingTags, tagIds } from './forum-tags.ts';
import { lacking, type Need } from './permissions.ts';
import { overwritesSchema, permissionsIn, serverSchema, type Onlooker } from './sight.ts';

const FOR_WORDS = ['ViewChannel', 'SendMessages', 'EmbedLinks'] as const;
const FOR_PICTURES = [...FOR_WORDS, 'AttachFiles'] as const;
/** In a forum, Send Messages is what lets one open a post. */
const IN_FORUM = [...FOR_PICTURES, 'SendMessagesInThreads'] as const;
const IN_TEXT_HOME = [...IN_FORUM, 'CreatePublicThreads'] as const;

const memberSchema = z.object({ roles: z.array(z.string()) });
const channelSchema = forumSchema.extend({
  guild_id: z.string().optional(),
  flags: z.number().default(0),
  permission_overwrites: overwritesSchema,
});

type Role = z.infer<typeof serverSchema>['roles'][number];

/** A channel, and what the bot may do in it. */
interface Seen extends z.infer<typeof channelSchema> {
  readonly permissions: PermissionsBitField;
}

type Found = Seen | 'deleted' | 'hidden';
type Remark = Omit<Note, 'topic'>;

const blocking = (text: Message): Remark => ({ text, blocks: true });

function postingRemark(channel: string, found: Found, needs: readonly Need[]): Remark | undefined {
  if (found === 'deleted') return blocking(message('setup-channel-gone'));
  const missing =
    found === 'hidden'
      ? lacking(new PermissionsBitField(), ['ViewChannel'])
      : lacking(found.permissions, needs);
  if (missing.length === 0) return undefined;
  return blocking(message('setup-permissions', { channel, permissions: { and: missing.map(bold) } }));
}

function tagsRemark(forum: Seen, tags: readonly Tag[]): Remark | undefined {
  const missing = missingTags(forum, tags);
  const names = { commas: missing.map((name) => ({ written: name })) };
  const mayAdd = forum.permissions.has(Flag.ManageChannels) && hasRoomFor(forum, missing);
  if (missing.length > 0 && mayAdd) return { text: message('setup-tags.offer', { names }), offersTags: true };
  // With a tag compulsory and none to give, no post could be opened.
  const blocks = (forum.flags & ChannelFlags.RequireTag) !== 0 && tagIds(forum, tags).length < tags.length;
  if (missing.length > 0)
    return {
      text: message(hasRoomFor(forum, missing) ? 'setup-tags' : 'setup-tags.full', { names }),
      blocks,
    };
  return tagIds(forum, tags).length < tags.length
    ? { text: message('setup-tags.moderated'), blocks }
    : undefined;
}

function roleRemark(guildId: string, id: string, roles: readonly Role[]): Remark | undefined {
  if (id === guildId) return blocking(message('setup-role-everyone'));
  return roles.some((role) => role.id === id) ? undefined : blocking(message('setup-role-gone'));
}

/** Asks Discord afresh each time, since an organiser changes a permission and comes straight back. */
export class SetupChecks {
  readonly #rest: REST;

  constructor(rest: REST) {
    this.#rest = rest;
  }

  /** What stands in the way of the features that are chosen. Nothing is asked about the rest. */
  async notesOn({ guildId, settings, tags }: SetupView, botId: string): Promise<Note[]> {
    const { home, resultsChannelId, dailyChannelId, moderatorRoleId, pingRoleId } = settings;
    if (!(home ?? resultsChannelId ?? dailyChannelId ?? moderatorRoleId ?? pingRoleId)) return [];
    const { bot, roles } = await this.#standing(guildId, botId);
    const find = (id: string | null | undefined): Promise<Found> | undefined =>
      id ? this.#find(bot, id) : undefined;
    const [atHome, results, daily] = await Promise.all([
      find(home?.channelId),
      find(resultsChannelId),
      find(dailyChannelId),
    ]);
    const posting = (
      id: string | null,
      found: Found | undefined,
      needs: readonly Need[],
    ): Remark | undefined => (id === null || !found ? undefined : postingRemark(id, found, needs));
    const homeRemark = (): Remark | undefined => {
      if (!home || !atHome) return undefined;
      const remark = postingRemark(home.channelId, atHome, home.forum ? IN_FORUM : IN_TEXT_HOME);
      return remark ?? (home.forum && typeof atHome === 'object' ? tagsRemark(atHome, tags) : undefined);
    };
    const pingRemark = (id: string): Remark | undefined => {
      const permissions =
        typeof atHome === 'object' ? atHome.permissions : new PermissionsBitField(bot.permissions);
      const heard =
        roles.some((role) => role.id === id && role.mentionable) || permissions.has(Flag.MentionEveryone);
      return (
        roleRemark(guildId, id, roles) ??
        (heard ? undefined : { text: message('setup-role-unmentionable', { role: id }) })
      );
    };
    const remarks: [Topic, Remark | undefined][] = [
      ['home', homeRemark()],
      ['results', posting(resultsChannelId, results, FOR_PICTURES)],
      ['daily', posting(dailyChannelId, daily, FOR_WORDS)],
      ['moderators', moderatorRoleId === null ? undefined : roleRemark(guildId, moderatorRoleId, roles)],
      ['ping', pingRoleId === null ? undefined : pingRemark(pingRoleId)],
    ];
    return remarks.flatMap(([topic, remark]) => (remark ? { topic, ...remark } : []));
  }

  /** Without the permission nothing happens, and the next check says so. */
  async addTags(forumId: string, tags: readonly Tag[]): Promise<void> {
    await addTags(this.#rest, forumId, tags).catch((error: unknown) => {
      if (!failedWith(error, Code.MissingPermissions, Code.MissingAccess, Code.UnknownChannel)) throw error;
    });
  }

  async #standing(guildId: string, userId: string): Promise<{ bot: Onlooker; roles: Role[] }> {
    const [server, member] = await Promise.all([
      this.#rest.get(Routes.guild(guildId)),
      this.#rest.get(Routes.guildMember(guildId, userId)),
    ]);
    const [{ roles }, { roles: own }] = [serverSchema.parse(server), memberSchema.parse(member)];
    const permissions = roles
      .filter(({ id }) => id === guildId || own.includes(id))
      .reduce((all, role) => all | role.permissions, 0n);
    return { bot: { guildId, userId, roles: own, permissions }, roles };
  }

  /** Another server's channel counts as none. */
  async #find(bot: Onlooker, channelId: string): Promise<Found> {
    try {
      const channel = channelSchema.parse(await this.#rest.get(Routes.channel(channelId)));
      if (channel.guild_id !== bot.guildId) return 'deleted';
      const bits = permissionsIn(channel.permission_overwrites, bot) & PermissionsBitField.All;
      return { ...channel, permissions: new PermissionsBitField(bits) };
    } catch (error) {
      if (failedWith(error, Code.UnknownChannel)) return 'deleted';
      if (failedWith(error, Code.MissingAccess)) return 'hidden';
      throw error;
    }
  }
}
