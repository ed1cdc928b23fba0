import type { OfferedMove } from '../../engine/moves.ts';
import { t } from '../../language/index.ts';
import type { Action } from '../control-id.ts';
import { button, chunks, menu, packed, row, type Button, type Row } from '../controls.ts';
import { LIMIT } from '../screen.ts';

const MOVE_BUTTONS = 10;
/** Past this many buttons a phone shows little else, so the lists fold into one menu. */
const ROOMY = 8;
/** So few lists take no more room as buttons than as a menu. */
const FEW_LISTS = 2;
const MENUS_PER_PAGE = 3;

/** Which list of moves is open. A `group` past the last one lists them all. */
export interface Listing {
  readonly group: number;
  readonly page: number;
}

export interface MoveControls {
  readonly rows: readonly Row[];
  readonly shown: readonly OfferedMove[];
}

/** Makes a control's id, stamped with the panel's match, participant and prompt. */
export type Stamper = (action: Action, ...args: readonly (string | number)[]) => string;

function groupsOf(moves: readonly OfferedMove[]): { name: string; index: number; moves: OfferedMove[] }[] {
  return [...new Set(moves.map(({ group }) => group))].map((name, index) => ({
    name,
    index,
    moves: moves.filter(({ group }) => group === name),
  }));
}

/** The best moves as buttons and the rest by group, in at most `rowsFree` rows, which is two or more. */
export function firstScreen(moves: readonly OfferedMove[], stamp: Stamper, rowsFree: number): MoveControls {
  const hasFavourites = moves.some(({ rank }) => rank !== undefined);
  // Beside the moves that the game recommends, a button for a ruinous one would read as advice too.
  const tucked = ({ rank, confirm, listed = false }: OfferedMove): boolean =>
    rank === undefined && (listed || (hasFavourites && confirm !== undefined));
  const ranked = moves
    .filter((move) => (moves.length <= MOVE_BUTTONS ? !tucked(move) : move.rank !== undefined))
    .slice(0, MOVE_BUTTONS);
  const moveButton = ({ text, label, rank, confirm }: OfferedMove): Button =>
    button(
      stamp('move', text),
      label,
      confirm ? 'danger' : hasFavourites && rank === undefined ? 'plain' : 'primary',
    );

  const groups = groupsOf(moves);
  const unseen = groups.filter((group) => group.moves.some((move) => !ranked.includes(move)));
  const count = ranked.length + unseen.length;
  if (count <= rowsFree * LIMIT.buttons && (count <= ROOMY || unseen.length <= FEW_LISTS)) {
    const lone = unseen.filter((group) => group.moves.length === 1 && !group.moves.some(tucked));
    const shown = [...ranked, ...lone.flatMap((group) => group.moves)];
    const lists = unseen
      .filter((group) => !lone.includes(group))
      .map(({ name, index }) => button(stamp('list', index, 0), `${name}…`));
    return { rows: packed([...shown.map(moveButton), ...lists], rowsFree), shown };
  }
  const shown = ranked.slice(0, (rowsFree - 1) * LIMIT.buttons);
  const listed = groups
    .filter((group) => group.moves.some((move) => !shown.includes(move)))
    .slice(0, LIMIT.choices - 1)
    .sort((a, b) => a.name.localeCompare(b.name, 'en'))
    .map(({ name, index }) => ({ value: String(index), label: name }));
  const everything = { value: String(groups.length), label: t('moves-all') };
  return {
    rows: [
      ...packed(shown.map(moveButton), rowsFree - 1),
      menu(stamp('list'), t('moves-more'), [...listed, everything]),
    ],
    shown,
  };
}

/** One page of a group's moves, in menus. */
export function listScreen(moves: readonly OfferedMove[], stamp: Stamper, listing: Listing): MoveControls {
  const group = groupsOf(moves)[listing.group];
  const pages = chunks(group?.moves ?? moves, LIMIT.choices * MENUS_PER_PAGE);
  const page = Math.max(0, Math.min(listing.page, pages.length - 1));
  const shown = pages[page] ?? [];
  const menus = chunks(shown, LIMIT.choices).map((some, index) => {
    const span =
      shown.length > LIMIT.choices || pages.length > 1
        ? `: ${some[0]?.label ?? ''} … ${some.at(-1)?.label ?? ''}`
        : '…';
    const options = some.map(({ text, label, detail }) => ({ value: text, label, description: detail }));
    return menu(stamp('move', '', index), `${group?.name ?? t('moves-choose')}${span}`, options);
  });
  const index = Math.max(0, listing.group);
  const turns = row(
    button(stamp('panel'), t('button-back')),
    page > 0 && button(stamp('list', index, page - 1), t('button-previous')),
    page < pages.length - 1 && button(stamp('list', index, page + 1), t('button-more')),
  );
  return { rows: [...menus, turns], shown };
}
