import type { Control, ControlRow, LayoutInput, OfferedMove } from '../../../engine/index.ts';
import type { Player } from '../state.ts';
import type { View } from '../view.ts';

/** What a page is built from, once the seat has a figure. */
export interface Seating extends LayoutInput<View> {
  readonly player: Player;
}

const MENU_ENTRIES = 25;

export function offered({ moves }: LayoutInput<View>, ...words: readonly string[]): OfferedMove | undefined {
  return moves.find(({ text }) => text === words.join(' '));
}

/** The move under this label, or else the reason that there is none. */
export function moveOrWhy(label: string, move: OfferedMove | undefined, why: () => string): Control {
  return move ? { label, move: move.text } : { label, why: why() };
}

/** No row at all for no entries. What a full menu leaves out is under More. */
export function menuRows(menu: string, entries: readonly Control[]): ControlRow[] {
  return entries.length > 0 ? [{ menu, entries: entries.slice(0, MENU_ENTRIES) }] : [];
}

export function twoRows(buttons: readonly Control[]): ControlRow[] {
  const half = Math.ceil(buttons.length / 2);
  return [buttons.slice(0, half), buttons.slice(half)]
    .filter((row) => row.length > 0)
    .map((row) => ({ buttons: row }));
}
