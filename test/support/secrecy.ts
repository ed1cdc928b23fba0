import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { copy } from '../../src/engine/copy.ts';
import type { Game } from '../../src/engine/game.ts';
import { legalMoves, offeredMoves } from '../../src/engine/moves.ts';
import { heardBy, play, seatNumbers, privateEvents, type Step } from '../../src/engine/play.ts';
import { pick, quickRandom, type Random } from '../../src/engine/random.ts';
import { hears, type Viewer } from '../../src/engine/seat.ts';
import { word } from '../../src/language/index.ts';

/** A move that was just made, with the means to make it again under the same dice. */
export interface Made {
  readonly game: Game;
  readonly state: unknown;
  readonly seat: number;
  readonly text: string;
  readonly step: Step<unknown, unknown>;
  readonly dice: () => Random;
  readonly playerRandom: Random;
}

/** The same position, but for everything that the viewer cannot know. */
export function twinOf(game: Game, state: unknown, viewer: Viewer, random: Random) {
  const twin = copy(state);
  game.audit.redeal(twin, viewer, random);
  assert.deepEqual(game.audit.census(twin), game.audit.census(state), 'a redeal changes the pieces');
  return twin;
}

function shownAt(game: Game, state: unknown, viewer: Viewer) {
  return {
    view: game.view(state, viewer),
    waiting: game.waiting(state),
    crew: game.crew?.(state),
    moves: viewer === 'spectator' ? [] : offeredMoves(game, state, viewer, seatNumbers),
  };
}

function refusalsAt(game: Game, state: unknown, seat: number, words: readonly string[]) {
  return game.verbs.flatMap(({ name }) =>
    [name, `${name} zz9`, `${name} ${words.join(' ')}`].map((text) => {
      const played = play(game, state, { seat, text, random: quickRandom(0) });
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
function plansAt(game: Game, state: unknown, viewer: Viewer) {
  const { plans } = game;
  const wait = game
    .waiting(state)
    .find(({ seat, question }) => seat !== viewer && question === plans?.question);
  if (!plans || !wait) return [];
  const view = game.view(state, wait.seat);
  const moves = legalMoves(game, state, wait.seat);
  return plans.available(view, seatNumbers).map(({ id }) => {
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
export function checkPositionSecrecy(game: Game, state: unknown, viewer: Viewer, playerRandom: Random) {
  const twin = twinOf(game, state, viewer, playerRandom);
  const shown = shownAt(game, state, viewer);
  assert.deepEqual(shownAt(game, twin, viewer), shown, `a secret leaks to ${viewer}`);
  if (viewer === 'spectator') {
    assert.deepEqual(
      plansAt(game, twin, viewer),
      plansAt(game, state, viewer),
      'a secret leaks through a plan',
    );
  } else {
    const words = shown.moves.length > 0 ? pick(playerRandom, shown.moves).args : ['a1'];
    assert.deepEqual(
      refusalsAt(game, twin, viewer, words),
      refusalsAt(game, state, viewer, words),
      `a secret leaks to ${viewer} through a refusal`,
    );
  }
  return !isDeepStrictEqual(twin, state);
}

function shownBy(game: Game, step: Step<unknown, unknown>, viewer: Viewer) {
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

const disclosesTo = (game: Game, step: Step<unknown, unknown>, viewer: Viewer) =>
  game.outcome(step.state) !== undefined || step.looks.some((audience) => hears(viewer, audience));

/** Unless Chance showed the viewer something, a move must look the same to them whatever the secrets are. */
export function checkMoveSecrecy(
  { game, state, seat, text, step, dice, playerRandom }: Made,
  viewer: Viewer,
) {
  if (disclosesTo(game, step, viewer)) return;
  const twin = twinOf(game, state, viewer, playerRandom);
  const moves = legalMoves(game, twin, seat);
  const same =
    moves.find((move) => move.text === text) ?? moves.find(({ verb }) => verb === text.split(' ')[0]);
  if (!same) {
    assert.deepEqual(
      { view: game.view(step.state, viewer), events: heardBy(viewer, step.events) },
      { view: game.view(state, viewer), events: [] },
      `"${text}" shows a secret to ${viewer} without declaring a reveal`,
    );
    return;
  }
  const played = play(game, twin, { seat, text: same.text, random: dice() });
  assert.ok(played.ok);
  if (disclosesTo(game, played.step, viewer)) return;
  assert.deepEqual(
    shownBy(game, played.step, viewer),
    shownBy(game, step, viewer),
    `"${text}" leaks a secret to ${viewer}`,
  );
}

/** A move that can be taken back has rolled nothing, and has taught its maker nothing. */
export function checkUndo({ game, state, seat, text, step, playerRandom }: Made) {
  const unlucky = () => assert.fail(`"${text}" can be undone but uses luck`);
  const played = play(game, twinOf(game, state, seat, playerRandom), {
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
