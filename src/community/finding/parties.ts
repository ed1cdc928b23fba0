import { randomUUID } from 'node:crypto';
import { message, Refusal } from '../../language/index.ts';
import { HOUR, type MatchSummary } from '../../matches/index.ts';
import { dequeue, formParty, queueOf, wholeQueue, type QueueRow } from '../../store/queue.ts';
import { save, type Effect } from '../effects.ts';
import type { TaskRun } from '../run-task.ts';
import { lobbyDefaults } from '../settings/lobbies.ts';
import { settingsOf } from '../settings/record.ts';
import { noticeChannel, openGame } from '../threads/open.ts';
import { partiesIn, tableFor } from './matching.ts';
import { inQueueTurn, lapseOf, MATCH_QUEUE, mostIn, queueableGames } from './queue.ts';

export const QUEUE_ALARM = 'queue';

/** How soon the queue looks again at whoever it could not seat. */
const PATIENCE = HOUR;

const lookAgain = (at: number): Effect => ({ ...MATCH_QUEUE, alarm: QUEUE_ALARM, at });

/** It is asked for at each look until it is done, since the outbox gives up on a task in the end. */
const seating = (party: string): Effect => ({
  lane: party,
  task: { kind: 'seat-party', party },
  merge: true,
});

function setAside(guildId: string, members: readonly QueueRow[]): Effect[] {
  const party = `queue:${randomUUID()}`;
  const userIds = members.map(({ userId }) => userId);
  return [{ write: (tx) => formParty(tx, guildId, userIds, party) }, seating(party)];
}

/**
 * Drops those who have waited too long, sets aside those who can play together, and sets the next alarm. Whoever the
 * operator's limits have no room for waits on.
 */
export function matchQueue({ services, guildId, finish }: TaskRun): Promise<void> {
  return inQueueTurn(services, guildId, async () => {
    const now = services.now();
    await save(services, guildId, [lookAgain(now + PATIENCE)]);
    const games = queueableGames(services, await settingsOf(services, guildId));
    const most = new Map(games.map((game) => [game.id, mostIn(game)]));
    const queue = await wholeQueue(services.db, guildId);
    const live = queue.filter((one) => lapseOf(one) > now && most.has(one.game));
    const unseated = new Set(live.flatMap(({ party }) => party ?? []));
    const waiting = live.filter(({ party }) => party === null);
    const room = await services.matches.roomFor(
      guildId,
      waiting.map(({ userId }) => userId),
    );
    const free = waiting.filter(({ userId }) => !room.full.has(userId));
    const possible = partiesIn(free, (game) => most.get(game) ?? 0, now);
    const parties = possible.slice(0, Math.max(0, room.games - unseated.size));
    const matched = new Set(possible.flat());
    const times = live.map((one) =>
      free.includes(one) && !matched.has(one) ? (one.fillAt?.getTime() ?? lapseOf(one)) : now + PATIENCE,
    );
    await finish([
      ...queue
        .filter((one) => !live.includes(one))
        .map(({ userId }): Effect => ({ write: (tx) => dequeue(tx, { guildId, userId }) })),
      ...[...unseated].map(seating),
      ...parties.flatMap((members) => setAside(guildId, members)),
      times.length > 0 ? lookAgain(Math.min(...times)) : { clearAlarm: QUEUE_ALARM },
    ]);
  });
}

async function openFor(
  { services, guildId }: TaskRun,
  key: string,
  members: readonly [QueueRow, ...QueueRow[]],
): Promise<MatchSummary | undefined> {
  const [{ game: gameId, pace, channelId }] = members;
  const game = services.games.find(({ id }) => id === gameId);
  if (!game) return undefined;
  const options = { ...lobbyDefaults(services, await settingsOf(services, guildId), game), pace };
  return openGame(
    services,
    guildId,
    {
      key,
      game,
      variant: game.variants[0].id,
      options,
      players: members,
      // The host is only whoever queued first.
      locked: true,
      start: false,
      readyCheck: tableFor(members),
    },
    { parentId: channelId },
  ).catch((error: unknown) => {
    if (error instanceof Refusal) return undefined;
    throw error;
  });
}

async function seat(run: TaskRun, party: string): Promise<void> {
  const { services, guildId, key, finish } = run;
  const [first, ...rest] = await queueOf(services.db, guildId, party);
  if (!first) return;
  if (!(await openFor(run, party, [first, ...rest]))) {
    const channelId = (await noticeChannel(services, guildId)) ?? first.channelId;
    const mention = [first, ...rest].map(({ userId }) => userId);
    await services.publisher.post(
      channelId,
      { kind: 'line', text: message('queue-failed'), mention },
      { key, silent: true },
    );
  }
  await finish([{ write: (tx) => dequeue(tx, { guildId, party }) }]);
}

/**
 * Opens a party's thread and lobby, or tells them that it cannot. It keeps the queue's turn meanwhile, or it could seat
 * someone who has just left, been banned or deleted their data.
 */
export function seatParty(run: TaskRun, party: string): Promise<void> {
  return inQueueTurn(run.services, run.guildId, () => seat(run, party));
}
