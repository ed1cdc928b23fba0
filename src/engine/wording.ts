import type { Text } from '../language/index.ts';
import type { Move } from './verb.ts';
import type { News } from './news.ts';
import type { Names, Viewer } from './seat.ts';

/** `board` is public, and `ending` its last; `panel` goes with a seat's choices; `hand` shows a seat's cards. */
export type Scene = 'board' | 'ending' | 'panel' | 'hand';

/** A rule in one line of at most 46 characters. Each player is told each id once. */
export interface Tip {
  readonly id: string;
  readonly text: string;
}

export interface Topic {
  /** Lower-case letters, digits and hyphens. */
  readonly id: string;
  readonly title: Text;
  /** At most 1,800 characters. */
  readonly text: Text;
}

/** How a game in play is told, from its catalogue. Bold and lists are allowed, except in captions. */
export interface Wording<View, Event> {
  /** A line of `/log`, with every detail, or nothing for an event that only pictures use. `map` is from `mapOf`. */
  narrate(event: Event, names: Names, map?: string): string | undefined;
  /**
   * The short account of a run of events, for a post or a panel, in the order of happening. Routine steps are
   * folded into a line or left out. A phone shows about 42 characters on a line.
   */
  news(events: readonly Event[], names: Names, reader: Viewer, map?: string): readonly News[];
  /** Where the game stands, in a few words: "Round 3". */
  heading(view: View): string;
  /** What a seat is awaited for, to follow its name in public: "to play two cards". */
  task(question: string): string;
  /** What an awaited seat is asked, in a line or two. What its picture and buttons show is not retold. */
  prompt(view: View, names: Names): string;
  /** Why the computer chose the move `chosen`, and the shortcut to show if that move is only half a choice. */
  hint?(view: View, chosen: string): { readonly move: string; readonly reason: string } | undefined;
  /** The one thing that could lose this seat the game now, in a line or two. */
  danger?(view: View, names: Names): string | undefined;
  /** The whole position, enough to play with no picture. At most 3,900 characters. */
  board(view: View, names: Names): string;
  /** This seat's cards, secret or not. At most 1,800 characters. */
  hand(view: View, names: Names): string;
  /** The DM for one move's private events, when `callsForDm` has said yes. The hand picture goes with it. */
  dm(view: View, events: readonly Event[], names: Names): string;
  /** A picture's alt text, at most 1,024 characters. */
  caption(scene: Scene, view: View, names: Names): string;
  /** The rules that matter at this moment or just did, most urgent first; on a first turn, how a turn goes. */
  tips(view: View, events: readonly Event[]): readonly Tip[];
  /**
   * Who won and how, in a few lines. The poster and the text board tell the rest. The last post always keeps the
   * first line that has bold type, or else the first, and as many of the last lines as fit.
   */
  ending(view: View, names: Names): string;
  /** The game in a screenful, at most 1,800 characters. */
  readonly primer: Text;
  readonly topics: readonly Topic[];
}

/** A canvas of opaque RGBA pixels. Whoever asked for it owns it, and frees it by making it smaller. */
export interface Drawing {
  width: number;
  height: number;
  data(): Uint8Array;
}

/** All that a picture is made from, in plain JSON. */
export interface PictureInput<View, Event> {
  readonly view: View;
  /**
   * For marking what changed: since the last post on the board, since the seat's last move on the panel. For the
   * ending, every event of the game, private ones included.
   */
  readonly events: readonly Event[];
  /** By seat, as users wrote them. */
  readonly names: readonly string[];
  /** On the panel: the seat's legal moves, best rank first. `shown` ones have a control on this screen. */
  readonly moves: readonly (Move & { readonly label: string; readonly shown: boolean })[];
  /** On the panel: the page of the game's layout that is open, if not the first. */
  readonly page?: string;
}

/** A card as `pack preview` shows it to a pack's author. */
export interface ListedCard {
  readonly id?: string;
  readonly name: string;
  readonly count: number;
  readonly text?: string;
  readonly icon: string;
  /** A pack's own art, by its hash. */
  readonly picture?: string;
  readonly colour: string;
  readonly stats?: readonly { readonly icon: string; readonly value: string }[];
}

export interface CardList {
  /** Where a pack writes these cards. */
  readonly key: string;
  readonly cards: readonly ListedCard[];
}

export interface Pictures<View, Event> {
  board(input: PictureInput<View, Event>): Drawing;
  panel(input: PictureInput<View, Event>): Drawing;
  hand(input: PictureInput<View, Event>): Drawing;
  /** A poster of the finished game. Without it, the last post shows the board. */
  ending?(input: PictureInput<View, Event>): Drawing;
  /** For the chooser and the lobby. */
  cover(): Drawing;
  /** Every card of the pack, for `pack preview`. */
  cards?(): readonly CardList[];
  /** False while `board` shows something else, such as the characters to choose from. */
  showsBoard?(view: View): boolean;
}
