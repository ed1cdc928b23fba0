import { MOVE_ROWS, sumOf, type Control, type ControlRow } from '../../../engine/index.ts';

const MENU_ENTRIES = 25;

/** How many characters a phone fits on a line of one, two, three or four buttons. */
const LINE = [40, 34, 30, 26];

export function fitsLine(controls: readonly Control[]): boolean {
  return sumOf(controls, ({ label }) => label.length) <= (LINE[controls.length - 1] ?? 0);
}

/** The first of these, and as many more as fit beside it. */
export function lineOf(controls: readonly Control[]): Control[] {
  return controls.filter((_, index) => index === 0 || fitsLine(controls.slice(0, index + 1)));
}

export function menuOf(menu: string, entries: readonly Control[]): ControlRow {
  return { menu, entries: entries.slice(0, MENU_ENTRIES) };
}

/** The first few as buttons, over a menu that gives the details of all. */
export function buttonsOverMenu(
  menu: string,
  buttons: readonly Control[],
  entries: readonly Control[],
): ControlRow[] {
  return [...(buttons.length > 0 ? [{ buttons: lineOf(buttons) }] : []), menuOf(menu, entries)];
}

/** All as buttons if there is room. */
export function buttonsOrMenu(menu: string, controls: readonly Control[]): ControlRow[] {
  const rows: ControlRow[] = [];
  let rest = controls;
  while (rest.length > 0 && rows.length < MOVE_ROWS) {
    const buttons = lineOf(rest);
    rows.push({ buttons });
    rest = rest.slice(buttons.length);
  }
  return rest.length === 0 ? rows : buttonsOverMenu(menu, controls, controls);
}
