import type { Game } from '../../engine/index.ts';
import { message, Refusal } from '../../language/index.ts';
import { DAY, HOUR, tidyName, type Caller } from '../../matches/index.ts';
import { dequeue, enqueue, queueOf, serversQueuedIn, type QueueRow } from '../../store/queue.ts';
import { save, type Effect } from '../effects.ts';
import { requireNotBanned } from '../moderation/bans.ts';
import type { Services } from '../services.ts';
import { allowedGames } from '../settings/lobbies.ts';
import { settingsOf, type ServerSettings } from '../settings/record.ts';
import { requireServer } from '../settings/rights.ts';
import type { Visitor } from '../sight.ts';
import { wantSameGame } from './matching.ts';

export const PACES = ['chat', 'printed'] as const;

/** Hours until computers fill in. With 0 they never do. */
export const WAITS = [1, 6, 24, 0] as const;

const QUEUE_LIFE = 7 * DAY;

const USUAL = { players: 3, wait: 6 } as const;

export const MATCH_QUEUE = { lane: 'queue', task: { kind: 'match-queue' } } as const satisfies Effect;

/** What someone has chosen so far, unchecked. */
export interface Chosen {
  readonly game?: string;
  readonly pace?: string;
  readonly players?: number;
  readonly wait?: number;
}

/** What someone is about to queue for, and what else they could choose. */
export interface WishView {
  readonly game: Game;
  readonly pace: (typeof PACES)[number];
  readonly players: number;
  readonly wait: (typeof WAITS)[number];
  readonly games: readonly { readonly game: Game; readonly waiting: number }[];
  readonly sizes: readonly number[];
  /** Others who are waiting for this game at this pace. */
  readonly others: number;
}

export interface Queued {
  readonly game: Game;
  readonly players: number;
  readonly others: number;
  readonly channelId: string;
  readonly fillAt?: number;
  readonly lapsesAt: number;
}

export const lapseOf = ({ since }: QueueRow): number => since.getTime() + QUEUE_LIFE;

export const mostIn = ({ variants }: Game): number => variants[0].players.max;

export function queueableGames({ games }: Services, settings: ServerSettings): Game[] {
  return allowedGames(settings, games).filter((game) => mostIn(game) > 1);
}

/** Changes to one server's queue run one at a time, so that nobody is matched on a wish that they have withdrawn. */
export function inQueueTurn<T>(services: Services, guildId: string, work: () => Promise<T>): Promise<T> {
  return services.inTurn(`queue:${guildId}`, work);
}

/** Fills in what is missing or not on offer with whatever is likeliest to find a game soon. */
export async function wishOf(services: Services, caller: Caller, chosen: Chosen): Promise<WishView> {
  const guildId = requireServer(caller);
  const settings = await settingsOf(services, guildId);
  const channelId = settings.home?.channelId ?? caller.channelId;
  const queue = (await queueOf(services.db, guildId)).filter(
    (one) => one.channelId === channelId && one.userId !== caller.userId,
  );
  const games = queueableGames(services, settings).map((game) => ({
    game,
    waiting: queue.filter((one) => one.game === game.id).length,
  }));
  const { game } =
    games.find((one) => one.game.id === chosen.game) ??
    games.toSorted((a, b) => b.waiting - a.waiting)[0] ??
    {};
  if (!game) throw new Refusal(message('queue-no-games'));
  const first = queue.find((one) => one.game === game.id);
  const pace = PACES.find((id) => id === (chosen.pace ?? first?.pace)) ?? 'chat';
  const least = Math.max(2, game.variants[0].players.min);
  const players = chosen.players ?? first?.players ?? USUAL.players;
  return {
    game,
    pace,
    players: Math.max(least, Math.min(mostIn(game), players)),
    wait: WAITS.find((hours) => hours === chosen.wait) ?? USUAL.wait,
    games,
    sizes: Array.from({ length: mostIn(game) - least + 1 }, (_, index) => least + index),
    others: queue.filter((one) => wantSameGame({ channelId, game: game.id, pace }, one)).length,
  };
}

function queuedOf(game: Game, entry: QueueRow, queue: readonly QueueRow[]): Queued {
  const { userId, players, channelId, fillAt } = entry;
  const others = queue.filter((one) => one.userId !== userId && wantSameGame(entry, one)).length;
  return { game, players, others, channelId, fillAt: fillAt?.getTime(), lapsesAt: lapseOf(entry) };
}

/** What the caller is waiting for in this server, if anything. */
export async function placeOf(services: Services, caller: Caller): Promise<Queued | undefined> {
  const queue = await queueOf(services.db, requireServer(caller));
  const entry = queue.find(({ userId }) => userId === caller.userId);
  const game = services.games.find(({ id }) => id === entry?.game);
  return entry && game && queuedOf(game, entry, queue);
}

/** Takes the place of anything that they were waiting for in this server. */
export async function joinQueue(
  services: Services,
  { caller, sees }: Visitor,
  chosen: Chosen,
): Promise<Queued> {
  const guildId = requireServer(caller);
  const { userId } = caller;
  const { home } = await settingsOf(services, guildId);
  if (home && (await sees(home.channelId)) !== 'seen') throw new Refusal(message('queue-home-hidden'));
  await services.matches.requireRoomToOpen(caller);
  return inQueueTurn(services, guildId, async () => {
    await requireNotBanned(services.db, guildId, userId);
    const { game, pace, players, wait } = await wishOf(services, caller, chosen);
    if (game.id !== chosen.game) throw new Refusal(message('queue-game-barred'));
    const now = services.now();
    const entry: QueueRow = {
      guildId,
      userId,
      name: tidyName(caller.name),
      channelId: home?.channelId ?? caller.channelId,
      game: game.id,
      pace,
      players,
      since: new Date(now),
      fillAt: wait === 0 ? null : new Date(now + wait * HOUR),
      party: null,
    };
    await save(services, guildId, [{ write: (tx) => enqueue(tx, entry) }, { ...MATCH_QUEUE, merge: true }]);
    return queuedOf(game, entry, await queueOf(services.db, guildId));
  });
}

function leave(services: Services, guildId: string, userId: string): Promise<void> {
  return inQueueTurn(services, guildId, () => services.db.write((tx) => dequeue(tx, { guildId, userId })));
}

export function leaveQueue(services: Services, caller: Caller): Promise<void> {
  return leave(services, requireServer(caller), caller.userId);
}

export async function leaveAllQueues(services: Services, userId: string): Promise<void> {
  for (const guildId of await serversQueuedIn(services.db, userId)) await leave(services, guildId, userId);
}
