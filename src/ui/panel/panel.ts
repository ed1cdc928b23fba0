import type { OfferedMove } from '../../engine/moves.ts';
import { t, word } from '../../language/index.ts';
import {
  eventsIn,
  type MatchSummary,
  type PanelView,
  type Stamp,
  type Unconfirmed,
} from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, menu, row, type Row } from '../controls.ts';
import { illustrate, textBoard } from '../pictures.ts';
import { afterRow, handButton, rulesButton } from '../posts/shared-rows.ts';
import { waitingLines } from '../posts/turn-post.ts';
import { COLOUR, LIMIT, type Screen } from '../screen.ts';
import { endingOf, tailOf, tell } from '../story.ts';
import { asText, bold, chatNames, lines, paragraphs, small } from '../text.ts';
import { firstScreen, listScreen, type Listing, type Stamper } from './move-controls.ts';

const OWN_STORY = 900;
const LINES_SINCE = 10;
export const NO_PLAN = 'none';

export interface PanelOptions {
  /** A line at the top, such as why a press did nothing. */
  readonly notice?: string;
  readonly listing?: Listing;
  /** The text of the move that the computer would make. */
  readonly hint?: string;
}

function stamperFor({ id }: MatchSummary, { participant, prompt }: Stamp): Stamper {
  return (action, ...args) => controlId(action, id, participant, prompt, ...args);
}

function storyText(panel: PanelView): string {
  const own = tell(panel.match, panel.own ? [panel.own] : []);
  const since = tell(panel.match, panel.since);
  if (panel.belowPost)
    return tailOf(
      [...own, ...since].filter(({ secret }) => secret),
      OWN_STORY,
    );
  const recent = tailOf(since.slice(-LINES_SINCE), Infinity).length;
  const ownIsNews = since.length === 0 || (panel.looking && since.length <= LINES_SINCE);
  const mine = ownIsNews && tailOf(own, since.length > 0 ? OWN_STORY / 2 : OWN_STORY * 2);
  const title = bold(t(panel.hasMoved ? 'panel-since' : 'panel-so-far'));
  return paragraphs(mine, since.length > 0 && lines(title, tailOf(since, Math.min(1200, recent + 40))));
}

function stateOf({ match, view, awaited, planStopped }: PanelView): { title: string; note?: string | false } {
  if (match.status !== 'running')
    return { title: t('game-over'), note: match.status === 'ended' && t('panel-ended') };
  const heading = match.game.wording.heading(view);
  if (match.pause) return { title: t('panel-paused', { heading }), note: t('panel-paused.note') };
  if (!awaited) return { title: t('panel-waiting', { heading }), note: waitingLines(match) };
  const note =
    planStopped && t('panel-plan-stopped', { reason: word(planStopped, { seat: chatNames(match) }) });
  return { title: t('panel-your-turn', { heading }), note };
}

/** What a waiting player can settle in advance. */
function premoveRows({ plans, hasPlan, standingOrders }: PanelView, stamp: Stamper): Row[] {
  const planEntries = [
    ...(hasPlan ? [{ value: NO_PLAN, label: t('panel-plans.none') }] : []),
    ...plans.map(({ id, label, chosen }) => ({ value: id, label: word(label), chosen })),
  ];
  const orderEntries = standingOrders.map(({ id, label, chosen }) => ({
    value: id,
    label: word(label),
    description: t('panel-standing-orders.detail'),
    chosen,
  }));
  return [
    ...(plans.length > 0 ? [menu(stamp('plan'), t('panel-plans'), planEntries.slice(0, LIMIT.choices))] : []),
    ...(orderEntries.length > 0
      ? [menu(stamp('orders'), t('panel-standing-orders'), orderEntries, 'any')]
      : []),
  ];
}

function toolRow({ match, awaited, canUndo, moves }: PanelView, stamp: Stamper): Row {
  if (match.status !== 'running') return afterRow(match);
  return row(
    canUndo && button(stamp('undo'), t('button-undo')),
    awaited && moves.length > 0
      ? match.hints && button(stamp('hint'), t('button-hint'))
      : button(stamp('panel'), t('button-refresh')),
    handButton(match),
    button(controlId('board', match.id), t('button-board')),
    rulesButton(match),
  );
}

function described({ label, detail }: OfferedMove): string {
  return `${bold(asText(label))}${detail ? ` · ${asText(detail)}` : ''}`;
}

export function panelScreen(panel: PanelView, { notice, listing, hint }: PanelOptions = {}): Screen {
  const { match, view, tips } = panel;
  const stamp = stamperFor(match, panel.stamp);
  const premoves = premoveRows(panel, stamp);
  // A hinted move gets the first button, wherever it would have stood.
  const hinted = panel.moves.find(({ text }) => text === hint);
  const moves = hinted
    ? [{ ...hinted, rank: 0 }, ...panel.moves.filter((move) => move !== hinted)]
    : panel.moves;
  const list = listing && moves.length > 0 ? listScreen(moves, stamp, listing) : undefined;
  const { rows, shown } = list ?? firstScreen(moves, stamp, LIMIT.rows - 1 - premoves.length);
  const { title, note } = stateOf(panel);
  const description = paragraphs(
    endingOf(panel) ?? match.game.wording.prompt(view, chatNames(match, panel.stamp.participant)),
    note,
    !list && lines(...shown.filter(({ detail }) => detail).map(described)),
    hinted && t('panel-hint', { move: asText(hinted.label) }),
    lines(...tips.map(({ text }) => `💡 ${text}`), tips.length > 0 && small(t('panel-tips-off'))),
    panel.dmsClosed && match.guildId !== null && small(t('panel-dms-closed')),
  );
  const marked = panel.moves.map(({ verb, args, text, label }) => {
    return { verb, args, text, label, shown: shown.some((move) => move.text === text) };
  });
  const events = eventsIn([...(panel.own ? [panel.own] : []), ...panel.since]);
  return {
    content: paragraphs(notice && `> ${notice}`, storyText(panel)),
    picture: illustrate(panel, 'panel', { events, moves: marked }),
    withoutPicture: () => textBoard(panel),
    cards: [{ title, description, colour: panel.awaited ? COLOUR.amber : COLOUR.ash }],
    rows: list ? rows : [...rows, ...premoves, toolRow(panel, stamp)],
  };
}

export function confirmScreen(match: MatchSummary, { stamp, text, label, consequence }: Unconfirmed): Screen {
  const stamped = stamperFor(match, stamp);
  return {
    cards: [
      {
        title: t('confirm-move', { move: asText(label) }),
        description: paragraphs(asText(consequence), t('confirm-move.final')),
        colour: COLOUR.blood,
      },
    ],
    rows: [
      row(
        button(stamped('sure', text), t('confirm-move.yes'), 'danger'),
        button(stamped('panel'), t('button-back')),
      ),
    ],
  };
}
