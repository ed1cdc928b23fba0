import { copy } from '../copy.ts';
import { liveDice, unspent, type Dice, type Spent } from '../dice.ts';
import type { Game, Setup, Strategy, Wait } from '../game.ts';
import { at } from '../lists.ts';
import { candidates } from '../moves.ts';
import { begin, createReferee } from '../play.ts';
import { quickRandom, type Random } from '../random.ts';
import { BEST, steadySeed, strategyOf } from '../strategies.ts';

/** One deal of one set-up. */
export interface Deal {
  readonly game: Game;
  readonly setup: Setup;
  readonly seed: string;
  /** The strategy of every seat but the first. */
  readonly rivals: string;
  /** Those of the first seat. */
  readonly standingOrders: readonly string[];
}

export interface Result {
  readonly won: boolean;
  readonly score: number;
}

/** A move that the first seat was asked for, with the state in which it was made and the luck used until then. */
export interface Decision {
  readonly state: unknown;
  readonly spent: Spent;
  readonly move: string;
}

/** Far more than any challenge takes. A strategy that goes round in circles has lost. */
const MOVE_LIMIT = 1000;

/** A strategy that always answers a position alike, as a match's computers do when it has streams. */
function steady({ game, seed }: Deal, name: string): Strategy<unknown> {
  const [strategy, number] = [strategyOf(game, name), steadySeed(seed)];
  return (view, moves) => strategy(view, moves, quickRandom(number));
}

/** Changes the state in place. */
function playOn(deal: Deal, state: unknown, dice: Dice, first: Strategy<unknown>, random: Random): Result {
  const { game } = deal;
  const { referee } = createReferee(dice);
  const rivals = steady(deal, deal.rivals);
  const orders = game.standingOrders.filter(({ id }) => deal.standingOrders.includes(id));
  const playerFor = ({ seat, question }: Wait): Strategy<unknown> => {
    const order = orders.find((one) => one.question === question);
    return seat !== 0 ? rivals : order ? (view, moves) => order.answer(view, moves) : first;
  };
  for (let made = 0; made < MOVE_LIMIT; made++) {
    const outcome = game.outcome(state);
    if (outcome) return { won: outcome.winners.includes(0), score: outcome.score ?? 0 };
    const waits = game.waiting(state);
    // As in a private match, the computers move before its owner is asked.
    const wait = waits.find(({ seat }) => seat !== 0) ?? at(waits, 0);
    const moves = candidates(game, state, wait.seat, 'no shortcuts');
    const { text } = playerFor(wait)(game.view(state, wait.seat), moves, random);
    const move = moves.find((one) => one.text === text);
    if (!move) throw new Error(`A strategy of ${game.id} chose "${text}", which is not legal`);
    move.rule.apply(state, wait.seat, move.choice, referee);
  }
  return { won: false, score: 0 };
}

/** With streams, two strategies meet much the same luck, so fewer games tell them apart. */
function quickStreams(label: string): Dice {
  const opened = new Map<string, Random>();
  return (name) => {
    const stream = opened.get(name) ?? quickRandom(steadySeed(`${label} ${name}`));
    opened.set(name, stream);
    return stream;
  };
}

export interface Trials {
  /** The best computer's game on the very deal that people get. */
  readonly par: Result & { readonly decisions: readonly Decision[] };
  /** Another strategy's game on that deal. */
  readonly replay: (strategy: string) => Result;
  /** Plays from what the first seat sees at the start, with all else dealt afresh. A number always deals alike. */
  readonly redeal: (strategy: string, number: number) => Result;
}

export function trialsOf(deal: Deal): Trials {
  const { game, setup, seed } = deal;
  const { dice, spent } = liveDice(seed, unspent(true));
  const opening = begin(game, setup, dice).state;
  const dealt = spent();
  const [played, best] = [copy(opening), steady(deal, BEST)];
  const decisions: Decision[] = [];
  const noting: Strategy<unknown> = (view, moves, random) => {
    const move = best(view, moves, random);
    decisions.push({ state: copy(played), spent: spent(), move: move.text });
    return move;
  };
  return {
    par: { ...playOn(deal, played, dice, noting, quickRandom(0)), decisions },
    replay: (strategy) =>
      playOn(deal, copy(opening), liveDice(seed, dealt).dice, strategyOf(game, strategy), quickRandom(0)),
    redeal(strategy, number) {
      const [state, random] = [copy(opening), quickRandom(number)];
      game.audit.redeal(state, 0, random);
      return playOn(deal, state, quickStreams(`${seed} ${number}`), strategyOf(game, strategy), random);
    },
  };
}
