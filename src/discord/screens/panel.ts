import type { OfferedMove } from '../../engine/moves.ts';
import { MINUTE } from '../../tables/calendar.ts';
import { loadTable } from '../../tables/draft.ts';
import type { Caller } from '../../tables/hall.ts';
import { asText } from '../../tables/names.ts';
import { noteTipsSeen, panelOf, type Panel } from '../../tables/panel.ts';
import { people, requireSeat } from '../../tables/participants.ts';
import { playOf } from '../../tables/saves.ts';
import { textBoard } from '../../tables/sights.ts';
import type { Participant, Table } from '../../tables/table.ts';
import { controlId } from '../control-id.ts';
import type { Desk } from '../desk.ts';
import {
  button,
  COLOUR,
  LIMIT,
  lines,
  menu,
  paragraphs,
  row,
  tailOf,
  type Row,
  type Screen,
} from '../screen.ts';
import { firstScreen, listScreen, type Listing, type Stamper } from './move-controls.ts';
import { afterRow, waitingLines, waitingNow } from './posts.ts';

const OWN_STORY = 900;
const LINES_SINCE = 10;
const SITTING = 30 * MINUTE;
export const NO_PLAN = 'none';

export interface PanelOptions {
  /** A line at the top, such as why a press did nothing. */
  readonly notice?: string;
  readonly listing?: Listing;
  readonly hint?: OfferedMove;
  /** The post just above tells the public story. */
  readonly afterPost?: boolean;
}

export function stamperFor(table: Table, { id, prompt }: Participant): Stamper {
  return (action, ...args) => controlId(action, table.id, id, prompt, ...args);
}

function storyText({ own, since, secrets, person }: Panel, afterPost: boolean): string {
  if (afterPost) return tailOf(secrets, OWN_STORY);
  const recent = since.slice(-LINES_SINCE).join('\n').length;
  const mine =
    since.length > LINES_SINCE ? '' : tailOf(own, since.length > 0 ? OWN_STORY / 2 : OWN_STORY * 2);
  const title = person.lastMove > 0 ? '**Since your last move**' : '**So far**';
  return paragraphs(mine, since.length > 0 && lines(title, tailOf(since, Math.min(1200, recent + 40))));
}

function standing({ table, person, heading }: Panel): { title: string; note?: string } {
  if (table.status !== 'running')
    return { title: 'Game over', note: table.status === 'ended' ? 'This game was ended early.' : undefined };
  if (table.pause) return { title: `Paused · ${heading}`, note: 'No moves until `/game resume`.' };
  if (person.wait)
    return {
      title: `Your turn · ${heading}`,
      note: person.planStopped ? `Your plan stopped. ${person.planStopped}` : undefined,
    };
  return {
    title: `Waiting · ${heading}`,
    note: waitingLines(table, { next: waitingNow(table), mention: [] }),
  };
}

/** What a waiting player can settle in advance. */
function aheadRows({ table, person, plans, orders }: Panel, stamp: Stamper): Row[] {
  if (table.status !== 'running' || table.pause || person.wait) return [];
  const planOptions = plans.map(({ id, label }) => ({ value: id, label, default: id === person.plan?.id }));
  const dropPlan = person.plan ? [{ value: NO_PLAN, label: 'No plan: ask me on my turn' }] : [];
  const orderOptions = orders.map(({ id, label }) => ({
    value: id,
    label,
    description: 'Answers for you, so that nobody waits',
    default: person.orders.includes(id),
  }));
  return [
    ...(plans.length > 0
      ? [menu(stamp('plan'), 'Plan my next turns…', [...dropPlan, ...planOptions].slice(0, LIMIT.choices))]
      : []),
    ...(orders.length > 0 ? [menu(stamp('orders'), 'Standing orders…', orderOptions, 'any')] : []),
  ];
}

