import assert from 'node:assert/strict';
import { SnowflakeUtil } from 'discord.js';
import { byImportance } from '../../src/engine/index.ts';
import { begin, heardBy, play, privateEvents, type Step } from '../../src/engine/play.ts';
import { secureRandom } from '../../src/engine/random.ts';
import { t } from '../../src/language/index.ts';
import { textOf, type Message, type Sandbox } from '../../src/sandbox/index.ts';
import { exportOf } from '../../src/matches/history/export.ts';
import type { Services } from '../../src/matches/services.ts';
import { namesAt, seatNames } from '../../src/matches/model/names.ts';
import { summaryOf } from '../../src/matches/views/summary.ts';
import { newsOf } from '../../src/ui/story.ts';
import { bold, chatNames, titleOf } from '../../src/ui/text.ts';
import { people } from '../../src/matches/model/participants.ts';
import type { Match } from '../../src/matches/model/match.ts';
import { verify } from '../../src/matches/history/verify.ts';
import { readOrRefuse } from '../../src/matches/model/load.ts';
import { postsIn } from '../../test/support/players.ts';
import { says } from '../../test/support/says.ts';
import type { Intent, ChaosGame } from './players.ts';

interface StoredMove {
  number: number;
  seat: number;
  participant: number | null;
  text: string;
  interactionId: string | null;
  posted: boolean;
}

type Replayed = StoredMove & Step<unknown, unknown>;

/** Each of these is followed by the board, unless the game has ended meanwhile. */
const RETURNS = [says('news-back'), says('news-moved')];

/** What faults bring about, besides the game's own posts and DMs. */
const NOTICES = [...RETURNS, says('news-waiting'), says('news-channel-lost'), says('news-channel-stalled')];

const isOneOf = (notices: readonly RegExp[], message?: Message) =>
  message?.attachments.length === 0 && notices.some((notice) => notice.test(message.content));

/** The game again from its seed, so that what should have been sent is not taken from the bot's snapshots. */
function replay({ game, play: { seed, setup }, state }: Match, moves: readonly StoredMove[]): Replayed[] {
  const random = secureRandom(seed);
  const steps = [{ ...moves[0], ...begin(game, setup, random) }];
  for (const move of moves.slice(1)) {
    assert.equal(move.number, steps.length, 'a move is missing');
    const played = play(game, steps.at(-1).state, { seat: move.seat, text: move.text, random });
    assert.ok(played.ok, `move ${move.number} is not legal`);
    steps.push({ ...move, ...played.step });
  }
  assert.deepEqual(
    JSON.parse(state.json),
    steps.at(-1).state,
    'the stored state is not where its moves lead',
  );
  return steps;
}

function checkMoves(intents: readonly Intent[], moves: readonly StoredMove[]) {
  const made = intents.flatMap(({ text, interactions, acknowledged }) => {
    const stored = moves.filter(({ interactionId }) => interactions.includes(interactionId));
    assert.ok(stored.length <= 1, `"${text}" was made twice`);
    if (acknowledged) assert.equal(stored[0]?.interactionId, acknowledged, `"${text}" was lost`);
    return stored.map(({ number }) => ({ number, text }));
  });
  const byHand = moves.filter(({ interactionId }) => interactionId !== null);
  assert.deepEqual(
    byHand.map(({ number, text }) => ({ number, text })),
    made,
    'the stored moves are not those that were sent',
  );
  return made.length;
}

/** A repeat that comes minutes after the first has outlived Discord's memory of its nonce. */
const sentAt = (messageId: string) => new Date(SnowflakeUtil.timestampFrom(messageId)).toISOString();

/** Each message must have its picture, and hold all the words expected at its place. */
function checkInOrder(what: string, messages: readonly Message[], expected: readonly string[][]) {
  const arrivals = messages.map(({ id, content }) => `${sentAt(id)} ${JSON.stringify(content)}`);
  assert.equal(
    messages.length,
    expected.length,
    [`${messages.length} ${what}s came of ${expected.length}:`, ...arrivals].join('\n'),
  );
  messages.forEach((message, index) => {
    const text = [textOf(message), ...message.attachments.map(({ description }) => description)].join('\n');
    for (const words of expected[index])
      assert.ok(text.includes(words), `${what} ${index + 1} lacks "${words}". It says: ${text}`);
  });
  return messages.length;
}

