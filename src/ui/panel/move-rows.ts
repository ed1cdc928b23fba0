import {
  controlsIn,
  MOVE_ROWS,
  moveControl,
  type Control,
  type ControlRow,
  type Layout,
} from '../../engine/index.ts';
import type { OfferedMove } from '../../engine/moves.ts';
import { t } from '../../language/index.ts';
import { seatNames, type PanelView } from '../../matches/index.ts';
import { button, menu, packed, row, type Button, type Row } from '../controls.ts';
import { LIMIT } from '../screen.ts';
import type { Stamper } from './stamp.ts';

/** For a game with no layout of its own: its first few moves as buttons, and the rest in a menu. */
function plainLayout(moves: readonly OfferedMove[]): Layout {
  const rows = packed(moves.map(moveControl));
  if (rows.length <= MOVE_ROWS) return { rows: rows.map((buttons) => ({ buttons })) };
  const [buttons = [], ...rest] = rows;
  return { rows: [{ buttons }, { menu: t('moves-other'), entries: rest.flat().slice(0, LIMIT.choices) }] };
}

export function layoutOf({ match, view, moves }: PanelView, page?: string): Layout | undefined {
  const own = match.game.layout?.({ view, moves, names: seatNames(match), page });
  return page === undefined ? (own ?? plainLayout(moves)) : own;
}

/** The hinted move alone, so that it is there to tap wherever it would have stood. */
export function hintLayout(move: OfferedMove): Layout {
  return { rows: [{ buttons: [moveControl(move)] }] };
}

/** What a menu entry carries. A `why` goes by its place in the layout, since its words are too long. */
function valueOf(control: Control, place: number): string {
  if ('move' in control) return `move:${control.move}`;
  return 'page' in control ? `page:${control.page}` : `why:${place}`;
}

/** `pointed` is the one control that a lesson wants tapped. */
export function moveRows(
  layout: Layout,
  moves: readonly OfferedMove[],
  stamp: Stamper,
  page = '',
  pointed?: Control,
): Row[] {
  const controls = controlsIn(layout);
  const buttonOf = (control: Control): Button => {
    const { label } = control;
    if ('page' in control)
      return button(stamp('open', control.page), label, control === pointed ? 'go' : 'plain');
    if ('why' in control) return button(stamp('why', page, controls.indexOf(control)), label);
    if (pointed) return button(stamp('move', control.move), label, control === pointed ? 'go' : 'plain');
    const ruinous = moves.find(({ text }) => text === control.move)?.confirm !== undefined;
    return button(
      stamp('move', control.move),
      label,
      ruinous ? 'danger' : control.quiet ? 'plain' : 'primary',
    );
  };
  const rowOf = (some: ControlRow, index: number): Row => {
    if ('buttons' in some) return row(...some.buttons.map(buttonOf));
    const entries = some.entries.map((control) => ({
      value: valueOf(control, controls.indexOf(control)),
      label: control === pointed ? `👉 ${control.label}` : control.label,
      description: control.detail,
    }));
    return menu(stamp('choose', page, index), some.menu, entries);
  };
  return layout.rows.map(rowOf);
}
