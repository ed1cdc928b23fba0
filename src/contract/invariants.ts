import assert from 'node:assert/strict';
import { copy } from '../engine/copy.ts';
import type { Game, Setup } from '../engine/game.ts';
import { candidates, legalMoves, offeredMoves } from '../engine/moves.ts';
import { begin, heardBy, play, seatNumbers, type Step } from '../engine/play.ts';
import type { Player } from '../engine/playout.ts';
import { pick, quickRandom, type Random } from '../engine/random.ts';
import { seatsOf, type Viewer } from '../engine/seat.ts';
import { matchMove, wordsOf } from '../engine/typing.ts';
import { Breach, Endless, Stuck } from './breaches.ts';
import { checkLayout } from './layouts.ts';
import type { Offer } from '../engine/verb.ts';
import { assertFits } from './lengths.ts';
import { recording, type Look } from './looks.ts';
import { moveJudge } from './move-judge.ts';
import { checkPilesRedealt } from './redeals.ts';
import { checkPositionSecrecy, checkSetupSecrecy } from './secrecy.ts';

const MOVE_LIMIT = 20_000;

/** As long as a name gets once it is cut to length and escaped. */
const longNames = (seat: number): string => `${'W'.repeat(23)}${seat}`;

export interface Inspection {
  readonly setup: Setup;
  readonly seed: number;
  readonly player: Player;
  /** The costly checks run on one move in this many. */
  readonly every: number;
  /** A game that takes more moves than this is taken to be endless. */
  readonly moveLimit?: number;
  /** Sees the opening and the result of each move, once they have passed. */
  readonly onStep?: (step: Step<unknown, unknown>) => void;
}

interface Inspected {
  readonly moves: number;
  readonly redealsThatChanged: number;
}

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

function assertJson(value: unknown, what: string): void {
  assert.deepEqual(JSON.parse(JSON.stringify(value)), value, `${what} does not survive JSON`);
}

export function checkScreens(
  game: Game,
  step: Pick<Step<unknown, unknown>, 'state' | 'events'>,
  viewer: Viewer,
): void {
  const { wording } = game;
  const view = game.view(step.state, viewer);
  const events = heardBy(viewer, step.events);
  assertJson(view, 'a view');
  assertFits(wording.heading(view), 80, 'the heading');
  assertFits(wording.board(view, longNames), 3900, 'the text board');
  assertFits(wording.caption('board', view, longNames), 1024, 'alt text');
  for (const { text } of wording.news(events, longNames, viewer, game.mapOf?.(step.state)))
    assertFits(text, 300, 'a line of news');
  if (game.outcome(step.state)) {
    assertFits(wording.ending(view, longNames), 1500, 'the ending');
    assertFits(wording.caption('ending', view, longNames), 1024, 'alt text');
  }
  if (viewer === 'spectator') return;
  assertFits(wording.prompt(view, longNames), 900, 'the prompt');
  assertFits(wording.danger?.(view, longNames), 200, 'the danger');
  assertFits(wording.hand(view, longNames), 1800, 'the hand');
  assertFits(wording.caption('panel', view, longNames), 1024, 'alt text');
  assertFits(wording.caption('hand', view, longNames), 1024, 'alt text');
  for (const tip of wording.tips(view, events)) assertFits(tip.text, 300, 'a tip');
  assert.ok((game.plans?.available(view).length ?? 0) <= 25, 'too many plans for one menu');
}

export function checkOffers(offers: readonly Offer[]): void {
  for (const { label, detail, group, confirm } of offers) {
    assertFits(label, 80, 'a label');
    assertFits(detail, 100, 'a detail');
    assertFits(group, 60, 'a group');
    assertFits(confirm, 400, 'a confirmation');
  }
}

function checkMoves(game: Game, state: unknown, seat: number, random: Random): void {
  const moves = offeredMoves(game, state, seat, longNames);
  assert.equal(new Set(moves.map(({ text }) => text)).size, moves.length, 'two moves share a text form');
  for (const move of moves) {
    assert.match(move.text, /^(?=.{1,50}$)[a-z]+([ -][a-z0-9]+)*$/, 'a move is misspelt');
    assert.equal(
      matchMove(moves, wordsOf(` ${move.text.toUpperCase()} `)),
      move,
      `${move.text} does not parse back`,
    );
  }
  checkOffers(moves);
  const sample = moves.length <= 6 ? moves : seatsOf(6).map(() => pick(random, moves));
  for (const { text } of sample)
    assert.ok(play(game, state, { seat, text, random }).ok, `${text} was refused`);

  const question = game.waiting(state).find((wait) => wait.seat === seat)?.question;
  if (question === undefined) return;
  const view = game.view(state, seat);
  checkLayout(game, { view, moves, names: longNames });
  const safe = moves.filter((move) => move.confirm === undefined && !move.shortcut);
  assert.ok(safe.length > 0, 'an awaited seat has only moves that need confirming');
  const chosen = game.computer(view, safe, random).text;
  assert.ok(
    safe.some(({ text }) => text === chosen),
    `the computer chose ${chosen}, which it was not offered`,
  );
}

