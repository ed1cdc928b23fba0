import type { OfferedMove } from '../../engine/moves.ts';
import { t } from '../../language/index.ts';
import { button, chunks, menu, type Button, type Row } from '../controls.ts';
import { LIMIT } from '../screen.ts';
import type { Stamper } from './stamp.ts';

/** Which list under More is open. Any `group` that is not one, such as -1, is the list of them all. */
export interface Listing {
  readonly group: number;
  readonly page: number;
}

export interface MoveList {
  readonly rows: readonly Row[];
  /** Previous and Next, where the list has more pages. */
  readonly turns: readonly Button[];
  /** The texts of the moves on this page. */
  readonly shown: readonly string[];
}

function groupsOf(moves: readonly OfferedMove[]): { name: string; moves: OfferedMove[] }[] {
  const names = [...new Set(moves.map(({ group }) => group))];
  return names.map((name) => ({ name, moves: moves.filter(({ group }) => group === name) }));
}

/** Every legal move is here: a menu of one page of them, under a menu of their kinds if there are several. */
export function moveList(moves: readonly OfferedMove[], stamp: Stamper, listing: Listing): MoveList {
  const groups = groupsOf(moves);
  const group = groups[listing.group];
  const pages = chunks(group?.moves ?? moves, LIMIT.choices);
  const page = Math.max(0, Math.min(listing.page, pages.length - 1));
  const shown = pages[page] ?? [];
  const name = group?.name ?? t('moves-all');
  const entries = shown.map(({ text, label, detail }) => ({ value: text, label, description: detail }));
  const list = menu(
    stamp('move', '', 0),
    pages.length > 1
      ? t('moves-page', { name, page: page + 1, pages: pages.length })
      : t('moves-list', { name }),
    entries,
  );
  const kinds = groups
    .map((one, index) => ({ value: String(index), label: one.name, chosen: one === group }))
    .slice(0, LIMIT.choices)
    .sort((a, b) => a.label.localeCompare(b.label));
  const index = group ? listing.group : groups.length;
  const turn = (to: number, label: string): Button[] =>
    pages[to] ? [button(stamp('list', index, to), label)] : [];
  return {
    rows:
      groups.length > 1 && moves.length > LIMIT.choices
        ? [menu(stamp('list'), t('moves-kinds'), kinds), list]
        : [list],
    turns: [...turn(page - 1, t('button-previous')), ...turn(page + 1, t('button-next'))],
    shown: shown.map(({ text }) => text),
  };
}