function toolRow({ table, person, canUndo, moves }: Panel, stamp: Stamper): Row {
  if (table.status !== 'running') return afterRow(table);
  return row(
    canUndo && button(stamp('undo'), 'Undo'),
    person.wait && moves.length > 0
      ? table.hints && button(stamp('hint'), 'Hint')
      : button(stamp('panel'), 'Refresh'),
    button(controlId('hand', table.id), 'My cards'),
    button(controlId('board', table.id), 'Board'),
    button(controlId('rules', table.game.id), 'Rules'),
  );
}

function described({ label, detail }: OfferedMove): string {
  return `**${asText(label)}**${detail ? ` · ${asText(detail)}` : ''}`;
}

function layOut(panel: Panel, { notice, listing, hint, afterPost = false }: PanelOptions): Screen {
  const { table, person, tips } = panel;
  const stamp = stamperFor(table, person);
  const ahead = aheadRows(panel, stamp);
  // A hinted move gets the first button, wherever it would have stood.
  const hinted = panel.moves.find(({ text }) => text === hint?.text);
  const moves = hinted
    ? [{ ...hinted, rank: 0 }, ...panel.moves.filter((move) => move !== hinted)]
    : panel.moves;
  const list = listing && moves.length > 0 ? listScreen(moves, stamp, listing) : undefined;
  const { rows, shown } = list ?? firstScreen(moves, stamp, LIMIT.rows - 1 - ahead.length);
  const { title, note } = standing(panel);
  const description = paragraphs(
    panel.ending ?? panel.prompt,
    note,
    !list && lines(...shown.filter(({ detail }) => detail).map(described)),
    hinted && `💡 The computer would choose **${asText(hinted.label)}**.`,
    lines(
      ...tips.map(({ text }) => `💡 ${text}`),
      tips.length > 0 && '-# `/settings tips:false` turns tips off.',
    ),
    panel.dmsClosed &&
      table.guildId !== null &&
      '-# Your DMs are closed to me, so look under My cards for your secrets.',
  );
  return {
    content: paragraphs(notice && `> ${notice}`, storyText(panel, afterPost)),
    picture: panel.illustrate(shown),
    withoutPicture: () => textBoard(table, person.seat),
    cards: [{ title, description, color: person.wait ? COLOUR.amber : COLOUR.ash }],
    rows: list ? rows : [...rows, ...ahead, toolRow(panel, stamp)],
  };
}

/** Someone playing alone in one sitting has the posts right beside their panel. After a break they get a recap. */
function isBesidePosts(table: Table, caller: Caller | undefined, now: number): boolean {
  if (people(table).length > 1 || caller?.channelId !== table.channelId) return false;
  const { postedThrough, moves, latest } = playOf(table);
  return postedThrough >= moves && now - (latest?.at ?? now) < SITTING;
}

export async function panelScreen(
  desk: Pick<Desk, 'hall' | 'versionOf'> & { readonly caller?: Caller },
  table: Table,
  userId: string,
  options: PanelOptions = {},
): Promise<Screen> {
  const { hall, versionOf } = desk;
  const panel = await panelOf(hall, table, requireSeat(table, userId));
  return {
    ...layOut(panel, { afterPost: isBesidePosts(table, desk.caller, hall.now()), ...options }),
    onShown: () => noteTipsSeen(hall, panel),
    renew: {
      outdated: () => (versionOf(table.id) ?? 0) > table.version,
      screen: async () =>
        panelScreen(desk, await loadTable(hall, table.id), userId, { ...options, hint: undefined }),
    },
  };
}

export function confirmScreen(
  stamp: Stamper,
  text: string,
  { label, consequence }: { label: string; consequence: string },
): Screen {
  return {
    cards: [
      {
        title: `${asText(label)}?`,
        description: `${asText(consequence)}\n\nThis cannot be undone.`,
        color: COLOUR.blood,
      },
    ],
    rows: [row(button(stamp('sure', text), 'Yes, do it', 'danger'), button(stamp('panel'), 'Back'))],
  };
}
