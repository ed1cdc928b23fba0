export const OPENING_IDS = [
  'front-door',
  'back-door',
  'side-door',
  'lounge-window',
  'bedroom-window',
  'kitchen-window',
  'south-window',
  'study-window',
] as const;
export type OpeningId = (typeof OPENING_IDS)[number];

/** A text map and its doors and windows, each under the cell just inside it. */
export interface FloorPlan {
  readonly text: string;
  readonly openings: Readonly<Record<string, OpeningId>>;
}

/*
 * Outdoors  . grass   : paving   = street   @ where a human starts   * bush   C car   d car door
 * Rooms     l lounge   b bedroom   h hall   k kitchen   s study   g garage
 * Blocked   S sofa   T table   B bed   K counter   F shelves   1-6 the places to search
 * Edges     | - / \ wall   D door   W window
 */

export const SQUARE_PLAN: FloorPlan = {
  text: `
  = = . . . . . . . . . . . . . . . . . .
                         +-+-+-+-+-+
  = = : : : : d : : : : : g g g F F|. * .
                                   +
  = = : : 1 C C C : : : : g g g g 2|. . .
                                   +
  = = : : C C C C : : : : g g g g g|. . .
                         +-+-+-+ +-+
  = = : : : : d : : : : : . . . . . . . .

  = = . * . . . . . : . . . . . . . . . *
           +-+-+-+-+D+-+-+-+-+-+-+
  @ = . . .|S S l l l 4|b B B b 3|. . . .
           +           +         +
  @ = . . .Wl l l l l l|b b b b bW. * . .
           +           +         +
  @ = . . .|l l T l l l|b b b b b|. . . .
           +-+-+-+-+   +-+ +-+-+-+
  @ = : : :Dh h h h h h h h h h hD: : . .
           +-+ +-+-+-+-+-+-+ +-+-+
  @ = . . .|k k k k k k|s s s s s|. . . .
           +           +         +
  = = . * .Wk k T T k k s s s s s|. . . .
           +           +         +
  = = . . .|k k k k k k|s s s s sW. . * .
           +           +         +
  = = . . .|5 K K k k k|F F s 6 s|. . . .
           +-+-+-+-+W+-+-+-+-+-+-+
  = = * . . . . . . . . . . . . . . . . .

  = = . . . . . . . . . * . . . . . . . *
  `,
  openings: {
    F10: 'front-door',
    P10: 'back-door',
    J7: 'side-door',
    F8: 'lounge-window',
    P8: 'bedroom-window',
    F12: 'kitchen-window',
    J14: 'south-window',
    P13: 'study-window',
  },
};

export const HEX_PLAN: FloorPlan = {
  text: String.raw`
  =   =   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .
                                               / \ / \ / \ / \ / \
    =   =   :   :   :   d   :   :   :   :   :   g   g   g   F   F | .   *   .
                                                                 /
  =   =   :   :   C   C   C   C   :   :   :   g   g   g   g   2 | .   .   .
                                                                 \
    =   =   :   1   C   C   C   :   :   :   :   g   g   g   g   g | .   .   .
                                               \ / \ / \ /   / \ /
  =   =   :   :   :   :   d   :   :   :   :   .   .   .   .   .   .   .   .

    =   =   .   *   .   .   .   .   :   .   .   .   .   .   .   .   .   .   *
                     / \ / \ / \ / D / \ / \ / \ / \ / \ / \
  @   =   .   .   . | S   S   l   l   4 | b   B   B   b   3 | .   .   .   .
                     \                   \                   \
    @   =   .   .   . W l   l   l   l   l | b   b   b   b   b W .   *   .   .
                     /                   /                   /
  @   =   .   .   . | l   l   T   l   l | b   b   b   b   b | .   .   .   .
                     \ / \ / \ / \     / \ / \     / \ / \ / \
    @   =   :   :   : D h   h   h   h   h   h   h   h   h   h D :   :   .   .
                     / \ /     \ / \ / \ / \ / \ /     \ / \ /
  @   =   .   .   . | k   k   k   k   k | s   s   s   s   s | .   .   .   .
                     \                   \                   \
    =   =   .   *   . | k   T   T   k   k | s   s   s   s   s | .   .   .   .
                     /                   /                   /
  =   =   .   .   . W k   k   k   k   k   s   s   s   s   s W .   .   *   .
                     \                   \                   \
    =   =   .   .   . | k   k   k   k   k | s   s   s   s   s | .   .   .   .
                     /                   /                   /
  =   =   .   .   . | 5   K   K   k   k | F   F   s   6   s | .   .   .   .
                     \ / \ / \ / \ W \ / \ / \ / \ / \ / \ /
    =   =   *   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .   .

  =   =   .   .   .   .   .   .   .   .   *   .   .   .   .   .   .   .   *
  `,
  openings: {
    F10: 'front-door',
    O10: 'back-door',
    I7: 'side-door',
    F8: 'lounge-window',
    O8: 'bedroom-window',
    F13: 'kitchen-window',
    I15: 'south-window',
    O13: 'study-window',
  },
};
