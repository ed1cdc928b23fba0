import type { OfferedMove } from './moves.ts';
import type { Names } from './seat.ts';

/** A button or a menu entry. All plain text. */
export type Control = {
  /** With its cost or odds, on a button. */
  readonly label: string;
  /** Shown in a menu only. At most 100 characters. */
  readonly detail?: string;
} & (
  | {
      /** The text of a legal move. */
      readonly move: string;
      /** Grey, for a move that is on offer but not advised. */
      readonly quiet?: boolean;
    }
  | {
      /** The page to open: up to 30 lower-case letters, digits and hyphens. Nothing about it is stored. */
      readonly page: string;
    }
  | {
      /** Why a move that belongs here cannot be made now. A tap shows it. */
      readonly why: string;
    }
);

/** Up to five buttons, or a menu of up to 25 entries with these words on it. */
export type ControlRow =
  { readonly buttons: readonly Control[] } | { readonly menu: string; readonly entries: readonly Control[] };

export const MOVE_ROWS = 2;

/** One page of a panel's moves. Every legal move is also under More, so a layout need not hold them all. */
export interface Layout {
  /** `MOVE_ROWS` at most. */
  readonly rows: readonly ControlRow[];
  /** In place of the usual prompt, such as the second half of a two-part question. */
  readonly prompt?: string;
}

export interface LayoutInput<View> {
  readonly view: View;
  /** Never empty. */
  readonly moves: readonly OfferedMove[];
  readonly names: Names;
  /** Undefined for the first page. */
  readonly page?: string;
}

/** The controls of a layout, in reading order. */
export function controlsIn({ rows }: Layout): Control[] {
  return rows.flatMap((row) => ('buttons' in row ? row.buttons : row.entries));
}

export function moveControl({ text, label, detail }: OfferedMove): Control {
  return { move: text, label, detail };
}
