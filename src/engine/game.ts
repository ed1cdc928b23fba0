import type { z } from 'zod';
import type { Message, Text } from '../language/index.ts';
import type { Layout, LayoutInput } from './controls.ts';
import type { Lesson } from './lesson.ts';
import type { GamePack } from './pack/ruleset.ts';
import type { Random } from './random.ts';
import type { Reviewer } from './review/reviewer.ts';
import type { Names, Seat, Viewer } from './seat.ts';
import type { Played, Suggestion } from './suggestion.ts';
import type { Move, Referee, Verb } from './verb.ts';
import type { Pictures, Wording } from './wording.ts';

export interface Variant {
  readonly id: string;
  readonly name: Text;
  /** At most 100 characters. */
  readonly summary: Text;
  /** People and computers. Each has a seat, unless the game has a `crew`. */
  readonly players: { readonly min: number; readonly max: number };
}

interface OptionBase {
  readonly id: string;
  readonly name: Text;
  /** At most 80 characters. */
  readonly summary: Text;
  /** Whether anything but the `printed` choice departs from the printed rules. */
  readonly houseRule: boolean;
  /** The id of the choice that follows the printed rules, if that is not the default. */
  readonly printed?: string;
  /** The variants that it applies to; all by default. */
  readonly variants?: readonly string[];
}

export type Option =
  /** The first choice is the default. */
  | (OptionBase & { readonly kind: 'choice'; readonly choices: readonly { id: string; name: Text }[] })
  /** The host names a player. The value is a seat number, or `lots` by default. */
  | (OptionBase & { readonly kind: 'seat' });

export interface Setup {
  readonly variant: string;
  readonly seats: number;
  /** Has a value for each option that applies to the variant. */
  readonly options: Readonly<Record<string, string>>;
}

export interface Wait {
  readonly seat: Seat;
  /** A public key for what is asked. A change of key notifies the seat anew and retires its old buttons. */
  readonly question: string;
}

export interface Outcome {
  /** Empty when the game beat everyone. */
  readonly winners: readonly Seat[];
  /** By seat, from 1 for the best. Equals share a place, and winners come before the rest. */
  readonly placings?: readonly number[];
  /** For a game that rates how well it went, as a whole number. */
  readonly score?: number;
}

/** Picks one of `moves`, which may leave out those that need confirming. It never sees the state. */
export type Strategy<View> = (view: View, moves: readonly Move[], random: Random) => Move;

/** A strategy to measure another by. */
export interface Baseline<View> {
  /** How it plays, in a line of English for the command line. */
  readonly summary: string;
  play(view: View, moves: readonly Move[], random: Random): Move;
}

/** An answer given in advance to a small out-of-turn question. */
export interface StandingOrder<View> {
  readonly id: string;
  /** For a menu: "Always …". */
  readonly label: Text;
  /** The question that it answers. It must answer for every hand, so that its speed gives nothing away. */
  readonly question: string;
  /** False once this seat can never be asked again, so that the order is no longer offered. */
  applies?(view: View): boolean;
  answer(view: View, moves: readonly Move[]): Move;
}

/** Moves queued by a waiting player, such as "head for the pier". */
export interface Plans<View, Event = unknown> {
  /** The question of an ordinary turn. Any other is put to the player. */
  readonly question: string;
  /** At most 25. */
  available(view: View): readonly { id: string; label: Text }[];
  /** Why this plan would stop at once if its turn came now, so that its maker is told when they queue it. */
  obstacle?(plan: string, view: View): Message | undefined;
  /** One line on the turns that were played for this seat, from the events of those moves. */
  recap?(events: readonly Event[], seat: Seat, names: Names, map?: string): string | undefined;
  /**
   * The plan's next move, or why it stops and asks. `queued` is the view when the plan was made.
   * Others can see whether a plan ran, so only public facts may decide.
   */
  follow(plan: string, queued: View, view: View, moves: readonly Move[]): Move | { stop: Message };
}

/** What the contract suite and the simulator need to know. Nothing here touches a game in play. */
export interface Audit<State, Event = unknown> {
  /** How many there are of each piece, wherever they lie. It must never change. */
  census(state: State): Record<string, number>;
  /** Deals afresh, in place, all that this viewer cannot know. */
  redeal(state: State, viewer: Viewer, random: Random): void;
  /** Of a finished game. Over many games, booleans are reported as rates and numbers as medians. */
  facts(state: State): Record<string, boolean | number>;
  /** Every card, place and ending that this set-up has, as in `card axe`, so that what is never used shows too. */
  content?(setup: Setup): readonly string[];
  /** Which of those a finished game used. */
  used?(state: State, events: readonly Event[]): Iterable<string>;
}

