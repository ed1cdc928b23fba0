import { LIMIT } from './screen.ts';

export type Button =
  | {
      readonly id: string;
      readonly label: string;
      readonly style: 'primary' | 'plain' | 'go' | 'danger';
      readonly disabled: boolean;
    }
  | { readonly url: string; readonly label: string };

export interface MenuEntry {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
  readonly chosen?: boolean;
}

export interface Menu {
  readonly id: string;
  readonly placeholder: string;
  readonly entries: readonly MenuEntry[];
  readonly pick: 'one' | 'any';
}

export type Row = { readonly buttons: readonly Button[] } | Menu;

export function button(
  id: string,
  label: string,
  style: Extract<Button, { id: string }>['style'] = 'plain',
  disabled = false,
): Button {
  return { id, label, style, disabled };
}

export function row(...buttons: readonly (Button | false)[]): Row {
  return { buttons: buttons.filter((one) => one !== false) };
}

export function menu(
  id: string,
  placeholder: string,
  entries: readonly MenuEntry[],
  pick: Menu['pick'] = 'one',
): Row {
  return { id, placeholder, entries, pick };
}

/** In letters: about what a phone shows on one line, and what a button adds to its label. */
const LINE_WIDTH = 44;
const BUTTON_PADDING = 5;

/** Fills each row as far as a phone shows it on one line, or further if `most` rows would not hold them all. */
export function packed(buttons: readonly Button[], most: number): Row[] {
  for (let width = LINE_WIDTH; ; width += 8) {
    const rows: Button[][] = [];
    let used = Infinity;
    for (const one of buttons) {
      const size = one.label.length + BUTTON_PADDING;
      const last = rows.at(-1);
      const fits = last !== undefined && last.length < LIMIT.buttons && used + size <= width;
      if (fits) last.push(one);
      else rows.push([one]);
      used = fits ? used + size : size;
    }
    if (rows.length <= Math.max(most, Math.ceil(buttons.length / LIMIT.buttons)))
      return rows.map((some) => row(...some));
  }
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
