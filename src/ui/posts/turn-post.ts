import { at, byImportance } from '../../engine/index.ts';
import { t } from '../../language/index.ts';
import type { BoardView, MatchSummary, TurnPost } from '../../matches/index.ts';
import type { Row } from '../controls.ts';
import { fullest, heightOf, ONE_SCREEN, textHeight } from '../fit.ts';
import { boardPicture } from '../picture-requests.ts';
import type { Screen } from '../screen.ts';
import { endingOf, newsOf } from '../story.ts';
import { asText, bold, heading, lines, mentionOf, small, titleOf } from '../text.ts';
import { afterRow, playRow } from './shared-rows.ts';

function awaitedNow({ players }: MatchSummary): TurnPost['next'] {
  return players.flatMap(({ id, wait }) => (wait ? [{ participant: id, question: wait.question }] : []));
}

export function waitingLines(
  match: MatchSummary,
  next = awaitedNow(match),
  mention: readonly string[] = [],
): string {
  const tasks = new Map<string, string[]>();
  for (const { participant, question } of next) {
    const one = match.participants[participant];
    if (!one) continue;
    const called = one.presence === 'seated' && mention.find((userId) => userId === one.userId);
    const task = match.game.wording.task(question);
    tasks.set(task, [...(tasks.get(task) ?? []), called ? mentionOf(called) : bold(asText(one.name))]);
  }
  return lines(...[...tasks].map(([task, who]) => t('post-next', { who: { and: who }, task })));
}

const NEWS_LINES = 6;

interface Frame {
  readonly head: string;
  /** Small print above the news, if there is any. */
  readonly title?: string;
  readonly foot?: string;
  readonly rows: readonly Row[];
}

/** A board under as much of its news as fits a screen, the most important first. */
export function newsScreen(
  board: BoardView,
  kind: 'public' | 'private',
  { head, title, foot, rows }: Frame,
): Screen {
  const news = [
    ...new Set(byImportance(newsOf(board.match, board.story, 'spectator')).map(({ text }) => text)),
  ];
  const picture = boardPicture(board);
  return fullest(Math.min(NEWS_LINES, news.length), 1, kind, (count) => {
    const rest = count < news.length && small(t('post-more', { count: news.length - count }));
    const above = title !== undefined && news.length > 0 && small(title);
    return { ...picture, content: lines(head, above, ...news.slice(0, count), rest, foot), rows };
  });
}

/** A result that is taller than this, which is two lines, goes into small print. */
const RESULT_HEIGHT = 45;

/**
 * A poster and its buttons leave room for about six lines. Who won is always said. The rest of the ending goes into
 * small print, then the last turn's news is left to `/log`, and then that small print from the top, which the poster repeats.
 */
function lastScreen({ match, mention }: TurnPost, board: BoardView, ending: string): Screen {
  const over = t('post-over', { title: titleOf(match) });
  const account = ending.split('\n');
  const result = account.find((line) => line.includes('**')) ?? at(account, 0);
  const details = account.filter((line) => line !== result && line !== '').map(small);
  const brief = [bold(over), textHeight(result) > RESULT_HEIGHT ? small(result) : result];
  const foot = mention.length > 0 ? small(mention.map(mentionOf).join(' ')) : undefined;
  const frame = { title: t('post-last-moves'), foot, rows: [afterRow(match)] };
  const withNews = [lines(heading(over), ending), lines(...brief, ...details)]
    .map((head) => newsScreen(board, 'public', { ...frame, head }))
    .find((screen) => heightOf(screen, 'public') <= ONE_SCREEN);
  return (
    withNews ??
    fullest(details.length, 0, 'public', (shown) => ({
      ...boardPicture(board),
      content: lines(
        ...brief,
        ...details.slice(details.length - shown),
        small(t('post-last-moves.elsewhere')),
        foot,
      ),
      rows: frame.rows,
    }))
  );
}

/** It opens with who is called and for what, as that is all that a push notice shows. */
export function turnScreen(post: TurnPost, board: BoardView): Screen {
  const { match, mention, seedHash } = post;
  const ending = endingOf(board);
  if (ending !== undefined) return { ...lastScreen(post, board, ending), mention };
  const late = post.timedOut.flatMap((id) => match.participants[id] ?? []).map(({ name }) => asText(name));
  const progress = seedHash
    ? t('post-begins', { title: titleOf(match) })
    : match.game.wording.heading(board.view);
  const head = `${waitingLines(match, post.next, mention)} · ${bold(progress)}`;
  const foot = lines(
    late.length > 0 && small(t('post-timed-out', { who: { and: late } })),
    seedHash && small(t('post-seed', { hash: seedHash })),
    post.packHash && small(t('post-pack', { hash: post.packHash })),
  );
  // The panel that follows has the same buttons.
  return {
    ...newsScreen(board, 'public', { head, foot, rows: post.panelFollows ? [] : [playRow(match)] }),
    mention,
  };
}

/** Stands in for a post that could not be worded or that Discord refused. It holds no name and no word of the game's. */
export function bareScreen(match: MatchSummary, mention: readonly string[], last: boolean): Screen {
  if (last) return { content: lines(`## ${t('game-over')}`, t('post-failed')), rows: [afterRow(match)] };
  const called = mention.length > 0 && t('post-failed.next', { who: mention.map(mentionOf).join(' ') });
  return { content: lines(t('post-failed'), called), rows: [playRow(match)], mention };
}
