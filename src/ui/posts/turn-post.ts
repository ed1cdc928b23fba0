import { t } from '../../language/index.ts';
import type { BoardView, MatchSummary, TurnPost } from '../../matches/index.ts';
import { boardPicture } from '../pictures.ts';
import { COLOUR, LIMIT, type Screen } from '../screen.ts';
import { endingOf, tailOf, tell } from '../story.ts';
import { asText, bold, heading, lines, mentionOf, paragraphs, small, titleOf } from '../text.ts';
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

/** A story too long to stand above the picture goes in a card beneath it. */
export function storyScreen(board: BoardView, head: string, foot: string): Screen {
  const story = tell(board.match, board.story);
  const whole = paragraphs(lines(head, tailOf(story, Infinity)), foot);
  if (whole.length <= LIMIT.content) return { ...boardPicture(board), content: whole };
  return {
    ...boardPicture(board),
    content: lines(head, foot),
    cards: [{ description: tailOf(story, 4000), colour: COLOUR.ash }],
  };
}

export function turnScreen(post: TurnPost, board: BoardView): Screen {
  const { match, mention, seedHash } = post;
  const ending = endingOf(board);
  if (ending !== undefined) {
    const foot = lines(`## ${t('game-over')}`, ending);
    return { ...storyScreen(board, heading(titleOf(match)), foot), rows: [afterRow(match)] };
  }
  const late = post.timedOut.flatMap((id) => match.participants[id] ?? []).map(({ name }) => asText(name));
  const foot = lines(
    late.length > 0 && small(t('post-timed-out', { who: { and: late } })),
    `${bold(match.game.wording.heading(board.view))} · ${waitingLines(match, post.next, mention)}`,
    seedHash && small(t('post-seed', { hash: seedHash })),
  );
  const head = seedHash ? heading(t('post-begins', { title: titleOf(match) })) : '';
  // The panel that follows has the same buttons.
  return { ...storyScreen(board, head, foot), rows: post.panelFollows ? [] : [playRow(match)], mention };
}

/** Stands in for a post that could not be worded or that Discord refused. It holds no name and no word of the game's. */
export function bareScreen(match: MatchSummary, mention: readonly string[], last: boolean): Screen {
  if (last) return { content: lines(`## ${t('game-over')}`, t('post-failed')), rows: [afterRow(match)] };
  const called = mention.length > 0 && t('post-failed.next', { who: mention.map(mentionOf).join(' ') });
  return { content: lines(t('post-failed'), called), rows: [playRow(match)], mention };
}
