import type { Control, ControlRow } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { figureInHand, figuresOf, hasMoreToDo, zombieCalled } from '../rules/figures.ts';
import { pickedZombie } from '../rules/zombies/goals.ts';
import type { Human, Zombie } from '../state.ts';
import type { View } from '../view.ts';
import type { Pack } from '../pack/index.ts';

/** Written as `walk-ada`, or `walk-ada-1` for the next sheet of its long menu. */
export interface Page {
  readonly topic: string;
  /** A human or a zombie as typed, or the size of a group. */
  readonly subject: string;
  readonly sheet: number;
}

const MENU_SIZE = 25;

export function pageId(topic: string, subject = 'all', sheet = 0): string {
  return [topic, subject, ...(sheet > 0 ? [sheet] : [])].join('-');
}

export function readPage(id: string): Page {
  const [topic = '', subject = '', sheet] = id.split('-');
  return { topic, subject, sheet: Number(sheet ?? 0) };
}

/** The human whom a page is about. Its buttons, question and picture all ask here, and so agree. */
export function humanOn(pack: Pack, view: View, page: string | undefined): Human | undefined {
  if (page === undefined || view.side !== 'humans') return figureInHand(pack, view, view.viewer);
  return figuresOf(view, view.viewer).find(
    (human) => human.id === readPage(page).subject && hasMoreToDo(pack, human),
  );
}

export function zombieOn(view: View, page: string | undefined): Zombie | undefined {
  return page === undefined ? pickedZombie(view) : zombieCalled(view, readPage(page).subject);
}

/** One sheet of a menu, which ends in the way to the next. There is no row for a sheet with nothing on it. */
export function menuRows(
  menu: string,
  all: readonly Control[],
  { topic, subject, sheet }: Page,
): ControlRow[] {
  const rest = all.slice(sheet * (MENU_SIZE - 1));
  const more = { page: pageId(topic, subject, sheet + 1), label: t('control-more') };
  const entries = rest.length > MENU_SIZE ? [...rest.slice(0, MENU_SIZE - 1), more] : rest;
  return entries.length > 0 ? [{ menu, entries }] : [];
}
