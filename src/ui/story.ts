import { t } from '../language/index.ts';
import type { GameView, MatchSummary, SeenMove } from '../matches/index.ts';
import { chatNames, small } from './text.ts';

export interface Line {
  readonly text: string;
  /** It was not for the whole table. */
  readonly secret: boolean;
}

export function tell(match: MatchSummary, moves: readonly SeenMove[]): Line[] {
  const { wording } = match.game;
  const lines: Line[] = [];
  /** The event behind the last line, if that was public. */
  let last: { event: unknown; by: SeenMove['by'] } | undefined;
  for (const { by, events } of moves) {
    const names = chatNames(match, by);
    for (const { event, secret } of events) {
      const folded = !secret && last?.by === by ? wording.fold?.(last.event, event) : undefined;
      const text = wording.narrate(folded ?? event, names);
      if (text === undefined) continue;
      if (folded !== undefined) lines.pop();
      lines.push({ text, secret });
      last = secret ? undefined : { event: folded ?? event, by };
    }
  }
  return lines;
}

/** As much of the end of a story as fits. */
export function tailOf(story: readonly Line[], limit: number): string {
  const whole = story.map(({ text }) => text).join('\n');
  if (whole.length <= limit) return whole;
  const more = small(t('story-cut'));
  const cut = whole.indexOf('\n', whole.length - limit + more.length);
  return cut < 0 ? more : `${more}${whole.slice(cut)}`;
}

export function endingOf({ match, view, over }: GameView): string | undefined {
  return over ? match.game.wording.ending(view, chatNames(match)) : undefined;
}