/**
 * A game, as `defineGame` completes it. State, View and Event are plain JSON. Other folders hold a
 * `Game<unknown, unknown, unknown>`, and hand each game only the values that it made itself.
 */
export interface Game<State = unknown, View = unknown, Event = unknown> {
  /** Also the name of its slash command, so it may not be that of one of the bot's own. */
  readonly id: string;
  readonly name: Text;
  /** For a forum's tag, if the name has more than 20 characters. */
  readonly shortName?: Text;
  /** One line for the chooser, at most 100 characters. */
  readonly tagline: Text;
  /** Its designers, and that this version is unofficial. */
  readonly credit: Text;
  /** Left out by a game whose components are in its code. */
  readonly pack?: GamePack;
  /** The first is the default. */
  readonly variants: readonly [Variant, ...Variant[]];
  readonly options: readonly Option[];
  /** The median number of waits on people in a whole game, as `simulate` counts them. */
  waits?(setup: Setup): number;

  /** Raised when a rule changes, so that an older export is not mistaken for a forged one. */
  readonly rulesVersion: number;
  readonly saves: {
    /** Raised when the shape of a state or an event changes. */
    readonly version: number;
    readonly schema: z.ZodType<State>;
    upgradeState?(stored: unknown, version: number): unknown;
    upgradeEvent?(stored: unknown, version: number): Event;
    /** For the view that a queued plan keeps. Without it, an upgrade stops the plan. */
    upgradeView?(stored: unknown, version: number): View;
  };

  setup(setup: Setup, referee: Referee<Event>): State;
  /** With `withRandomMaps`: the map that was built for this game. Events cannot be worded without it. */
  mapOf?(state: State): string | undefined;
  /** At most 25, shortcuts aside. A seat may have legal moves without being awaited. */
  readonly verbs: readonly Verb<State, View, Event>[];
  /** The buttons of an awaited seat, or nothing for a page that it does not have. By default, its first moves. */
  layout?(input: LayoutInput<View>): Layout | undefined;
  /** From public facts only. Empty exactly when the game is over. */
  waiting(state: State): readonly Wait[];
  /** Starts empty and gains what this viewer may know; once the game is over, everything. */
  view(state: State, viewer: Viewer): View;
  outcome(state: State): Outcome | undefined;
  /** For a game of one against the rest: that seat. Ratings allow for its being easier or harder. */
  loneSeat?(state: State): Seat;
  /**
   * For a game in which all players share seat 0: a count that rises each time command passes to the next
   * of them, or `all` while any of them may act.
   */
  crew?(state: State): number | 'all';

  /** The best `Strategy`. It gives hints and plays for those who are absent. */
  computer(view: View, moves: readonly Move[], random: Random): Move;
  /** Weaker ones, which a lobby may choose for its computer players. */
  readonly levels?: Readonly<Record<'easy' | 'normal', Baseline<View>>>;
  /** Ways to play without thinking, by name. `simulate --strategy` measures the computer against them. */
  readonly baselines?: Readonly<Record<string, Baseline<View>>>;
  /** What computer players are called, at most 12 characters each. Matches store these. */
  readonly computerNames?: readonly Message[];
  /** What the computer may know on an absent player's turn, if its moves could give their secrets away. */
  standIn?(view: View): View;
  readonly standingOrders: readonly StandingOrder<View>[];
  readonly plans?: Plans<View, Event>;

  /** Whether these private events of one move are worth a DM to the seat that heard them. */
  callsForDm(view: View, events: readonly Event[]): boolean;
  readonly wording: Wording<View, Event>;
  /** Loaded on demand, so that only the thread that draws pays for canvas. Without it, boards are text. */
  pictures?(): Promise<Pictures<View, Event>>;
  readonly lesson?: Lesson;
  /** Variants to win one after another, the first first. `/stats` ticks them off. */
  readonly ladder?: readonly string[];
  /** What to try after a game, best first. The first that is possible, and is not the same again, is offered. */
  suggestions?(played: Played): readonly Suggestion[];
  /** Without it, the game has no `/review`. */
  readonly reviewer?: Reviewer<State, View, Event>;
  readonly audit: Audit<State, Event>;
}
