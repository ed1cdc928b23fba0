import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { BOT_ID } from './ids.ts';
import { botPermissions, memberPermissions } from './permissions.ts';
import { ClientError } from './refusal.ts';
import type { Choice } from './rules/commands.ts';
import { channelJson, memberJson, messageJson, userJson } from './wire.ts';
import { type Channel, emit, type Message, nextId, type World } from './world.ts';

export const INTERACTION = { command: 2, component: 3, autocomplete: 4 } as const;
export const MAX_FILE_BYTES = 10 * 2 ** 20;
const TOKEN_LIFE_MS = 15 * 60_000;

export interface Question {
  type: (typeof INTERACTION)[keyof typeof INTERACTION];
  userId: string;
  channel: Channel;
  data: object;
  /** The command's path or the control's custom id. */
  name: string;
  /** The message that holds the control. */
  source?: Message;
  /** The option type that suggestions must have. */
  focusedType?: number;
}

export interface Answer {
  /** The reply or the updated message as it stood on settling; undefined if the bot deleted it. */
  readonly message: Message | undefined;
  /** Grows if the bot sends more after settling. */
  readonly followUps: readonly Message[];
  readonly choices: readonly Choice[];
  /** The callback type that the bot chose, 4 to 8. */
  readonly callback: number;
  readonly acknowledgedMs: number;
  readonly settledMs: number;
}

/** An interaction on its way. Neither promise needs to be awaited. */
export interface Sent {
  readonly id: string;
  /** Resolves with the milliseconds that the first response took. */
  readonly acknowledged: Promise<number>;
  readonly answer: Promise<Answer>;
}

export interface Interaction extends Omit<Question, 'data'> {
  readonly id: string;
  readonly token: string;
  readonly followUps: Message[];
  expiresAt: number;
  missed: boolean;
  callback?: number;
  originalId?: string;
  /** Why the stand-in last refused an answer, to explain a silence. */
  lastRefusal?: string;
  acknowledge: (callback: number) => void;
  settle: (choices?: Choice[]) => void;
}

function pending<Value>(): { promise: Promise<Value>; resolve: (value: Value) => void; reject: Reject } {
  let resolve: (value: Value) => void = () => undefined;
  let reject: Reject = () => undefined;
  const promise = new Promise<Value>((...settlers) => ([resolve, reject] = settlers));
  promise.catch(() => undefined);
  return { promise, resolve, reject };
}
type Reject = (error: Error) => void;

/** Interactions whose tokens the bot may still use, and the people waiting on them. */
export class Interactions {
  readonly #world: World;
  readonly #byToken = new LRUCache<string, Interaction>({ max: 20_000 });
  readonly #waiting = new Set<(reason: string) => void>();

  constructor(world: World) {
    this.#world = world;
  }

  find(token: string | undefined): Interaction | undefined {
    return token === undefined ? undefined : this.#byToken.get(token);
  }

  expireTokens(): void {
    for (const interaction of this.#byToken.values()) interaction.expiresAt = -Infinity;
  }

  close(): void {
    for (const giveUp of this.#waiting) giveUp('The sandbox closed before the bot answered');
  }

  send({ data, ...question }: Question): Sent {
    const world = this.#world;
    const { deadlineMs, timeoutMs, now } = world.settings;
    const started = performance.now();
    const acknowledged = pending<number>();
    const answer = pending<Answer>();
    let acknowledgedMs = 0;

    const stopWaiting = (): void => {
      clearTimeout(timer);
      this.#waiting.delete(giveUp);
    };
    const giveUp = (reason: string): void => {
      stopWaiting();
      interaction.missed = interaction.callback === undefined;
      const asked = question.source ? `the control ${question.name}` : `/${question.name}`;
      const refused = interaction.lastRefusal ? ` Refused: ${interaction.lastRefusal}` : '';
      const error = new ClientError(`${reason} ${asked}.${refused}`);
      acknowledged.reject(error);
      answer.reject(error);
    };
    let timer = setTimeout(giveUp, deadlineMs, `The bot took over ${deadlineMs} ms to acknowledge`);

    const interaction: Interaction = {
      ...question,
      id: nextId(world),
      token: randomBytes(48).toString('base64url'),
      followUps: [],
      expiresAt: now() + TOKEN_LIFE_MS,
      missed: false,
      acknowledge: (callback) => {
        interaction.callback = callback;
        acknowledgedMs = performance.now() - started;
        acknowledged.resolve(acknowledgedMs);
        clearTimeout(timer);
        timer = setTimeout(giveUp, timeoutMs, `The bot deferred, then took over ${timeoutMs} ms to answer`);
      },
      settle: (choices = []) => {
        stopWaiting();
        answer.resolve({
          message: question.channel.messages.get(interaction.originalId ?? ''),
          followUps: interaction.followUps,
          choices,
          callback: interaction.callback ?? 0,
          acknowledgedMs,
          settledMs: performance.now() - started,
        });
      },
    };
    this.#waiting.add(giveUp);
    this.#byToken.set(interaction.token, interaction);
    emit(world, {
      name: 'INTERACTION_CREATE',
      guild: question.channel.guild,
      data: () => interactionJson(world, interaction, data),
    });
    return { id: interaction.id, acknowledged: acknowledged.promise, answer: answer.promise };
  }
}

function interactionJson(world: World, interaction: Interaction, data: object): object {
  const { id, token, type, channel, userId, source } = interaction;
  const { guild } = channel;
  const whereabouts = guild
    ? {
        context: 0,
        guild_id: guild.id,
        guild: { id: guild.id, locale: 'en-GB', features: [] },
        guild_locale: 'en-GB',
        member: {
          ...memberJson(world, guild, userId),
          permissions: String(memberPermissions(guild, userId)),
        },
      }
    : { context: 1, user: userJson(world, userId) };
  return {
    id,
    token,
    type,
    data,
    version: 1,
    application_id: BOT_ID,
    channel_id: channel.id,
    channel: channelJson(world, channel),
    message: source && messageJson(world, source),
    locale: world.users.get(userId)?.locale,
    app_permissions: String(botPermissions(channel)),
    attachment_size_limit: MAX_FILE_BYTES,
    entitlements: [],
    authorizing_integration_owners: { 0: guild?.id ?? '0' },
    ...whereabouts,
  };
}
