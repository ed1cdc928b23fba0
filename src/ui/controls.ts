import { buttonLines } from './fit.ts';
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
  /** `some` is at least one. */
  readonly pick: 'one' | 'some' | 'any';
}

/** A menu that Discord fills. `channels` take messages, and `homes` take threads or posts. */
export interface Picker {
  readonly id: string;
  readonly placeholder: string;
  readonly of: 'channels' | 'homes' | 'roles';
  readonly chosen: string | null;
}

export type Row = { readonly buttons: readonly Button[] } | Menu | Picker;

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

export function picker(id: string, placeholder: string, of: Picker['of'], chosen: string | null): Row {
  return { id, placeholder, of, chosen };
}

/** Parts labelled things into rows that a phone shows on one line each. */
export function packed<T extends { readonly label: string }>(items: readonly T[]): T[][] {
  const rows: T[][] = [];
  for (const one of items) {
    const last = rows.at(-1);
    const labels = [...(last ?? []), one].map(({ label }) => label);
    if (last && labels.length <= LIMIT.buttons && buttonLines(labels) === 1) last.push(one);
    else rows.push([one]);
  }
  return rows;
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
