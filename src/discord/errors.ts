import { DiscordAPIError, RESTJSONErrorCodes as Code } from 'discord.js';

export function failedWith(error: unknown, ...codes: readonly Code[]): boolean {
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
