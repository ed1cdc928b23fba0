import { expect } from 'vitest';
import type { Game } from '../../src/engine/game.ts';
import { legalMoves, offeredMoves } from '../../src/engine/moves.ts';
import { begin, check, heardBy, play, seatNumbers, type Step } from '../../src/engine/play.ts';
import { quickRandom, type Random } from '../../src/engine/random.ts';
import type { Viewer } from '../../src/engine/seat.ts';
import { setupFor } from '../../src/engine/setup.ts';
import { word, type Message } from '../../src/language/index.ts';

/** Dice that show these faces in turn and then roll freely. Shuffles are not affected. */
export function scriptedDice(faces: readonly number[], seed = 1): Random & { left: number[] } {
  const free = quickRandom(seed);
  const left = [...faces];
  return { left, below: (bound) => free.below(bound), die: (sides) => left.shift() ?? free.die(sides) };
}

/** A game in hand for a rules test. Arrange `state` freely, then `play`. */
export function position<S, V, E>(
  game: Game<S, V, E>,
  {
    variant = game.variants[0].id,
    players = game.variants[0].players.min,
    options = {},
    seed = 1,
  }: {
    variant?: string;
    players?: number;
    options?: Record<string, string>;
    seed?: number;
  } = {},
) {
  let last: Step<S, E> = begin(game, setupFor(game, variant, players, options), quickRandom(seed));
  function reasonFor(seat: number, text: string) {
    const checked = check(game, match.state, { seat, text });
    if (checked.ok) throw new Error(`"${text}" was accepted`);
    return checked.reason;
  }
  const match = {
    state: last.state,
    /** Makes a move that must be legal and must roll every scripted die. */
    play(seat: number, text: string, dice: readonly number[] = []) {
      const random = scriptedDice(dice, ++seed);
      const played = play(game, match.state, { seat, text, random });
      if (!played.ok) throw new Error(`"${text}" was refused: ${word(played.reason)}`);
      expect(random.left, 'scripted dice left unrolled').toEqual([]);
      last = played.step;
      match.state = last.state;
      return last;
    },
    /** The id and values of the reason given for a move that must be illegal, without any "Did you mean". */
    refused(seat: number, text: string) {
      const reason = reasonFor(seat, text);
      const { id, values } = reason.id === 'move-near-miss' ? (reason.values.reason as Message) : reason;
      return { id, ...values };
    },
    /** That reason in words, for tests of wording. */
    refusal: (seat: number, text: string) => word(reasonFor(seat, text), { seat: seatNumbers }),
    moves: (seat: number) => legalMoves(game, match.state, seat).map(({ text }) => text),
    offers: (seat: number) => offeredMoves(game, match.state, seat, seatNumbers),
    /** A page of the panel's buttons. */
    layout: (seat: number, page?: string) =>
      game.layout({ view: match.view(seat), moves: match.offers(seat), names: seatNumbers, page }),
    /** The short account of the last move. */
    news: (viewer: Viewer = 'spectator') =>
      game.wording.news(match.events(viewer), seatNumbers, viewer, game.mapOf?.(match.state)),
    view: (viewer: Viewer) => game.view(match.state, viewer),
    waiting: () => game.waiting(match.state),
    outcome: () => game.outcome(match.state),
    /** Of the last move. */
    events: (viewer: Viewer = 'spectator') => heardBy(viewer, last.events),
    story: (viewer: Viewer = 'spectator') =>
      match
        .events(viewer)
        .flatMap((event) => game.wording.narrate(event, seatNumbers, game.mapOf?.(match.state)) ?? [])
        .join('\n'),
  };
  return match;
}
