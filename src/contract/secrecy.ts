import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import type { Game, Setup, Wait } from '../engine/game.ts';
import { candidates, legalMoves, moveFrom, offeredMoves, type OfferedMove } from '../engine/moves.ts';
import {
  begin,
  check,
  heardBy,
  play,
  seatNumbers,
  privateEvents,
  riskAt,
  type Step,
} from '../engine/play.ts';
import { pick, type Random } from '../engine/random.ts';
import { hears, type Viewer } from '../engine/seat.ts';
import type { Move } from '../engine/verb.ts';
import { word } from '../language/index.ts';
import { repeating, type Look } from './looks.ts';
import { checkSecretsRedealt, redealtParts, twinOf } from './redeals.ts';
import { partAt, withPartOf } from './state-parts.ts';

/** How often a set-up is made again for each viewer. */
const SETUP_TRIES = 4;
/** How many whole redeals get the chance to repeat a move's reveal. */
const MOVE_TRIES = 2;

/** What a move or a set-up led to, and what Chance showed on the way. */
interface Result {
  readonly game: Game;
  readonly step: Step<unknown, unknown>;
  readonly looks: readonly Look[];
  /** For the checks' own use. */
  readonly random: Random;
}

/** A move that was just made from `state`. */
export interface Made extends Result {
  readonly state: unknown;
  readonly seat: number;
  readonly text: string;
}

/** All that one viewer can learn from a position. */
interface Shown {
  readonly view: unknown;
  readonly waiting: readonly Wait[];
  readonly crew: number | 'all' | undefined;
  readonly moves: readonly OfferedMove[];
}

interface ShownByStep extends Shown {
  readonly events: readonly unknown[];
  readonly turnEnded: boolean;
  readonly lettersTo: readonly number[];
}

interface Remade {
  readonly step: Step<unknown, unknown>;
  readonly forged: boolean;
}

function shownAt(game: Game, state: unknown, viewer: Viewer): Shown {
  return {
    view: game.view(state, viewer),
    waiting: game.waiting(state),
    crew: game.crew?.(state),
    moves: viewer === 'spectator' ? [] : offeredMoves(game, state, viewer, seatNumbers),
  };
}

