import { expect } from 'vitest';
import type { Game } from '../../src/engine/game.ts';
import { legalMoves, offeredMoves } from '../../src/engine/moves.ts';
import { begin, heardBy, play, seatNumbers, type Step } from '../../src/engine/play.ts';
import { quickRandom, type Random } from '../../src/engine/random.ts';
import type { Viewer } from '../../src/engine/seat.ts';
import { setupFor } from '../../src/engine/setup.ts';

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
  const table = {
    state: last.state,
    /** Makes a move that must be legal and must roll every scripted die. */
    play(seat: number, text: string, dice: readonly number[] = []) {
      const random = scriptedDice(dice, ++seed);
      const played = play(game, table.state, { seat, text, random });
      if (!played.ok) throw new Error(`"${text}" was refused: ${played.reason}`);
      expect(random.left, 'scripted dice left unrolled').toEqual([]);
      last = played.step;
      table.state = last.state;
      return last;
    },
    /** The reason given for a move that must be illegal. */
    refusal(seat: number, text: string) {
      const played = play(game, table.state, { seat, text, random: quickRandom(seed) });
      if (played.ok) throw new Error(`"${text}" was accepted`);
      return played.reason;
    },
    moves: (seat: number) => legalMoves(game, table.state, seat).map(({ text }) => text),
    offers: (seat: number) => offeredMoves(game, table.state, seat, seatNumbers),
    view: (viewer: Viewer) => game.view(table.state, viewer),
    waiting: () => game.waiting(table.state),
    outcome: () => game.outcome(table.state),
    /** Of the last move. */
    events: (viewer: Viewer = 'spectator') => heardBy(viewer, last.events),
    story: (viewer: Viewer = 'spectator') =>
      table
        .events(viewer)
        .flatMap((event) => game.wording.narrate(event, seatNumbers) ?? [])
        .join('\n'),
  };
  return table;
}
