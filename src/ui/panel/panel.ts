import { controlsIn } from '../../engine/index.ts';
import { t } from '../../language/index.ts';
import { eventsIn, type MatchSummary, type PanelView, type Unconfirmed } from '../../matches/index.ts';
import { button, row, type Row } from '../controls.ts';
import { fullest } from '../fit.ts';
import { requestPicture, textBoard } from '../picture-requests.ts';
import { afterRow, playButton } from '../posts/shared-rows.ts';
import { waitingLines } from '../posts/turn-post.ts';
import { COLOUR, type Card, type Illustration, type Screen } from '../screen.ts';
import { endingOf } from '../story.ts';
import { asText, bold, chatNames, lines, paragraphs, small } from '../text.ts';
import { catchUp } from './catch-up.ts';
import { lessonControls, lessonTitle } from './lesson.ts';
import { moveList, type Listing } from './move-lists.ts';
import { hintLayout, layoutOf, moveRows } from './move-rows.ts';
import { stamperFor } from './stamp.ts';
import { backButton, menuRows, nextGameRows, turnTools, waitingRows } from './tool-rows.ts';

const NEWS_LINES = 4;

/** What a private match's purpose makes of its last panel. */
export interface PrivateEnding {
  /** Instead of "Game over". */
  readonly title?: string;
  /** Instead of the game's own account of how it ended. */
  readonly account?: string;
  /** Under that account. */
  readonly text?: string;
  readonly rows: readonly Row[];
}

/** Where the reader is in their panel. None of it is stored. */
export interface PanelOptions {
  /** A line at the top, such as why a press did nothing. */
  readonly notice?: string;
  /** The label of the move that was just made. */
  readonly made?: string;
  /** One of the game's own pages. */
  readonly page?: string;
  /** The place in the layout of a control that was tapped to learn why its move cannot be made. */
  readonly why?: number;
  readonly listing?: Listing;
  readonly menu?: boolean;
  /** The text of the move that the computer would make. */
  readonly hint?: string;
  /** The move that was just tried is not the one that the lesson has come to. */
  readonly astray?: boolean;
  readonly ending?: PrivateEnding;
}

/** The lower half of a panel. */
export interface Controls {
  readonly rows: readonly Row[];
  /** The texts of the moves that have a control. */
  readonly shown?: readonly string[];
  readonly page?: string;
  readonly prompt?: string;
  readonly notice?: string;
}

function turnControls(panel: PanelView, options: PanelOptions): Controls {
  const stamp = stamperFor(panel.match, panel.stamp);
  const explained = options.hint ? panel.match.game.wording.hint?.(panel.view, options.hint) : undefined;
  const hinted = panel.moves.find(({ text }) => text === (explained?.move ?? options.hint));
  const paged = options.page ? layoutOf(panel, options.page) : undefined;
  const layout = (hinted ? hintLayout(hinted) : (paged ?? layoutOf(panel))) ?? { rows: [] };
  const page = paged && options.page;
  const controls = controlsIn(layout);
  const asked = options.why === undefined ? undefined : controls[options.why];
  const detail = explained?.reason ?? hinted?.detail;
  const advice = hinted && [bold(asText(hinted.label)), detail && asText(detail)].filter(Boolean);
  return {
    rows: [...moveRows(layout, panel.moves, stamp, page), turnTools(stamp, !paged && !hinted)],
    shown: controls.flatMap((control) => ('move' in control ? [control.move] : [])),
    page,
    prompt: advice ? t('panel-hint', { move: advice.join(' · ') }) : layout.prompt && asText(layout.prompt),
    notice: asked && 'why' in asked ? asText(asked.why) : undefined,
  };
}

