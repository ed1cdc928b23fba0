/**
 * The render kit: a worn screen print, shared by every game.
 *
 *   const drawing = picture(PICTURE_WIDTH, 800, (pen) => {
 *     drawBackdrop(pen);
 *     drawBanner(pen, { x: 20, y: 20, width: 1160, height: 100 }, { title: 'Night falls', note: 'Round 3' });
 *     drawCard(pen, { title: 'Fire Axe', icon: 'fire-axe', colour: COLOUR.rust, value: '4' }, cardBox(20, 140, 270));
 *     drawSeatName(pen, 0, name, 320, 180, { maxWidth: 300 });
 *   });
 *
 * - A phone shows a third of PICTURE_WIDTH. Keep text at `TEXT_SIZE.small` (30 px) or more, and icons and
 *   tokens at 36 px or more. A wider picture needs both scaled up.
 * - Lay every picture out at that width. Most are then drawn narrower, by `atWidth`, which scales the pen.
 * - A `Box` is placed by its corner and a `Spot` by its centre. A line of text is placed by its middle.
 * - All text goes through `drawText` or `drawParagraph`, which find a bundled font for any name.
 * - Icons go by their names on game-icons.net. An unknown name throws.
 * - `draw…` functions are cheap, being mostly copies of cached layers. `paint…` functions and textures
 *   (halftone, splatter, wear) are not: use them inside `drawLayer`, under a key that names all that the
 *   layer shows. Keep what changes from move to move out of large layers.
 * - Colours are `#rrggbb`. Take randomness from `grain`, so that a view always gives the same pixels.
 */
export * from './canvas.ts';
export * from './cards.ts';
export * from './cover.ts';
export type { Face } from './drawable.ts';
export * from './icons.ts';
export * from './layout.ts';
export * from './panels.ts';
export * from './poster.ts';
export * from './text.ts';
export * from './texture.ts';
export * from './theme.ts';
export * from './tokens.ts';
export * from './tracks.ts';