/** A post tells its news from the most important down, and counts what did not fit. */
function newsDue(match: Match, steps: readonly Replayed[], post?: Message): string[] {
  const story = steps.map(({ number, participant, posted, events }) => ({
    number,
    by: participant,
    names: namesAt(match, number, participant),
    posted,
    events: heardBy('spectator', events).map((event) => ({ event, secret: false })),
  }));
  const news = [
    ...new Set(byImportance(newsOf(summaryOf(match), story, 'spectator')).map(({ text }) => text)),
  ];
  const told = (count: number) => [
    news.slice(0, count).join('\n'),
    ...(count < news.length ? [t('post-more', { count: news.length - count })] : []),
  ];
  const cuts = news.map((_, index) => told(index + 1));
  return cuts.find((cut) => cut.every((words) => post?.content.includes(words))) ?? told(news.length);
}

function checkPosts(match: Match, steps: readonly Replayed[], all: readonly Message[]) {
  const { game } = match;
  for (const { content } of all) assert.doesNotMatch(content, says('post-timed-out'), 'a turn was forfeited');
  const posts = all.filter((post) => !isOneOf(NOTICES, post));
  const title = titleOf(summaryOf(match));
  const opening = t('post-begins', { title });
  // A lobby is not posted if its game has started by the time that its turn comes.
  const afterLobby = posts[0]?.content.includes(opening) ? posts : posts.slice(1);
  for (const { number, posted, turnEnded, interactionId } of steps)
    assert.ok(posted || !turnEnded || interactionId === null, `the turn at move ${number} has no post`);

  const ends = steps.filter(({ posted }) => posted);
  const surplus = afterLobby.length - ends.length - Number(match.status === 'ended');
  const boards = all.filter((_, index) => isOneOf(RETURNS, all[index - 1])).slice(0, Math.max(0, surplus));
  const turns = afterLobby.filter((post) => !boards.includes(post));
  const expected = ends.map(({ number, state }, index) => {
    const view = game.view(state, 'spectator');
    const over = game.outcome(state) !== undefined;
    const heading = index === 0 ? opening : game.wording.heading(view);
    const leftToLog = over && turns[index]?.content.includes(t('post-last-moves.elsewhere'));
    const since = steps.slice((ends[index - 1]?.number ?? -1) + 1, number + 1);
    return [
      over ? t('post-over', { title }) : heading,
      ...(leftToLog ? [] : newsDue(match, since, turns[index])),
      game.wording.caption(over ? 'ending' : 'board', view, seatNames(match)),
    ];
  });
  const why = t('news-ended-by', { who: bold(people(match)[0].name) });
  const early = match.status === 'ended' ? [[t('news-ended', { game: game.name, why })]] : [];
  return checkInOrder('post', turns, [...expected, ...early]);
}

function checkDms(match: Match, steps: readonly Replayed[], seat: number, dms: readonly Message[]) {
  const { game } = match;
  const expected = steps.flatMap(({ state, events }) => {
    const secrets = privateEvents(seat, events);
    const view = game.view(state, seat);
    const due = secrets.length > 0 && game.callsForDm(view, secrets);
    return due ? [[game.wording.dm(view, secrets, chatNames(summaryOf(match)))]] : [];
  });
  return checkInOrder(
    'DM',
    dms.filter((dm) => !isOneOf(NOTICES, dm)),
    expected,
  );
}

/** Compares what the players sent, what the database holds and what Discord was given. Throws at a difference. */
export async function audit(services: Services, sandbox: Sandbox, { channel, earlier, intents }: ChaosGame) {
  const row = await services.db.read((tx) => tx.match.findFirst({ where: { channelId: channel } }));
  const match = await readOrRefuse(services, row);
  const moves = await services.db.read((tx) =>
    tx.move.findMany({
      where: { matchId: match.id },
      select: { number: true, seat: true, participant: true, text: true, interactionId: true, posted: true },
      orderBy: { number: 'asc' },
    }),
  );
  const steps = replay(match, moves);
  const verdict = verify(services.games, await exportOf(services, match));
  assert.equal(verdict.kind, 'fair', verdict.message);
  const made = checkMoves(intents, moves);
  const acknowledged = intents.filter((intent) => intent.acknowledged).length;
  const channels = [...earlier.map((lost) => lost.channel), channel];
  const posts = [...earlier.flatMap((lost) => lost.posts), ...postsIn(sandbox.user(0), channel)];
  const dms = people(match).map(({ userId, seat }) => {
    const reader = sandbox.user(userId);
    const ofMatch = reader
      .messages(reader.dm)
      .filter(({ content, answers }) => !answers && channels.some((id) => content.includes(`<#${id}>`)));
    return checkDms(match, steps, seat, ofMatch);
  });
  return {
    verified: 1,
    finished: Number(match.status === 'finished'),
    moves: moves.length - 1,
    acknowledged,
    'made unheard': made - acknowledged,
    posts: checkPosts(match, steps, posts),
    dms: dms.reduce((sum, count) => sum + count),
  };
}
