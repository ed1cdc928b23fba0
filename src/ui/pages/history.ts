import type { Services } from '../../matches/services.ts';
import { playOf } from '../../matches/model/saves.ts';
import { replayFrame, viewerAt } from '../../matches/views/board.ts';
import { logPages } from '../../matches/views/story.ts';
import type { Match } from '../../matches/model/match.ts';
import { controlId, type Action } from '../control-id.ts';
import { button, COLOUR, row, type Row, type Screen } from '../screen.ts';
import { titleOf } from './lobby.ts';
import { storyScreen } from '../posts/turn-post.ts';

function pageTurns(action: Action, match: Match, page: number, pages: number): Row {
  const turn = (label: string, to: number): ReturnType<typeof button> => {
    const target = Math.max(0, Math.min(to, pages - 1));
    return button(controlId(action, match.id, target, label.toLowerCase()), label, 'plain', target === page);
  };
  return row(turn('First', 0), turn('Back', page - 1), turn('Next', page + 1), turn('Last', pages - 1));
}

/** Opens at the last page. */
export async function logScreen(
  services: Services,
  match: Match,
  userId: string,
  wanted = Infinity,
): Promise<Screen> {
  playOf(match);
  const pages = await logPages(services, match, viewerAt(match, userId));
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const footer = { text: `Page ${page + 1} of ${Math.max(1, pages.length)}` };
  return {
    cards: [
      {
        title: titleOf(match),
        description: pages[page] ?? 'Nothing has happened yet.',
        footer,
        color: COLOUR.ash,
      },
    ],
    rows: pages.length > 1 ? [pageTurns('page', match, page, pages.length)] : [],
  };
}

export async function replayScreen(services: Services, match: Match, wanted = 0): Promise<Screen> {
  const sight = await replayFrame(services, match, wanted);
  const { frame, frames } = sight;
  return {
    ...storyScreen(
      sight,
      `### ${titleOf(match)}, ${frame + 1} of ${frames}`,
      sight.ending ?? `**${sight.heading}**`,
    ),
    rows: [pageTurns('frame', match, frame, frames)],
  };
}