function controlsOf(panel: PanelView, options: PanelOptions): Controls {
  const { match, moves } = panel;
  const stamp = stamperFor(match, panel.stamp);
  if (match.status !== 'running' && match.private) return { rows: options.ending?.rows ?? [] };
  if (match.status !== 'running') return { rows: [...nextGameRows(panel), afterRow(match)] };
  if (panel.lesson) return lessonControls(panel, panel.lesson, options);
  if (options.menu) return { rows: menuRows(panel, stamp) };
  if (options.listing && moves.length > 0) {
    const { rows, turns, shown } = moveList(
      moves.filter(({ shortcut }) => !shortcut),
      stamp,
      options.listing,
    );
    return { rows: [...rows, row(backButton(stamp), ...turns)], shown };
  }
  return panel.awaited && moves.length > 0
    ? turnControls(panel, options)
    : { rows: waitingRows(panel, stamp) };
}

function cardOf(panel: PanelView, controls: Controls, ending?: PrivateEnding): Omit<Card, 'image'> {
  const { match, view, awaited } = panel;
  const { wording } = match.game;
  // A tip may speak of the first page's buttons.
  const tip = controls.page === undefined ? panel.tip : undefined;
  if (match.status !== 'running')
    return {
      title: ending?.title ?? t('game-over'),
      description: lines(ending?.account ?? endingOf(panel) ?? t('panel-ended'), ending?.text),
      colour: COLOUR.ash,
    };
  if (panel.lesson)
    return { title: lessonTitle(panel.lesson), description: controls.prompt ?? '', colour: COLOUR.amber };
  const names = chatNames(match, panel.stamp.participant);
  const state = match.pause ? 'paused' : awaited ? 'your-turn' : 'waiting';
  const danger = wording.danger?.(view, names);
  const asked = {
    paused: () => t('panel-paused.note'),
    'your-turn': () => wording.prompt(view, names),
    waiting: () => waitingLines(match),
  };
  return {
    title: t(`panel-${state}`, { heading: wording.heading(view) }),
    description: lines(
      danger && `⚠️ ${danger}`,
      controls.prompt ?? asked[state](),
      tip
        ? small(`💡 ${tip.text}`)
        : panel.dmsClosed && match.guildId !== null && small(t('panel-dms-closed')),
    ),
    colour: state !== 'your-turn' ? COLOUR.ash : danger ? COLOUR.blood : COLOUR.amber,
  };
}

function pictureOf(panel: PanelView, { shown = [], page }: Controls): Illustration | undefined {
  if (panel.buried) return undefined;
  const marked = panel.moves.filter(({ text, shortcut }) => !shortcut || shown.includes(text));
  const moves = marked.map(({ verb, args, text, label }) => ({
    verb,
    args,
    text,
    label,
    shown: shown.includes(text),
  }));
  const events = eventsIn([...(panel.own ? [panel.own] : []), ...panel.since]);
  return requestPicture(panel, 'panel', { events, moves, page });
}

/** It reads upwards from the thumb: tools, moves, picture, question and danger, and above those what news fits. */
function screenOf(panel: PanelView, options: PanelOptions, controls: Controls, image?: Illustration): Screen {
  const cards = [{ ...cardOf(panel, controls, options.ending), image }];
  const notice = controls.notice ?? options.notice;
  const news = catchUp(panel, options.made);
  return fullest(Math.min(NEWS_LINES, news.length), notice ? 0 : 1, 'private', (count) => ({
    content: lines(
      count > 0 && news.title && small(news.title),
      ...news.first(count),
      notice && `> ${notice}`,
    ),
    // The board of a game that is over shows the cards that never came out.
    withoutPicture: panel.buried || (panel.over && panel.sealed) ? undefined : () => textBoard(panel),
    cards,
    rows: controls.rows,
  }));
}

/** Its picture comes first, so that it can be drawn while a game works out its warnings. */
export function panelScreen(
  panel: PanelView,
  options: PanelOptions,
): { picture?: Illustration; inFull: () => Screen } {
  const controls = controlsOf(panel, options);
  const picture = pictureOf(panel, controls);
  return { picture, inFull: () => screenOf(panel, options, controls, picture) };
}

/** What is left of a panel when the next one is posted beneath the turn. */
export function spentScreen(match: MatchSummary): Screen {
  return { content: small(t('panel-follows')), rows: match.guildId === null ? [] : [row(playButton(match))] };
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
    rows: [row(button(stamped('sure', text), t('confirm-move.yes'), 'danger'), backButton(stamped))],
  };
}
