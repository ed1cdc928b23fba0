import { randomBytes } from 'node:crypto';
import { BOT_ID } from './ids.ts';

export interface Settings {
  /** 0 picks a free port. */
  port: number;
  /** Milliseconds since 1970. Dates messages, and ages tokens and nonces; deadlines run in real time. */
  now: () => number;
  token: string;
  botName: string;
  /** Fields of the application, as the developer portal would set them. */
  application: object;
  shards: number;
  /** The application has Activities, and so an Entry Point command that no overwrite may leave out. */
  activities: boolean;
  heartbeatMs: number;
  /** How long the bot has to acknowledge an interaction. */
  deadlineMs: number;
  /** How long a person waits for a deferred answer, and `until` for its predicate. */
  timeoutMs: number;
  /** Discord allows 50. Unenforced by default, because tests play far faster than people do. */
  requestsPerSecond: number;
  /** False records no requests or notifications, and keeps only each channel's newest messages. */
  history: boolean;
  /** How many bytes of uploads stay viewable; the least recently used go first. 0 keeps none. */
  pictureBytes: number;
  /** Where the chat is kept between runs. */
  file: string | undefined;
  /** The command that the page's welcome suggests, such as `/help`. */
  suggestedCommand: string | undefined;
  /** A button above that, for someone who has never used the bot: its words, and the command that it runs. */
  firstStep: { label: string; command: string } | undefined;
}

export function settingsFrom(options: Partial<Settings>): Settings {
  const secret = (bytes: number): string => randomBytes(bytes).toString('base64url');
  return {
    port: options.port ?? 0,
    now: options.now ?? Date.now,
    token: options.token ?? [Buffer.from(BOT_ID).toString('base64url'), secret(4), secret(28)].join('.'),
    botName: options.botName ?? 'Deadletter',
    application: options.application ?? {},
    shards: options.shards ?? 1,
    activities: options.activities ?? false,
    heartbeatMs: options.heartbeatMs ?? 41_250,
    deadlineMs: options.deadlineMs ?? 3000,
    timeoutMs: options.timeoutMs ?? 30_000,
    requestsPerSecond: options.requestsPerSecond ?? Infinity,
    history: options.history ?? true,
    pictureBytes: options.pictureBytes ?? 64 * 2 ** 20,
    file: options.file,
    suggestedCommand: options.suggestedCommand,
    firstStep: options.firstStep,
  };
}
