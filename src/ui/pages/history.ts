import { variantOf } from '../../engine/setup.ts';
import { t, word } from '../../language/index.ts';
import type {
  GameStats,
  MatchEvent,
  MatchSummary,
  ReplayFrame,
  Score,
  SeenMove,
} from '../../matches/index.ts';
import { controlId, type Action } from '../control-id.ts';
import { button, row, type Row } from '../controls.ts';
import { newsScreen } from '../posts/turn-post.ts';
import { COLOUR, type Card, type Screen } from '../screen.ts';
import { detailsOf, endingOf } from '../story.ts';
import { asText, bold, heading, lines, paragraphs, small, titleOf, wordFor } from '../text.ts';

const PAGE_LENGTH = 1500;
const HISTORY_LINES = 3;

function pageTurns(action: Action, match: MatchSummary, page: number, pages: number): Row {
  const turns = { first: 0, back: page - 1, next: page + 1, last: pages - 1 };
  const buttons = (['first', 'back', 'next', 'last'] as const).map((turn) => {
    const target = Math.max(0, Math.min(turns[turn], pages - 1));
    return button(controlId(action, match.id, target, turn), t(`button-${turn}`), 'plain', target === page);
  });
  return row(...buttons);
}

interface Story {
  readonly moves: readonly SeenMove[];
  readonly history: readonly MatchEvent[];
}

const historyLine = (match: MatchSummary, { text }: MatchEvent): string =>
  small(wordFor(match, text).replace(/^#+ .*\n/, ''));

/** The whole story in pages, each turn a paragraph, with what happened to the match in small print. */
export function logPages(match: MatchSummary, { moves, history }: Story): string[] {
  const pages: string[] = [];
  let page = '';
  const add = (text: string): void => {
    if (page.length + text.length > PAGE_LENGTH) [pages[pages.length], page] = [page.trim(), ''];
    page += `${text}\n`;
  };
  const untold = [...history];
  const addHistory = (before: number): void => {
    for (let next = untold[0]; next && next.afterMove < before; next = untold[0]) {
      add(historyLine(match, next));
      untold.shift();
    }
  };
  for (const move of moves) {
    addHistory(move.number);
    detailsOf(match, move).forEach(add);
    if (move.posted && !page.endsWith('\n\n')) page += '\n';
  }
  addHistory(Infinity);
  return page.trim() === '' ? pages : [...pages, page.trim()];
}

/** Opens at the last page. */
export function logScreen(match: MatchSummary, story: Story, wanted = Infinity): Screen {
  const pages = logPages(match, story);
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const footer = t('log-page', { page: page + 1, pages: Math.max(1, pages.length) });
  return {
    cards: [
      { title: titleOf(match), description: pages[page] ?? t('log-empty'), footer, colour: COLOUR.ash },
    ],
    rows: pages.length > 1 ? [pageTurns('page', match, page, pages.length)] : [],
  };
}

export function replayScreen(board: ReplayFrame): Screen {
  const { match, view, frame, frames } = board;
  const head = heading(t('replay-frame', { title: titleOf(match), frame: frame + 1, frames }));
  const cutShort = match.status === 'ended' && frame === frames - 1;
  const foot = lines(
    endingOf(board) ?? small(match.game.wording.heading(view)),
    ...board.history.slice(-HISTORY_LINES).map((event) => historyLine(match, event)),
    cutShort && bold(t('replay-ended')),
  );
  return newsScreen(board, 'private', { head, foot, rows: [pageTurns('frame', match, frame, frames)] });
}

export function exportScreen({ game, id }: MatchSummary, text: string): Screen {
  const name = `${game.id}-${id}.json`;
  return { content: t('export', { file: name }), file: { name, text } };
}

/** For each game with a ladder that has been played: its variants in order, with a tick for each that was won. */
function ladders(stats: readonly GameStats[]): string[] {
  return [...new Set(stats.map(({ game }) => game))].flatMap((game) => {
    const rungs = (game.ladder ?? []).flatMap((id) => variantOf(game, id) ?? []);
    const won = stats.filter(
      (one) => one.game === game && one.alone.won + one.people.won + one.computers.won > 0,
    );
    const ticked = rungs.filter((rung) => won.some(({ variant }) => variant === rung));
    const title = t('stats-ladder', { game: game.name, won: ticked.length, rungs: rungs.length });
    const list = rungs.map((rung) => `${ticked.includes(rung) ? '✅' : '⬜'} ${word(rung.name)}`);
    return rungs.length > 0 ? lines(bold(title), ...list) : [];
  });
}

export function statsCard(whose: 'own' | 'player' | 'server', stats: readonly GameStats[]): Card {
  const server = whose === 'server';
  const score = (kind: 'alone' | 'people' | 'computers', { played, won }: Score): string | false =>
    played > 0 &&
    t(`stats-${kind}`, { score: t(server ? 'stats-server-score' : 'stats-score', { played, won }) });
  const parts = stats.map(({ game, variant, alone, people, computers, best, leaders }) => {
    const commas = leaders.map(({ name, won }) => `${asText(name)} (${won})`);
    return lines(
      bold(titleOf({ game, variant })),
      score('people', people),
      score('computers', computers),
      score('alone', alone),
      best !== undefined && t('stats-best', { best }),
      server && commas.length > 0 && t('stats-leaders', { leaders: { commas } }),
    );
  });
  return {
    title: t(`stats-${whose}`),
    description: paragraphs(...parts, ...(server ? [] : ladders(stats))) || t('stats-none'),
    colour: COLOUR.blood,
  };
}
