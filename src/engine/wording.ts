import type { Text } from '../language/index.ts';
import type { Move } from './verb.ts';
import type { Names } from './seat.ts';

/** `board` is public; `panel` goes with a seat's choices; `hand` shows a seat's cards or sheet. */
export type Scene = 'board' | 'panel' | 'hand';

/** A rule in one line. Each player is told each id once. */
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
  /** A line of the story, in the third person, or nothing for an event that only pictures use. */
  narrate(event: Event, names: Names): string | undefined;
  /** The one event that tells two in a row by the same player, if they belong in one line. */
  fold?(first: Event, second: Event): Event | undefined;
  /** Where the game stands, in a few words: "Round 3". */
  heading(view: View): string;
  /** What a seat is awaited for, to follow its name in public: "to play two cards". */
  task(question: string): string;
  /** The heart of the panel, at most 900 characters: how this seat stands and what it is asked, if anything. */
  prompt(view: View, names: Names): string;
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
  /** Who won and why, and every secret. At most 1,500 characters. */
  ending(view: View, names: Names): string;
  /** The game in a screenful, at most 1,800 characters. */
  readonly primer: Text;
  readonly topics: readonly Topic[];
}

/** Opaque RGBA pixels, as a canvas holds them. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  data(): Uint8Array;
}

/** All that a picture is made from, in plain JSON. */
export interface PictureInput<View, Event> {
  readonly view: View;
  /** For marking what changed: since the last post on the board, since the seat's last move on the panel. */
  readonly events: readonly Event[];
  /** By seat, as users wrote them. */
  readonly names: readonly string[];
  /** On the panel: the seat's legal moves, best rank first. `shown` ones have a control on this screen. */
  readonly moves: readonly (Move & { readonly label: string; readonly shown: boolean })[];
}

export interface Pictures<View, Event> {
  board(input: PictureInput<View, Event>): Drawing;
  panel(input: PictureInput<View, Event>): Drawing;
  hand(input: PictureInput<View, Event>): Drawing;
  /** For the chooser and the lobby. */
  cover(): Drawing;
}
