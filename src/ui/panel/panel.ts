import type { OfferedMove } from '../../engine/moves.ts';
import { MINUTE } from '../../users/calendar.ts';
import { loadMatch } from '../../matches/model/draft.ts';
import type { Caller } from '../../matches/services.ts';
import { asText } from '../../matches/model/names.ts';
import { noteTipsSeen, panelOf, type Panel } from '../../matches/views/panel.ts';
import { people, requireSeat } from '../../matches/model/participants.ts';
import { playOf } from '../../matches/model/saves.ts';
import { textBoard } from '../../matches/views/board.ts';
import type { Participant, Match } from '../../matches/model/match.ts';
import { controlId } from '../control-id.ts';
import type { Desk } from '../../discord/interactions/call.ts';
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
import { afterRow, waitingLines, waitingNow } from '../posts/turn-post.ts';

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

export function stamperFor(match: Match, { id, prompt }: Participant): Stamper {
  return (action, ...args) => controlId(action, match.id, id, prompt, ...args);
}

function storyText({ own, since, secrets, person }: Panel, afterPost: boolean): string {
  if (afterPost) return tailOf(secrets, OWN_STORY);
  const recent = since.slice(-LINES_SINCE).join('\n').length;
  const mine =
    since.length > LINES_SINCE ? '' : tailOf(own, since.length > 0 ? OWN_STORY / 2 : OWN_STORY * 2);
  const title = person.lastMove > 0 ? '**Since your last move**' : '**So far**';
  return paragraphs(mine, since.length > 0 && lines(title, tailOf(since, Math.min(1200, recent + 40))));
}

function standing({ match, person, heading }: Panel): { title: string; note?: string } {
  if (match.status !== 'running')
    return { title: 'Game over', note: match.status === 'ended' ? 'This game was ended early.' : undefined };
  if (match.pause) return { title: `Paused · ${heading}`, note: 'No moves until `/game resume`.' };
  if (person.wait)
    return {
      title: `Your turn · ${heading}`,
      note: person.planStopped ? `Your plan stopped. ${person.planStopped}` : undefined,
    };
  return {
    title: `Waiting · ${heading}`,
    note: waitingLines(match, { next: waitingNow(match), mention: [] }),
  };
}

/** What a waiting player can settle in advance. */
function aheadRows({ match, person, plans, orders }: Panel, stamp: Stamper): Row[] {
  if (match.status !== 'running' || match.pause || person.wait) return [];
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

function toolRow({ match, person, canUndo, moves }: Panel, stamp: Stamper): Row {
  if (match.status !== 'running') return afterRow(match);
  return row(
    canUndo && button(stamp('undo'), 'Undo'),
    person.wait && moves.length > 0
      ? match.hints && button(stamp('hint'), 'Hint')
      : button(stamp('panel'), 'Refresh'),
    button(controlId('hand', match.id), 'My cards'),
    button(controlId('board', match.id), 'Board'),
    button(controlId('rules', match.game.id), 'Rules'),
  );
}

function described({ label, detail }: OfferedMove): string {
  return `**${asText(label)}**${detail ? ` · ${asText(detail)}` : ''}`;
}

function layOut(panel: Panel, { notice, listing, hint, afterPost = false }: PanelOptions): Screen {
  const { match, person, tips } = panel;
  const stamp = stamperFor(match, person);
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
      match.guildId !== null &&
      '-# Your DMs are closed to me, so look under My cards for your secrets.',
  );
  return {
    content: paragraphs(notice && `> ${notice}`, storyText(panel, afterPost)),
    picture: panel.illustrate(shown),
    withoutPicture: () => textBoard(match, person.seat),
    cards: [{ title, description, color: person.wait ? COLOUR.amber : COLOUR.ash }],
    rows: list ? rows : [...rows, ...ahead, toolRow(panel, stamp)],
  };
}

/** Someone playing alone in one sitting has the posts right beside their panel. After a break they get a recap. */
function isBesidePosts(match: Match, caller: Caller | undefined, now: number): boolean {
  if (people(match).length > 1 || caller?.channelId !== match.channelId) return false;
  const { postedThrough, moves, latest } = playOf(match);
  return postedThrough >= moves && now - (latest?.at ?? now) < SITTING;
}

export async function panelScreen(
  desk: Pick<Desk, 'services' | 'versionOf'> & { readonly caller?: Caller },
  match: Match,
  userId: string,
  options: PanelOptions = {},
): Promise<Screen> {
  const { services, versionOf } = desk;
  const panel = await panelOf(services, match, requireSeat(match, userId));
  return {
    ...layOut(panel, { afterPost: isBesidePosts(match, desk.caller, services.now()), ...options }),
    onShown: () => noteTipsSeen(services, panel),
    renew: {
      outdated: () => (versionOf(match.id) ?? 0) > match.version,
      screen: async () =>
        panelScreen(desk, await loadMatch(services, match.id), userId, { ...options, hint: undefined }),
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
