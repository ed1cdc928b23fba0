import type { Message, Text } from '../language/index.ts';
import type { Chance } from './chance.ts';
import type { Audience, Names, Seat } from './seat.ts';

/** What the rules may do besides changing the state. */
export interface Referee<Event> {
  readonly chance: Chance;
  /** Records what happened. Events are plain JSON and must not share objects with the state. */
  tell(event: Event, audience?: Audience): void;
  /** Closes a turn: the channel gets a post, with the board as it stands when this move is done. */
  endTurn(): void;
  /** Puts a move that needed no Chance beyond undo all the same. */
  final(): void;
}

/** A legal move. `text` is what players type, controls carry and the log stores: `move h12`. */
export interface Move {
  readonly verb: string;
  readonly args: readonly string[];
  readonly text: string;
}

/** How a legal move is put to a player. All plain text. */
export interface Offer {
  /** A button's words: best under 30 characters, at most 80. */
  readonly label: string;
  /** Cost, odds or consequence, at most 100 characters. */
  readonly detail?: string;
  /** The lowest come first, in lists and in a game that has no layout. */
  readonly rank?: number;
  /** The list under More that holds this move. The verb's title by default. */
  readonly group?: string;
  /** For a tap that can wreck a game: the consequence, which a second tap must accept. */
  readonly confirm?: string;
}

/** One option of the verb's slash command, and one word of its text form. The last may take several words. */
export interface Parameter {
  readonly name: string;
  readonly summary: Text;
  readonly optional?: boolean;
}

/** Something else that a player may type for one word of a move, such as `car boot` for `boot`. */
export interface Synonym {
  readonly arg: string;
  readonly name: Text;
}

/** One kind of move: when it is legal, how it is written and offered, what it does and why it is refused. */
export interface Verb<State, View, Event, Choice = unknown> {
  /** Lower case: the first word of the text form, and the slash subcommand. */
  readonly name: string;
  /** For buttons and lists: "Move". */
  readonly title: Text;
  /** One line for the slash command, at most 100 characters. */
  readonly summary: Text;
  readonly parameters?: readonly Parameter[];
  /** Other first words that a player may type for it. A legal move that is spelt so comes first. */
  readonly aliases?: readonly string[];
  /** Its words mean the same in any order, as when they name cards that are played together. */
  readonly anyOrder?: boolean;
  /**
   * It only joins moves that other verbs make, to save a tap. People are offered it and may type it after `/play`;
   * it has no subcommand and is not under More, and computer players and simulations never see it.
   */
  readonly shortcut?: boolean;
  /** Every way in which this seat may use the verb now: the one source of legality. */
  choices(state: State, seat: Seat): readonly Choice[];
  /** The words after the verb: lower-case letters, digits and hyphens. The whole text is at most 50 characters. */
  argsOf?(choice: Choice): readonly string[];
  /** What else those words may be: above all, the names that the game prints. A word may have several. */
  synonyms?(view: View): readonly Synonym[];
  offer(view: View, choice: Choice, names: Names): Offer;
  /** As an offer's `confirm`, for a consequence that takes a search to find. Asked only of a move about to be made. */
  risk?(view: View, choice: Choice): string | undefined;
  /** Changes the state, which is the engine's own copy. */
  apply(state: State, seat: Seat, choice: Choice, referee: Referee<Event>): void;
  /**
   * Why these words, which may be any lower-case letters and digits, are not a legal move for this viewer:
   * the cause and the way forward. Synonyms have been put into the verb's own words, and linking words left out.
   */
  refuse?(view: View, args: readonly string[]): Message;
}
