import { DiscordAPIError, RESTJSONErrorCodes as Code } from 'discord.js';

export function failedWith(error: unknown, ...codes: readonly Code[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** Discord understood and said no, so asking again would only count against the bot. */
export function isRefusal(error: unknown): boolean {
  const passing = [Code.OpeningDirectMessagesTooFast, Code.APIResourceOverloaded];
  // After a 401 the bot stops, and its jobs must still be there when it has a good token.
  return error instanceof DiscordAPIError && error.status !== 401 && !failedWith(error, ...passing);
}

export function isChannelLost(error: unknown): boolean {
  return failedWith(
    error,
    Code.UnknownChannel,
    Code.UnknownGuild,
    Code.MissingAccess,
    Code.MissingPermissions,
    Code.ThreadLocked,
  );
}

export function areDmsClosed(error: unknown): boolean {
  return failedWith(
    error,
    Code.CannotSendMessagesToThisUser,
    Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  );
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
