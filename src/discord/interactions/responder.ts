import {
  DiscordAPIError,
  InteractionResponseType as Callback,
  MessageFlags,
  RESTJSONErrorCodes as Code,
  Routes,
  type REST,
} from 'discord.js';
import type { Payload } from '../delivery/payload.ts';
import { upload, type Attachment } from '../delivery/upload.ts';
import { failedWith, isRefusal, isTokenSpent } from '../errors.ts';
import type { Answerable } from './call.ts';
import type { Placement } from './route.ts';

/** In milliseconds. Of Discord's three seconds, one is for the reply, one for its upload and one for a deferral. */
const PATIENCE = 1000;

const PRIVATE = { flags: MessageFlags.Ephemeral };

const CALLBACKS = {
  private: {
    reply: Callback.ChannelMessageWithSource,
    defer: Callback.DeferredChannelMessageWithSource,
    data: PRIVATE,
  },
  lasting: {
    reply: Callback.ChannelMessageWithSource,
    defer: Callback.DeferredChannelMessageWithSource,
    data: {},
  },
  'in place': { reply: Callback.UpdateMessage, defer: Callback.DeferredMessageUpdate, data: undefined },
} satisfies Record<Placement, object>;

export interface ResponderSettings {
  /** Carries no token, and is not held to the bot's 50 requests a second, from which replies are exempt. */
  readonly replies: REST;
  readonly now: () => number;
  /** How many milliseconds after a press its reply may still be sent without deferring. */
  readonly patience?: number;
  readonly onAcknowledged: (milliseconds: number) => void;
}

/** An earlier try arrived, and only Discord's answer to it was lost. */
function isRepeat(error: unknown): boolean {
  return failedWith(error, Code.InteractionHasAlreadyBeenAcknowledged);
}

/** Acknowledges one interaction in time: with its reply if that is ready, and otherwise by deferring. */
export class Responder {
  readonly #interaction: Answerable;
  readonly #callbacks: (typeof CALLBACKS)[Placement];
  readonly #settings: ResponderSettings;
  readonly #received = performance.now();
  readonly #patience: number;
  /** On the clock of `performance.now`. */
  readonly #replyBy: number;
  #timer: NodeJS.Timeout | undefined;
  #deferral: Promise<void> | undefined;
  #acknowledged = false;

  constructor(interaction: Answerable, placement: Placement, settings: ResponderSettings) {
    this.#interaction = interaction;
    this.#callbacks = CALLBACKS[placement];
    this.#settings = settings;
    this.#patience = settings.patience ?? PATIENCE;
    const age = Math.max(0, settings.now() - interaction.createdTimestamp);
    this.#replyBy = this.#received + this.#patience - age;
  }

  /**
   * Resolves when work may start. A late interaction may be dead, and its player told that it failed, so nothing is
   * done for it until Discord takes a deferral. Discord is the judge, since our clock may be wrong.
   */
  async begin({ busy }: { readonly busy: boolean }): Promise<void> {
    if (busy || this.#isLate()) await this.#defer();
    else this.#deferAt(this.#replyBy);
  }

  /** Sends the reply, or replaces the one sent before. */
  async show(payload: Payload): Promise<void> {
    const first = !this.#acknowledged && !this.#deferral;
    if (first && !this.#isLate() && (await this.#replyAtOnce(payload))) return;
    if (!this.#acknowledged) await this.#defer();
    const { applicationId, token } = this.#interaction;
    await this.#settings.replies.patch(Routes.webhookMessage(applicationId, token), {
      ...upload(payload.body, payload.files),
      auth: false,
    });
  }

  async followUp({ body, files }: Payload): Promise<void> {
    const { applicationId, token } = this.#interaction;
    await this.#settings.replies.post(Routes.webhook(applicationId, token), {
      ...upload({ ...body, ...PRIVATE }, files),
      auth: false,
    });
  }

  #isLate(): boolean {
    return performance.now() >= this.#replyBy;
  }

  /** Gives false if the reply may not have arrived. */
  async #replyAtOnce({ body, files }: Payload): Promise<boolean> {
    const { reply, data } = this.#callbacks;
    // If the upload is slow, a deferral overtakes it.
    this.#deferAt(this.#replyBy + this.#patience);
    try {
      await this.#callBack({ type: reply, data: { ...body, ...data } }, files);
    } catch (error) {
      if (this.#deferral || !isRefusal(error)) return false;
      if (!isRepeat(error)) {
        clearTimeout(this.#timer);
        // Whatever goes in place of a refused reply goes as an edit.
        if (!isTokenSpent(error)) await this.#defer();
        throw error;
      }
    }
    this.#noteAcknowledged();
    return true;
  }

  #deferAt(time: number): void {
    clearTimeout(this.#timer);
    // `show` meets any failure, as it waits for the same deferral.
    this.#timer = setTimeout(() => void this.#defer().catch(() => undefined), time - performance.now());
  }

  #defer(): Promise<void> {
    clearTimeout(this.#timer);
    return (this.#deferral ??= this.#sendDeferral());
  }

  async #sendDeferral(): Promise<void> {
    const { defer: type, data } = this.#callbacks;
    try {
      // discord.js retries a reset connection, but not one that was closed, as an idle one may be.
      await this.#callBack({ type, data }).catch((error: unknown) => {
        if (error instanceof DiscordAPIError) throw error;
        return this.#callBack({ type, data });
      });
    } catch (error) {
      if (!isRepeat(error)) throw error;
    }
    this.#noteAcknowledged();
  }

  #callBack(body: object, files?: Attachment[]): Promise<unknown> {
    const { id, token } = this.#interaction;
    return this.#settings.replies.post(Routes.interactionCallback(id, token), {
      ...upload(body, files),
      auth: false,
    });
  }

  #noteAcknowledged(): void {
    clearTimeout(this.#timer);
    if (!this.#acknowledged) this.#settings.onAcknowledged(performance.now() - this.#received);
    this.#acknowledged = true;
  }
}
