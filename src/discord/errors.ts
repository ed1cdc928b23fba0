import { DiscordAPIError, RateLimitError, RESTJSONErrorCodes as Code } from 'discord.js';

/** An overwrite of the commands left out the one that launches an Activity. Discord does not document it. */
export const ENTRY_POINT_LEFT_OUT = 50240;

/** In milliseconds. A request sits out a rate limit of up to this long, and fails at a longer one. */
export const LONGEST_WAIT = 10_000;

/** The request was not made, because Discord has barred all of them for a while. */
export class Banned extends Error {
  override readonly name = 'Banned';
  readonly retryAfter: number;

  constructor(retryAfter: number) {
    super(`Discord has barred every request for another ${Math.ceil(retryAfter / 1000)} s`);
    this.retryAfter = retryAfter;
  }
}

/** In milliseconds, if the error is a rate limit. */
export function waitAskedBy(error: unknown): number | undefined {
  if (error instanceof Banned) return error.retryAfter;
  if (!(error instanceof RateLimitError)) return undefined;
  return Math.max(error.retryAfter || 0, error.timeToReset, LONGEST_WAIT);
}

export function failedWith(
  error: unknown,
  ...codes: readonly (Code | typeof ENTRY_POINT_LEFT_OUT)[]
): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

const PASSING = [
  Code.OpeningDirectMessagesTooFast,
  Code.SendMessagesHasBeenTemporarilyDisabled,
  Code.CloudflareIsBlockingYourRequest,
  Code.APIResourceOverloaded,
];

/** Discord understood and said no, so asking again would only count against the bot. */
export function isRefusal(error: unknown): boolean {
  // After a 401 the bot stops, and its jobs must still be there when it has a good token.
  if (!(error instanceof DiscordAPIError) || error.status === 401) return false;
  // An error with no code of Discord's comes from a proxy on the way. Only "too large" will stay true.
  const coded = typeof error.code === 'number' && error.code > 0;
  return coded ? !failedWith(error, ...PASSING) : error.status === 413;
}

export function isChannelLost(error: unknown): boolean {
  return failedWith(
    error,
    Code.UnknownChannel,
    Code.UnknownGuild,
    Code.MissingAccess,
    Code.MissingPermissions,
    Code.ThreadLocked,
    Code.MaximumActiveThreads,
  );
}

export function areDmsClosed(error: unknown): boolean {
  return failedWith(
    error,
    Code.CannotSendMessagesToThisUser,
    Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  );
}

/** Whether the same message might be taken with no picture, or in other words. */
export function isContentRefused(error: unknown): boolean {
  // This is also the answer when only Attach Files or Embed Links is missing.
  if (failedWith(error, Code.MissingPermissions)) return true;
  return isRefusal(error) && !isChannelLost(error) && !areDmsClosed(error) && !isTokenSpent(error);
}

export function isTokenSpent(error: unknown): boolean {
  return failedWith(
    error,
    Code.UnknownInteraction,
    Code.UnknownWebhook,
    Code.InvalidWebhookToken,
    Code.UnknownMessage,
  );
}
