import { hears, type Viewer } from '../../engine/seat.ts';
import { movesOf, type MoveRow, type Span } from '../../store/moves.ts';
import type { Services } from '../services.ts';
import { chatNames } from '../model/names.ts';
import { readEvents } from '../model/saves.ts';
import type { Match } from '../model/match.ts';

/** What one viewer saw of some moves. */
export interface Story {
  readonly events: readonly unknown[];
  readonly lines: readonly string[];
  /** Those of the lines that were not for the whole match. */
  readonly secrets: readonly string[];
}

export function tell(match: Match, moves: readonly MoveRow[], viewer: Viewer): Story {
  const events: unknown[] = [];
  const lines: string[] = [];
  const secrets: string[] = [];
  /** The event behind the last line, if that was public. */
  let last: { event: unknown; teller: MoveRow['participant'] } | undefined;
  for (const move of moves) {
    const names = chatNames(match, move.participant);
    for (const { event, audience } of readEvents(match.game, move)) {
      if (!hears(viewer, audience)) continue;
      events.push(event);
      const folded =
        audience === 'all' && last?.teller === move.participant
          ? match.game.wording.fold?.(last.event, event)
          : undefined;
      const line = match.game.wording.narrate(folded ?? event, names);
      if (line === undefined) continue;
      if (folded !== undefined) lines.pop();
      lines.push(line);
      if (audience !== 'all') secrets.push(line);
      last = audience === 'all' ? { event: folded ?? event, teller: move.participant } : undefined;
    }
  }
  return { events, lines, secrets };
}

export async function storyOf(services: Services, match: Match, span: Span, viewer: Viewer): Promise<Story> {
  return tell(match, await movesOf(services.db, match.id, span), viewer);
}

const PAGE_LENGTH = 1500;

/** The whole story in pages, each turn a paragraph. */
export async function logPages(services: Services, match: Match, viewer: Viewer): Promise<string[]> {
  const pages: string[] = [];
  let page = '';
  for (const move of await movesOf(services.db, match.id)) {
    for (const line of tell(match, [move], viewer).lines) {
      if (page.length + line.length > PAGE_LENGTH) {
        pages.push(page.trim());
        page = '';
      }
      page += `${line}\n`;
    }
    if (move.posted && !page.endsWith('\n\n')) page += '\n';
  }
  return page.trim() === '' ? pages : [...pages, page.trim()];
}
