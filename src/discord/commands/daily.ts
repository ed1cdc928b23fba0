import type { Opened } from '../../community/index.ts';
import { message, t } from '../../language/index.ts';
import type { Caller, PanelView } from '../../matches/index.ts';
import { briefing, dayScreen, endingOf, shareScreen, UNSCORED } from '../../ui/community/daily.ts';
import type { PrivateEnding } from '../../ui/panel/panel.ts';
import { lines, small } from '../../ui/text.ts';
import { panelReply, type Reply } from '../delivery/reply.ts';
import type { Call } from '../interactions/call.ts';
import { requirePosting } from '../permissions.ts';
import type { Command, Control } from './command.ts';

/** A server that has the commands but not the bot has no board. */
function playerOf({ caller, place }: Call): Caller {
  return place.inServer ? caller : { ...caller, guildId: null };
}

async function panelOf(opened: Opened): Promise<Reply> {
  const panel = await opened.match.panel();
  return panelReply(panel, panel.view.over ? {} : { notice: briefing(opened) });
}

async function board(call: Call, day: string): Promise<Reply> {
  return dayScreen(await call.community.daily.view(playerOf(call), day));
}

export async function dailyEnding(call: Call, { match }: PanelView): Promise<PrivateEnding> {
  const { view, scored } = await call.community.daily.viewOfMatch(call.caller, match.private?.key ?? '');
  return endingOf(match, view, scored);
}

export const dailyCommands: readonly Command[] = [
  {
    path: 'daily',
    summary: message('command-daily'),
    panel: true,
    options: [{ name: 'board', summary: message('command-daily.board'), kind: 'flag' }],
    async run(call) {
      const { daily } = call.community;
      // Someone with an attempt that is about to lapse chooses between it and today's.
      const day = call.flag('board') ? '' : await daily.unfinished(call.caller);
      return day === undefined ? panelOf(await daily.open(playerOf(call), '')) : board(call, day);
    },
  },
];

export const dailyControls = {
  async daily(call, { subject: day, args: [way] }) {
    const { daily } = call.community;
    const player = playerOf(call);
    return panelOf(await (way === UNSCORED ? daily.openUnscored(player, day) : daily.open(player, day)));
  },
  days: (call, { subject: day }) => board(call, day),
  async share(call, { subject: day }) {
    const player = playerOf(call);
    if (player.guildId !== null) await requirePosting(call);
    const shared = await call.community.daily.share(player, day);
    if (shared === 'posted') return { content: t('daily-posted') };
    return { content: lines(shareScreen(shared).content, small(t('daily-copy'))) };
  },
} satisfies Record<string, Control>;
