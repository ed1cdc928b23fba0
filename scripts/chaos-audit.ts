import assert from 'node:assert/strict';
import { begin, heardBy, play, whisperedTo, type Step } from '../src/engine/play.ts';
import { secureRandom } from '../src/engine/random.ts';
import { textOf, type Message, type Sandbox } from '../src/sandbox/index.ts';
import { exportOf } from '../src/tables/export.ts';
import type { Hall } from '../src/tables/hall.ts';
import { chatNames, plainNames } from '../src/tables/names.ts';
import { people } from '../src/tables/participants.ts';
import type { Table } from '../src/tables/table.ts';
import { verify } from '../src/tables/verify.ts';
import { peek, tableOnDisk } from '../test/reliability/peek.ts';
import { postsIn } from '../test/support/players.ts';
import type { Intent, Match } from './chaos-players.ts';

interface StoredMove {
  number: number;
  seat: number;
  participant: number | null;
  text: string;
  interactionId: string | null;
  posted: 0 | 1;
}

type Replayed = StoredMove & Step<unknown, unknown>;

/** The game again from its seed, so that what should have been sent is not taken from the bot's snapshots. */
function replay({ game, play: { seed, setup }, state }: Table, moves: readonly StoredMove[]): Replayed[] {
  const random = secureRandom(seed);
  const steps = [{ ...moves[0], ...begin(game, setup, random) }];
  for (const move of moves.slice(1)) {
    assert.equal(move.number, steps.length, 'a move is missing');
    const played = play(game, steps.at(-1).state, { seat: move.seat, text: move.text, random });
    assert.ok(played.ok, `move ${move.number} is not legal`);
    steps.push({ ...move, ...played.step });
  }
  assert.deepEqual(JSON.parse(state), steps.at(-1).state, 'the stored state is not where its moves lead');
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

/** Each message must have its picture, and hold all the words expected at its place. */
function checkInOrder(what: string, messages: readonly Message[], expected: readonly string[][]) {
  assert.equal(messages.length, expected.length, `${messages.length} ${what}s came of ${expected.length}`);
  messages.forEach((message, index) => {
    const text = [textOf(message), ...message.attachments.map(({ description }) => description)].join('\n');
    for (const words of expected[index])
      assert.ok(text.includes(words), `${what} ${index + 1} lacks "${words}". It says: ${text}`);
  });
  return messages.length;
}

function checkPosts(table: Table, steps: readonly Replayed[], posts: readonly Message[]) {
  const { game } = table;
  const expected = steps.flatMap(
    ({ number, posted, turnEnded, interactionId, participant, state, events }) => {
      assert.ok(posted || !turnEnded || interactionId === null, `the turn at move ${number} has no post`);
      if (!posted) return [];
      const view = game.view(state, 'spectator');
      const story = heardBy('spectator', events).flatMap(
        (event) => game.wording.narrate(event, chatNames(table, participant)) ?? [],
      );
      const heading = game.outcome(state) ? 'Game over' : game.wording.heading(view);
      return [[heading, ...story.slice(-1), game.wording.caption('board', view, plainNames(table))]];
    },
  );
  // A lobby is not posted if its game has started by the time that its turn comes.
  const turns = posts[0]?.content.includes(' begins') ? posts : posts.slice(1);
  return checkInOrder('post', turns, table.status === 'ended' ? [...expected, ['ended early']] : expected);
}

function checkLetters(table: Table, steps: readonly Replayed[], seat: number, dms: readonly Message[]) {
  const { game } = table;
  const expected = steps.flatMap(({ state, events }) => {
    const secrets = whisperedTo(seat, events);
    const letter =
      secrets.length > 0 && game.wording.letter(game.view(state, seat), secrets, chatNames(table));
    return letter ? [[letter]] : [];
  });
  const letters = dms.filter(({ content }) => content.includes(`<#${table.channelId}>`));
  return checkInOrder('letter', letters, expected);
}

/** Compares what the players sent, what the database holds and what Discord was given. Throws at a difference. */
export async function audit(hall: Hall, sandbox: Sandbox, { channel, intents }: Match) {
  const table = tableOnDisk(hall.db.path, channel);
  const moves = peek<StoredMove>(
    hall.db.path,
    'SELECT number, seat, participant, text, interactionId, posted FROM Move WHERE tableId = ? ORDER BY number',
    table.id,
  );
  const steps = replay(table, moves);
  const verdict = verify(hall.games, await exportOf(hall, table));
  assert.equal(verdict.kind, 'fair', verdict.message);
  const made = checkMoves(intents, moves);
  const acknowledged = intents.filter((intent) => intent.acknowledged).length;
  const letters = people(table).map(({ userId, seat }) => {
    const reader = sandbox.user(userId);
    return checkLetters(table, steps, seat, reader.messages(reader.dm));
  });
  return {
    verified: 1,
    finished: Number(table.status === 'finished'),
    moves: moves.length - 1,
    acknowledged,
    'made unheard': made - acknowledged,
    posts: checkPosts(table, steps, postsIn(sandbox.user(0), channel)),
    letters: letters.reduce((sum, count) => sum + count),
  };
}