function refusalsAt(game: Game, state: unknown, seat: number, words: readonly string[]): unknown[] {
  return game.verbs.flatMap(({ name }) =>
    [name, `${name} zz9`, `${name} ${words.join(' ')}`].map((text) => {
      const played = check(game, state, { seat, text });
      if (played.ok) return 'legal';
      assert.doesNotMatch(
        word(played.reason),
        /^$|undefined|NaN|\[object /,
        `the refusal of "${text}" is garbled`,
      );
      return played.reason;
    }),
  );
}

/** Others can tell whether a queued plan ran, so what it does may not hang on its owner's secrets. */
function plansAt(game: Game, state: unknown, viewer: Viewer): string[] {
  const { plans } = game;
  const wait = game
    .waiting(state)
    .find(({ seat, question }) => seat !== viewer && question === plans?.question);
  if (!plans || !wait) return [];
  const view = game.view(state, wait.seat);
  const moves = legalMoves(game, state, wait.seat);
  return plans.available(view).map(({ id }) => {
    const next = plans.follow(id, view, view, moves);
    if ('stop' in next) return 'stop';
    assert.ok(
      moves.some(({ text }) => text === next.text),
      `the plan ${id} makes an illegal move`,
    );
    return next.text;
  });
}

/** Checks that a redeal changes nothing that the viewer is shown, and says whether it changed anything at all. */
export function checkPositionSecrecy(game: Game, state: unknown, viewer: Viewer, random: Random): boolean {
  const twin = twinOf(game, state, viewer, random);
  assert.deepEqual(game.audit.census(twin), game.audit.census(state), 'a redeal changes the pieces');
  const shown = shownAt(game, state, viewer);
  assert.deepEqual(shownAt(game, twin, viewer), shown, `a secret leaks to ${viewer}`);
  if (viewer === 'spectator') {
    assert.deepEqual(
      plansAt(game, twin, viewer),
      plansAt(game, state, viewer),
      'a secret leaks through a plan',
    );
  } else {
    const { text, args: words } = shown.moves.length > 0 ? pick(random, shown.moves) : moveFrom('move a1');
    assert.equal(
      riskAt(game, twin, { seat: viewer, text }),
      riskAt(game, state, { seat: viewer, text }),
      `a secret leaks to ${viewer} through a warning`,
    );
    assert.deepEqual(
      refusalsAt(game, twin, viewer, words),
      refusalsAt(game, state, viewer, words),
      `a secret leaks to ${viewer} through a refusal`,
    );
  }
  return !isDeepStrictEqual(twin, state);
}

function shownBy(game: Game, step: Step<unknown, unknown>, viewer: Viewer): ShownByStep {
  const written = [...new Set(step.events.flatMap(({ audience }) => (audience === 'all' ? [] : audience)))];
  return {
    ...shownAt(game, step.state, viewer),
    events: heardBy(viewer, step.events),
    turnEnded: step.turnEnded,
    lettersTo: written.filter((seat) =>
      game.callsForDm(game.view(step.state, seat), privateEvents(seat, step.events)),
    ),
  };
}

/** Whatever the secrets are, a set-up must look the same to a viewer to whom Chance showed the same. */
export function checkSetupSecrecy({ game, step, looks, random }: Result, setup: Setup, viewer: Viewer): void {
  const shown = shownBy(game, step, viewer);
  const others = [];
  for (let count = 0; count < SETUP_TRIES; count++) {
    const repeat = repeating(game, looks, viewer);
    const other = begin(repeat.game, setup, random);
    if (!repeat.agreed()) continue;
    assert.deepEqual(shownBy(game, other, viewer), shown, `the set-up leaks a secret to ${viewer}`);
    if (!repeat.forged()) others.push(other.state);
  }
  checkSecretsRedealt(game, { before: undefined, after: step.state, others }, viewer, random);
}

/** Makes a move again from `twin`. Nothing comes of it if that reveals something else, or ends the game. */
function remake(made: Made, twin: unknown, text: string, viewer: Viewer): Remade | undefined {
  const { game, seat, looks, random } = made;
  const repeat = repeating(game, looks, viewer);
  try {
    const played = play(repeat.game, twin, { seat, text, random });
    if (!played.ok || !repeat.agreed() || game.outcome(played.step.state)) return undefined;
    return { step: played.step, forged: repeat.forged() };
  } catch (error) {
    // Another move may draw from another pile, and be dealt a card that never belonged there.
    if (text !== made.text && repeat.forged()) return undefined;
    throw error;
  }
}

/** Another seat's move may name a secret, so where a twin lacks it, any move of its verb stands for it. */
function counterpart({ game, seat, text }: Made, twin: unknown): Move | undefined {
  const moves = candidates(game, twin, seat);
  return moves.find((move) => move.text === text) ?? moves.find(({ verb }) => verb === text.split(' ')[0]);
}

/**
 * A whole redeal seldom repeats a reveal unless it changed little. So this takes from a twin all the parts
 * that the move left alone, then each other redealt part that leaves the reveal as it was. Such a blend may
 * hold a card twice, so the rules are free to throw at it.
 */
function remakeByParts(made: Made, viewer: Viewer): Step<unknown, unknown> | undefined {
  const { game, state, text, step, random } = made;
  const view = game.view(state, viewer);
  let blend = state;
  let remade = remake(made, state, text, viewer);
  const parts = redealtParts(game, state, viewer, random);
  const untouched = parts.filter(
    ({ path, twin }) =>
      twin === parts[0]?.twin && isDeepStrictEqual(partAt(state, path), partAt(step.state, path)),
  );
  const rest = parts.filter((part) => !untouched.includes(part));
  for (const group of [untouched, ...rest.map((part) => [part])]) {
    const candidate = group.reduce((sofar, { path, twin }) => withPartOf(sofar, twin, path), blend);
    try {
      const again = remake(made, candidate, text, viewer);
      if (again && isDeepStrictEqual(game.view(candidate, viewer), view))
        [blend, remade] = [candidate, again];
    } catch {
      continue;
    }
  }
  return remade?.step;
}

/**
 * Whatever the secrets are, a move must look the same to a viewer to whom Chance showed the same. The last
 * move of a game may show everything.
 */
export function checkMoveSecrecy(made: Made, viewer: Viewer): void {
  const { game, state, text, step, looks, random } = made;
  if (game.outcome(step.state)) return;
  const shown = shownBy(game, step, viewer);
  const assertSame = (other: Step<unknown, unknown>): void =>
    assert.deepEqual(shownBy(game, other, viewer), shown, `"${text}" leaks a secret to ${viewer}`);
  const reveals = looks.some(({ kind, seenBy }) => kind === 'reveal' && hears(viewer, seenBy));

  for (let count = 0; count < MOVE_TRIES; count++) {
    const twin = twinOf(game, state, viewer, random);
    const move = counterpart(made, twin);
    if (!move && !reveals) {
      assert.deepEqual(
        { view: shown.view, events: shown.events },
        { view: game.view(state, viewer), events: [] },
        `"${text}" shows a secret to ${viewer} without declaring a reveal`,
      );
    }
    const remade = move && remake(made, twin, move.text, viewer);
    if (!remade) continue;
    assertSame(remade.step);
    const others = remade.forged ? [] : [remade.step.state];
    checkSecretsRedealt(game, { before: state, after: step.state, others }, viewer, random);
    if (!reveals) return;
    break;
  }
  const blended = remakeByParts(made, viewer);
  if (blended) assertSame(blended);
}

/** If another choice would have looked the same to a spectator, the choice is a secret, and is redealt too. */
export function checkChoiceRedealt(made: Made): void {
  const { game, state, seat, text, step, random } = made;
  const rivals = candidates(game, state, seat).filter(
    (move) => move.verb === text.split(' ')[0] && move.text !== text,
  );
  if (rivals.length === 0 || game.outcome(step.state)) return;
  const remade = remake(made, state, pick(random, rivals).text, 'spectator');
  if (!remade || remade.forged) return;
  if (!isDeepStrictEqual(shownBy(game, remade.step, 'spectator'), shownBy(game, step, 'spectator'))) return;
  const fork = { before: state, after: step.state, others: [remade.step.state] };
  checkSecretsRedealt(game, fork, 'spectator', random);
}

/** A move that can be taken back has rolled nothing, and has taught its maker nothing. */
export function checkUndo({ game, state, seat, text, step, random }: Made): void {
  const unlucky = (): never => assert.fail(`"${text}" can be undone but uses luck`);
  const played = play(game, twinOf(game, state, seat, random), {
    seat,
    text,
    random: { below: unlucky, die: unlucky },
  });
  assert.ok(played.ok && played.step.undoable, `whether "${text}" can be undone hangs on a secret`);
  assert.deepEqual(
    shownBy(game, played.step, seat),
    shownBy(game, step, seat),
    `"${text}" can be undone but reveals something`,
  );
}
