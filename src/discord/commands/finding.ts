import type { AdvertQuery, Chosen } from '../../community/index.ts';
import type { Game } from '../../engine/index.ts';
import { message, t } from '../../language/index.ts';
import { chooseGame } from '../../matches/index.ts';
import { enteredScreen, findScreen, queuedScreen, wishScreen } from '../../ui/community/finding.ts';
import { countIn, type ControlId } from '../../ui/control-id.ts';
import type { Screen } from '../../ui/screen.ts';
import type { Call } from '../interactions/call.ts';
import { requirePosting } from '../permissions.ts';
import { gameOption, type Command, type Control } from './command.ts';
import { offeringLesson } from './lessons.ts';

async function find(call: Call, query: AdvertQuery): Promise<Screen> {
  const { community, caller } = call;
  const page = await community.finding.adverts(call, query);
  return findScreen(page, query, caller.userId, await community.finding.place(caller));
}

/** What a control carries, with what was just picked from its menu. */
function chosenIn({ values: [picked] }: Call, { subject, args }: ControlId): Chosen {
  const [pace, players, wait, field] = args;
  const number = (part?: string): number | undefined => (part === undefined ? undefined : countIn(part));
  return {
    game: field === 'game' ? picked : subject,
    pace: field === 'pace' ? picked : pace,
    players: number(field === 'players' ? picked : players),
    wait: number(field === 'wait' ? picked : wait),
  };
}

export function findingCommands(games: readonly Game[]): Command[] {
  return [
    {
      path: 'find',
      summary: message('command-find'),
      options: [gameOption(games, message('command-find.game'))],
      run(call) {
        const typed = call.text('game');
        return find(call, { from: 0, game: typed && chooseGame(games, typed).id });
      },
    },
  ];
}

export const findingControls = {
  find: (call, { subject, args: [from] }) =>
    find(call, { from: Math.max(0, countIn(from)), game: subject || undefined }),
  async enter(call, { subject }) {
    const { community, sight, threads, caller, log } = call;
    const match = await community.finding.enter(call, subject);
    const { channelId } = match;
    // The reply links to the thread, so their seat need not depend on this.
    await sight
      .isThread(channelId)
      .then((thread) => (thread ? threads.invite(channelId, caller.userId) : undefined))
      .catch((error: unknown) =>
        log.warn({ err: error, channel: channelId }, 'A player could not be added to their thread'),
      );
    return offeringLesson(call, match, enteredScreen(match));
  },
  wish: async (call, id) => wishScreen(await call.community.finding.wish(call.caller, chosenIn(call, id))),
  async queue(call, id) {
    const { community, caller } = call;
    // With no home channel, the game's thread will be opened here.
    if (caller.guildId !== null && !(await community.settingsOf(caller.guildId)).home)
      await requirePosting(call, true);
    const queued = await community.finding.joinQueue(call, chosenIn(call, id));
    return offeringLesson(call, { game: queued.game }, queuedScreen(queued));
  },
  async unqueue({ community, caller }) {
    await community.finding.leaveQueue(caller);
    return { content: t('queue-left') };
  },
} satisfies Record<string, Control>;
