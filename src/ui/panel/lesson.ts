import { controlsIn, type Control, type Layout } from '../../engine/index.ts';
import { t, word } from '../../language/index.ts';
import type { LessonPlace, PanelView } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { asText, lines } from '../text.ts';
import { hintLayout, layoutOf, moveRows } from './move-rows.ts';
import type { Controls, PanelOptions } from './panel.ts';
import { stamperFor } from './stamp.ts';
import { backButton } from './tool-rows.ts';

/** How many pages deep a move is looked for. */
const DEPTH = 2;

/** The control that makes a move, or else one that opens a page on the way to it. */
function wayTo(
  panel: PanelView,
  move: string,
  layout: Layout | undefined,
  depth = DEPTH,
): Control | undefined {
  const controls = layout ? controlsIn(layout) : [];
  const leadsThere = (one: Control): boolean =>
    depth > 0 && 'page' in one && wayTo(panel, move, layoutOf(panel, one.page), depth - 1) !== undefined;
  return controls.find((one) => 'move' in one && one.move === move) ?? controls.find(leadsThere);
}

/** The game's own first page. A move that cannot be reached from it takes the place of its first row. */
function firstPage(panel: PanelView, move: string): Layout {
  const own = layoutOf(panel) ?? { rows: [] };
  const wanted = panel.moves.find(({ text }) => text === move);
  return !wanted || wayTo(panel, move, own)
    ? own
    : { rows: [...hintLayout(wanted).rows, ...own.rows.slice(1)] };
}

function direction({ rows }: Layout, pointed: Control | undefined, paged: boolean): string {
  if (!pointed) return paged ? t('lesson-tap', { label: t('button-back') }) : t('lesson-changed');
  const menu = rows.find((some) => 'entries' in some && some.entries.includes(pointed));
  const label = asText(pointed.label);
  return menu && 'menu' in menu
    ? t('lesson-choose', { menu: asText(menu.menu), label })
    : t('lesson-tap', { label });
}

export function lessonTitle({ step, number, steps }: LessonPlace): string {
  return t('lesson-step', { number, steps, title: step.title });
}

/** The game's real controls, with the way to the step's move pointed out. */
export function lessonControls(panel: PanelView, { step }: LessonPlace, options: PanelOptions): Controls {
  const stamp = stamperFor(panel.match, panel.stamp);
  const paged = options.page ? layoutOf(panel, options.page) : undefined;
  const layout = paged ?? firstPage(panel, step.move);
  const page = paged && options.page;
  const controls = controlsIn(layout);
  const helped = options.astray === true || options.hint !== undefined;
  const asking = step.answer !== undefined && !helped && !paged;
  const pointed = asking ? undefined : wayTo(panel, step.move, layout);
  const tapped = controls[options.why ?? -1];
  const aside = options.astray ? t('lesson-astray') : undefined;
  const tools = row(
    paged !== undefined && backButton(stamp),
    asking && button(stamp('hint'), t('button-hint')),
    button(controlId('lesson'), t('button-leave-lesson')),
  );
  return {
    rows: [...moveRows(layout, panel.moves, stamp, page, pointed), tools],
    shown: controls.flatMap((control) => ('move' in control ? [control.move] : [])),
    page,
    prompt: lines(word(step.text), !asking && direction(layout, pointed, paged !== undefined)),
    notice:
      tapped && 'why' in tapped ? asText(tapped.why) : helped && step.answer ? word(step.answer) : aside,
  };
}
