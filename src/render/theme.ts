/** The inks of a worn screen print. Every picture takes its colours from here. */
export const COLOUR = {
  ink: '#12100f',
  soot: '#1e1b19',
  slate: '#332e2a',
  smoke: '#5c544b',
  ash: '#a39a88',
  paper: '#d9ccae',
  bone: '#f0e7d0',
  blood: '#b8271f',
  gore: '#6b1512',
  /** Red that can still be read as text on a dark ground. */
  flare: '#f2604a',
  bile: '#9bb53c',
  moss: '#47561f',
  amber: '#e8a72c',
  rust: '#b3602a',
  steel: '#6c9aa8',
  bruise: '#7c5a8c',
} as const;

export const PICTURE_WIDTH = 1200;

/** A panel's picture is this tall, so that the buttons beneath it never move. */
export const PANEL_HEIGHT = 750;

/**
 * Text sizes for a picture of PICTURE_WIDTH. A phone shows it at a third of that, so `small` is 10 px
 * there: nothing that a player needs may be smaller.
 */
export const TEXT_SIZE = { small: 30, body: 36, heading: 48, title: 72 } as const;

export type SeatSymbol = 'circle' | 'triangle' | 'square' | 'diamond' | 'star' | 'cross';

export interface SeatStyle {
  readonly colour: string;
  readonly symbol: SeatSymbol;
  /** The symbol as a character, for messages. */
  readonly glyph: string;
}

/** Each seat is a step of its own on the grey scale, and neighbours are far apart on it. */
export const SEATS: readonly SeatStyle[] = [
  { colour: '#f2c744', symbol: 'triangle', glyph: '▲' },
  { colour: '#7f4fc0', symbol: 'diamond', glyph: '◆' },
  { colour: '#6fbde0', symbol: 'circle', glyph: '●' },
  { colour: '#14655f', symbol: 'cross', glyph: '✚' },
  { colour: '#f4efe2', symbol: 'square', glyph: '■' },
  { colour: '#e8672a', symbol: 'star', glyph: '★' },
];

export function seatStyle(seat: number): SeatStyle {
  const style = SEATS[seat];
  if (!style) throw new RangeError(`Seats run from 0 to ${SEATS.length - 1}, not ${seat}.`);
  return style;
}

function channels(colour: string): [number, number, number] {
  if (!/^#[0-9a-f]{6}$/i.test(colour)) throw new Error(`Expected a colour such as #b8271f, not "${colour}".`);
  const value = Number.parseInt(colour.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** How light a colour is in greyscale, from 0 to 255. */
export function lightness(colour: string): number {
  const [red, green, blue] = channels(colour);
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** Ink or bone, whichever reads better on this ground. */
export function inkOn(ground: string): string {
  return lightness(ground) > 120 ? COLOUR.ink : COLOUR.bone;
}

/** A `#rrggbb` colour part of the way (0 to 1) towards another. */
export function mix(from: string, to: string, part: number): string {
  const target = channels(to);
  const hex = channels(from).map((channel, index) =>
    Math.round(channel + ((target[index] ?? channel) - channel) * part)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${hex.join('')}`;
}

export function fade(colour: string, opacity: number): string {
  return `rgba(${channels(colour).join(',')},${opacity})`;
}
