import { t, word } from '../../language/index.ts';
import type { PanelView } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, menu, row, type Button, type Row } from '../controls.ts';
import { handButton, rulesButton } from '../posts/shared-rows.ts';
import { LIMIT } from '../screen.ts';
import type { Stamper } from './stamp.ts';

export const NO_PLAN = 'none';

function planRows({ plans, hasPlan }: PanelView, stamp: Stamper): Row[] {
  const entries = [
    ...(hasPlan ? [{ value: NO_PLAN, label: t('panel-plans.none') }] : []),
    ...plans.map(({ id, label, chosen }) => ({ value: id, label: word(label), chosen })),
  ];
  return plans.length > 0 ? [menu(stamp('plan'), t('panel-plans'), entries.slice(0, LIMIT.choices))] : [];
}

function standingOrderRows({ standingOrders }: PanelView, stamp: Stamper): Row[] {
  const entries = standingOrders.map(({ id, label, chosen }) => ({
    value: id,
    label: word(label),
    description: t('panel-standing-orders.detail'),
    chosen,
  }));
  return entries.length > 0 ? [menu(stamp('orders'), t('panel-standing-orders'), entries, 'any')] : [];
}

export function nextGameRows({ match, othersWaiting: count }: PanelView): Row[] {
  return count > 0 ? [row(button(controlId('next', match.id), t('button-next-game', { count }), 'go'))] : [];
}

export const backButton = (stamp: Stamper): Button => button(stamp('panel'), t('button-back'));
const moreButton = (stamp: Stamper): Button => button(stamp('list', '', 0), t('button-more-moves'));
const menuButton = (stamp: Stamper): Button => button(stamp('menu'), t('button-menu'));
const undoButton = (stamp: Stamper): Button => button(stamp('undo'), t('button-undo'));

/** The same four in the same places on every turn. One that cannot be used says why when it is tapped. */
export function turnTools(stamp: Stamper, onFirstPage: boolean): Row {
  const first = onFirstPage ? moreButton(stamp) : backButton(stamp);
  return row(first, button(stamp('hint'), t('button-hint')), undoButton(stamp), menuButton(stamp));
}

/** Somewhere else to go, and what can be settled in advance. */
export function waitingRows(panel: PanelView, stamp: Stamper): Row[] {
  const offers = [...nextGameRows(panel), ...planRows(panel, stamp), ...standingOrderRows(panel, stamp)];
  const tools = row(
    panel.moves.length > 0 && moreButton(stamp),
    button(stamp('panel'), t('button-refresh')),
    panel.canUndo && undoButton(stamp),
    menuButton(stamp),
  );
  return [...offers.slice(0, 2), tools];
}

export function menuRows(panel: PanelView, stamp: Stamper): Row[] {
  const { match } = panel;
  return [
    ...standingOrderRows(panel, stamp),
    row(handButton(match), button(controlId('board', match.id), t('button-board')), rulesButton(match)),
    row(backButton(stamp), button(controlId('log', match.id), t('button-log'))),
  ];
}
