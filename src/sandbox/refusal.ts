import type { z } from 'zod';

/** An error as Discord's REST API gives it: an HTTP status and a JSON code. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly errors: ErrorTree | undefined;

  constructor(status: number, code: number, message: string, errors?: ErrorTree) {
    super(message);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }
}

interface ErrorTree {
  [field: string]: ErrorTree | { code: string; message: string }[];
}

const REASONS = {
  unauthorised: [401, 0, '401: Unauthorized'],
  noRoute: [404, 0, '404: Not Found'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  unknownTag: [404, 10087, 'Unknown Tag'],
  tooManyFiles: [400, 30015, 'Maximum number of attachments in a message reached (10)'],
  tooManyCommands: [400, 30032, 'Maximum number of application commands reached (100)'],
  requestTooLarge: [413, 40005, 'Request entity too large'],
  forumTakesNoMessages: [400, 40058, 'Cannot send messages in a forum channel'],
  alreadyAnswered: [400, 40060, 'Interaction has already been acknowledged.'],
  tagRequired: [400, 40067, 'A tag is required to create a forum post in this channel'],
  noAccess: [403, 50001, 'Missing Access'],
  notTheAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  dmsClosed: [403, 50007, 'Cannot send messages to this user'],
  noPermission: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  badRecipient: [400, 50033, 'Invalid Recipient(s)'],
  fileTooLarge: [400, 50045, 'File uploaded exceeds the maximum size'],
  threadArchived: [400, 50083, 'Thread is archived'],
  badJson: [400, 50109, 'The request body contains invalid JSON.'],
  entryPointRemoved: [
    400,
    50240,
    "You cannot remove this app's Entry Point command in a bulk update operation",
  ],
  noMutualGuild: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  replyNeedsHistory: [403, 160002, 'Cannot reply without permission to read message history'],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
  threadLocked: [403, 160005, 'Thread is locked'],
} as const;

export function refuse(reason: keyof typeof REASONS): never {
  const [status, code, message] = REASONS[reason];
  throw new Refusal(status, code, message);
}

function invalidBody(issues: readonly { path: readonly PropertyKey[]; message: string }[]): Refusal {
  const tree: ErrorTree = {};
  for (const { path, message } of issues) {
    let branch = tree;
    for (const field of path.map(String)) {
      const known = Object.hasOwn(branch, field) ? branch[field] : undefined;
      const next = known === undefined || Array.isArray(known) ? {} : known;
      branch[field] = next;
      branch = next;
    }
    branch._errors = [{ code: 'INVALID', message }];
  }
  return new Refusal(400, 50035, 'Invalid Form Body', tree);
}

export function refuseField(path: string, message: string): never {
  throw invalidBody([{ path: path.split('.'), message }]);
}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (!result.success) throw invalidBody(result.error.issues);
  return result.data;
}

/** What a person's Discord client would not let them do, or a bot's failure to answer them. */
export class ClientError extends Error {}