function checkStep(game: Game, step: Step<unknown, unknown>, census: Record<string, number>): void {
  const { state } = step;
  const waits = game.waiting(state);
  assert.equal(
    waits.length === 0,
    game.outcome(state) !== undefined,
    'a game waits on nobody unless it is over',
  );
  assert.deepEqual(game.audit.census(state), census, 'pieces are not conserved');
  for (const { event } of step.events) {
    assertJson(event, 'an event');
    assertFits(game.wording.narrate(event, longNames, game.mapOf?.(state)), 600, 'a line of the story');
  }
  for (const { seat, question } of waits) {
    const offered = game.standingOrders.filter((order) => order.applies?.(game.view(state, seat)) ?? true);
    const moves = legalMoves(game, state, seat);
    if (moves.length === 0) throw new Stuck(seat, question);
    assertFits(game.wording.task(question), 80, 'a task');
    for (const order of game.standingOrders.filter((order) => order.question === question)) {
      assert.ok(
        offered.includes(order),
        `the standing order ${order.id} is hidden from a seat that it could serve`,
      );
      const { text } = order.answer(game.view(state, seat), moves);
      assert.ok(
        moves.some((move) => move.text === text),
        `the standing order ${order.id} has no answer`,
      );
    }
  }
}

/** Plays one game with the invariants on, and throws a `Breach` at the first that breaks. */
export function inspect(game: Game, inspection: Inspection): Inspected {
  const { setup, seed, player, every, moveLimit = MOVE_LIMIT, onStep } = inspection;
  const playerRandom = quickRandom(-seed);
  const diceFor = (index: number): Random => quickRandom(seed * MOVE_LIMIT + index);
  const seats = seatsOf(setup.seats);
  const log: { seat: number; text: string }[] = [];
  let redealsThatChanged = 0;
  const viewers = [...seats, 'spectator'] as const;
  const random = quickRandom(-seed - MOVE_LIMIT);
  const looks: Look[] = [];
  const recorded = recording(game, looks);
  const judge = moveJudge(viewers);

  try {
    let step = frozen(begin(recorded, setup, diceFor(0)));
    const census = game.audit.census(step.state);
    const opening = { game, step, looks: looks.splice(0), random };
    for (const viewer of viewers) checkSetupSecrecy(opening, setup, viewer);
    for (;;) {
      const { state } = step;
      const over = game.outcome(state) !== undefined;
      const deep = over || log.length === 0 || playerRandom.below(every) === 0;
      checkStep(game, step, census);
      if (deep) {
        assertJson(state, 'the state');
        assert.deepEqual(game.saves.schema.parse(copy(state)), state, 'the schema changes the state');
        for (const viewer of viewers) checkScreens(game, step, viewer);
        for (const seat of seats) checkMoves(game, state, seat, playerRandom);
      }
      onStep?.(step);
      if (over) break;
      if (log.length >= moveLimit) throw new Endless(moveLimit);

      // Now and then someone who is not awaited cuts in, if the rules let them.
      const bystander = playerRandom.below(8) === 0 ? pick(playerRandom, seats) : undefined;
      const cutsIn =
        player === 'random' && bystander !== undefined && legalMoves(game, state, bystander).length > 0;
      const seat = cutsIn ? bystander : pick(playerRandom, game.waiting(state)).seat;
      const moves = player === 'computer' ? legalMoves(game, state, seat) : candidates(game, state, seat);
      // A verb first, so that a rare verb is not drowned by one with a hundred destinations.
      const verb = pick(playerRandom, [...new Set(moves.map((move) => move.verb))]);
      const { text } =
        player === 'computer'
          ? game.computer(game.view(state, seat), moves, playerRandom)
          : pick(playerRandom, playerRandom.below(2) ? moves : moves.filter((move) => move.verb === verb));
      const index = log.push({ seat, text });
      const played = play(recorded, state, { seat, text, random: diceFor(index), names: seatNumbers });
      assert.ok(played.ok, `${text} was refused`);

      if (deep) {
        for (const viewer of viewers)
          if (checkPositionSecrecy(game, state, viewer, random)) redealsThatChanged += 1;
        checkPilesRedealt(game, state, random);
      }
      judge({ game, state, seat, text, step: played.step, looks: looks.splice(0), random }, deep);
      step = frozen(played.step);
    }

    let replayed = begin(game, setup, diceFor(0)).state;
    log.forEach((move, index) => {
      const played = play(game, replayed, { ...move, random: diceFor(index + 1) });
      assert.ok(played.ok, `the replay refused move ${index + 1}`);
      replayed = played.step.state;
    });
    assert.deepEqual(replayed, step.state, 'a replay ends elsewhere');
  } catch (error) {
    throw new Breach(`${game.id} ${JSON.stringify(setup)}, ${player}, seed ${seed}`, log, error);
  }
  return { moves: log.length, redealsThatChanged };
}
