import type { ModeratedMatch } from '../../community/index.ts';
import { message, Refusal, t } from '../../language/index.ts';
import type { VoteResult } from '../../matches/index.ts';
import {
  inspectScreen,
  logScreen,
  rulingQuestion,
  serverGamesScreen,
} from '../../ui/community/moderation.ts';
import { countIn } from '../../ui/control-id.ts';
import type { Screen } from '../../ui/screen.ts';
import { asText, mentionOf, paragraphs } from '../../ui/text.ts';
import type { Call } from '../interactions/call.ts';
import type { Command, Control } from './command.ts';

const pageIn = ([page]: readonly string[]): number => Math.max(0, countIn(page));

async function games(call: Call, page = 0): Promise<Screen> {
  return serverGamesScreen(await call.community.moderation.games(call, page));
}

async function log(call: Call, page = 0): Promise<Screen> {
  return logScreen(await call.community.moderation.log(call, page));
}

/** The game once something has been done to it, or the list if that closed it. */
async function afterwards(
  call: Call,
  { summary }: ModeratedMatch,
  page: number,
  news: string,
): Promise<Screen> {
  if (summary.status === 'lobby' || summary.status === 'running')
    return inspectScreen(await call.community.moderation.listing(call, summary.id), page, { news });
  const list = await games(call, page);
  return { ...list, content: paragraphs(t('oversee-done.ended'), list.content) };
}

function ruled(
  call: Call,
  match: ModeratedMatch,
  page: number,
  result: VoteResult,
): Screen | Promise<Screen> {
  return result.kind === 'question'
    ? rulingQuestion(match.summary, result, page)
    : afterwards(call, match, page, t('done'));
}

function banCommand(name: 'ban' | 'unban'): Command {
  return {
    path: `server ${name}`,
    summary: message(`command-server-${name}`),
    options: [
      { name: 'user', summary: message(`command-server-${name}.user`), kind: 'user', required: true },
    ],
    async run(call) {
      const user = call.user('user');
      if (!user || user.bot) throw new Refusal(message('ban-bot'));
      const subject = { userId: user.id, name: user.displayName };
      const changed = await call.community.moderation.changeBan(call.caller, subject, name === 'ban');
      return { content: t(changed ? `${name}-done` : `${name}-done.already`, { user: mentionOf(user.id) }) };
    },
  };
}

export const moderationCommands: readonly Command[] = [
  { path: 'server games', summary: message('command-server-games'), run: games },
  banCommand('ban'),
  banCommand('unban'),
  { path: 'server log', summary: message('command-server-log'), run: log },
];

export const moderationControls = {
  oversee: (call, { args }) => games(call, pageIn(args)),
  acts: (call, { args }) => log(call, pageIn(args)),
  async inspect(call, { subject, args }) {
    const listing = await call.community.moderation.listing(call, call.values[0] ?? subject);
    return inspectScreen(listing, pageIn(args), { replacing: args[1] === 'seats' });
  },
  async prod(call, { subject, args }) {
    const match = await call.community.moderation.match(call, subject);
    const nudged = await match.nudge();
    return afterwards(call, match, pageIn(args), t('nudged', { who: { and: nudged.map(asText) } }));
  },
  async unseat(call, { subject, args }) {
    const match = await call.community.moderation.match(call, subject);
    const [userId = ''] = call.values;
    if (match.summary.status !== 'lobby')
      return ruled(call, match, pageIn(args), await match.proposeReplacing(userId));
    await match.removePerson(userId);
    return afterwards(call, match, pageIn(args), t('lobby-removed'));
  },
  async rule(call, { subject, args }) {
    // No question has empty terms, so without them it is asked first.
    const [, proposal = '', terms = ''] = args;
    const match = await call.community.moderation.match(call, subject, proposal === 'end');
    return ruled(call, match, pageIn(args), await match.propose(proposal, terms));
  },
} satisfies Record<string, Control>;
