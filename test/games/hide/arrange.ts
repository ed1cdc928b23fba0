import { pileOf } from '../../../src/engine/index.ts';
import { position } from '../../support/position.ts';
import { hide } from './first-edition.ts';

const times = (count, card) => Array(count).fill(card);

/**
 * The survivors' step of round 1 with seat 0 to play and every hand in place. The survivor deck is empty,
 * so nobody draws more unless it is given cards or the discards are reshuffled.
 */
export function arrange({
  hands,
  horde = ['seek-3', 'seek-3'],
  loot = [],
  zombieDeck = times(10, 'seek-3'),
  lootDeck = times(20, 'soap'),
  options = {},
  seed = 1,
}) {
  const match = position(hide, { players: hands.length, options, seed });
  const { state } = match;
  Object.assign(state.position, { first: 0, target: 0, threat: horde.length, cardsLeft: zombieDeck.length });
  Object.assign(state, {
    horde: pileOf(horde),
    zombieDeck: pileOf(zombieDeck),
    lootDeck: pileOf(lootDeck),
    survivorDeck: pileOf([]),
  });
  hands.forEach((hand, seat) => {
    const stage = seat === 0 || state.position.quick ? 'choosing' : 'waiting';
    Object.assign(state.position.players[seat], { stage, loot: [...(loot[seat] ?? [])] });
    state.secrets[seat].drawn = [...hand];
  });
  return match;
}

/** Each seat in turn makes the only play that its hand allows. */
export function playRound(match) {
  const { round } = match.state.position;
  while (match.state.position.round === round && match.waiting()[0]?.question === 'play') {
    const { seat } = match.waiting()[0];
    match.play(seat, match.moves(seat)[0]);
  }
  return match;
}

export const played = (scene) => playRound(arrange(scene));
export const strikes = (match) => match.state.position.attack.strikes;
export const player = (match, seat) => match.state.position.players[seat];

/** Plays the round under one shuffle after another until the Fight cards fall as wanted. */
export function playedUntil(scene, wanted) {
  for (let seed = 1; seed < 500; seed++) {
    const match = played({ ...scene, seed });
    if (wanted(strikes(match), match)) return match;
  }
  throw new Error('The Fight cards never fell that way.');
}

export const playedTo = (verdicts, scene) =>
  playedUntil(scene, (all) => all.map(({ verdict }) => verdict).join() === verdicts.join());

/** Plays each first move to the end, showing every turn to `onTurn`. Gives the game's public events too. */
export function wholeGame(table, onTurn?) {
  const match = position(hide, table);
  const events = match.events();
  while (!match.outcome()) {
    const { seat } = match.waiting()[0];
    onTurn?.(match, seat);
    match.play(seat, match.moves(seat)[0]);
    events.push(...match.events());
  }
  return { match, events };
}
