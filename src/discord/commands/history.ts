import { message, Refusal } from '../../language/index.ts';
import type { MatchHandle } from '../../matches/index.ts';
import { countIn } from '../../ui/control-id.ts';
import { exportScreen, logScreen, replayScreen, statsCard } from '../../ui/pages/history.ts';
import type { Card, Screen } from '../../ui/screen.ts';
import type { Call } from '../interactions/call.ts';
import { atMatch, suggestMatches, type Command, type CommandOption, type Control } from './command.ts';
import { reputationScreen } from '../../ui/community/reputation.ts';

export const pastGame: CommandOption = {
  name: 'game',
  summary: message('command-replay.game'),
  suggest: async ({ matches, caller }, typed) =>
    suggestMatches(await matches.likelyPast(caller.userId, typed), typed),
};

export function pastMatch(call: Call): Promise<MatchHandle> {
  const { matches, caller } = call;
  const wanted = call.text('game');
  if (wanted === undefined) return matches.pastHere(caller);
  if (!/^[a-z0-9]{9}$/.test(wanted)) throw new Refusal(message('pick-past-game'));
  return matches.named(caller, wanted);
}

async function log(match: MatchHandle, page?: number): Promise<Screen> {
  return logScreen(match.summary, await match.story(), page);
}

async function replay(match: MatchHandle, frame = 0): Promise<Screen> {
  return replayScreen(await match.replay(frame));
}

async function totals({ matches, caller }: Call, userId: string): Promise<Card[]> {
  const own = userId === caller.userId;
  const guildId = caller.guildId ?? undefined;
  if (!own && !guildId) throw new Refusal(message('stats-need-server'));
  const player = statsCard(
    own ? 'own' : 'player',
    await matches.stats(own ? { userId } : { userId, guildId }),
  );
  return guildId ? [player, statsCard('server', await matches.stats({ guildId }))] : [player];
}

async function stats(call: Call): Promise<Screen> {
  const { community, caller } = call;
  const userId = call.user('player')?.id ?? caller.userId;
  const cards = await totals(call, userId);
  const reputation =
    caller.guildId === null ? undefined : await community.reputationOf(caller.guildId, userId);
  return reputation
    ? reputationScreen(reputation, { userId, own: userId === caller.userId }, cards)
    : { cards };
}

export const historyCommands: readonly Command[] = [
  {
    path: 'log',
    summary: message('command-log'),
    run: async ({ matches, caller }) => log(await matches.latestHere(caller)),
  },
  {
    path: 'replay',
    summary: message('command-replay'),
    options: [pastGame],
    run: async (call) => replay(await pastMatch(call)),
  },
  {
    path: 'game export',
    summary: message('command-game-export'),
    options: [pastGame],
    async run(call) {
      const match = await pastMatch(call);
      return exportScreen(match.summary, await match.export());
    },
  },
  {
    path: 'stats',
    summary: message('command-stats'),
    options: [{ name: 'player', summary: message('command-stats.player'), kind: 'user' }],
    run: stats,
  },
];

export const historyControls = {
  log: atMatch((_, match) => log(match)),
  page: atMatch((_, match, [page]) => log(match, countIn(page))),
  replay: atMatch((_, match) => replay(match)),
  export: atMatch(async (_, match) => exportScreen(match.summary, await match.export())),
  frame: atMatch((_, match, [frame]) => replay(match, countIn(frame))),
  totals: async (call, { subject }) => ({ cards: await totals(call, subject || call.caller.userId) }),
} satisfies Record<string, Control>;
