declare const brand: unique symbol;

/** Counted along each row from the top left, starting at 0. */
export type Cell = number & { readonly [brand]: 'cell' };

/** The border between two cells, where a wall, door or window may lie. The board's rim has none. */
export type Edge = number & { readonly [brand]: 'edge' };

const LETTERS = 26;
const A = 'A'.charCodeAt(0);

/** A to Z, then AA, AB and so on, as in a spreadsheet. */
export function columnName(column: number): string {
  const letter = String.fromCharCode(A + (column % LETTERS));
  return column < LETTERS ? letter : columnName(Math.floor(column / LETTERS) - 1) + letter;
}

export function cellName(column: number, row: number): string {
  return `${columnName(column)}${row + 1}`;
}

/** Forgives case, spaces and leading zeros: "h 012" becomes "H12". */
export function tidyCellName(text: string): string {
  return text
    .replace(/\s+/g, '')
    .toUpperCase()
    .replace(/(?<=[A-Z])0+/, '');
}
