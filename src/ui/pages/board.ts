import type { BoardView, GameView, HandView, MatchSummary } from '../../matches/index.ts';
import { row, type Row } from '../controls.ts';
import { boardPicture, requestPicture, textBoard } from '../picture-requests.ts';
import { playButton } from '../posts/shared-rows.ts';
import { waitingLines } from '../posts/turn-post.ts';
import { COLOUR, type Screen } from '../screen.ts';
import { endingOf } from '../story.ts';
import { bold, chatNames, lines } from '../text.ts';

/** These screens push the panel up a phone's screen, so they offer a fresh one. */
function wayBack(match: MatchSummary, userId: string): Row[] {
  const playing = match.status === 'running' && match.players.some((player) => player.userId === userId);
  return playing ? [row(playButton(match))] : [];
}

function framed(seen: GameView, userId: string): Screen {
  const { match, view } = seen;
  const content = lines(bold(match.game.wording.heading(view)), endingOf(seen), waitingLines(match));
  return { content, rows: wayBack(match, userId) };
}

export function boardScreen(board: BoardView, userId: string): Screen {
  return { ...framed(board, userId), ...boardPicture(board) };
}

export function textBoardScreen(seen: GameView, userId: string): Screen {
  return { ...framed(seen, userId), cards: [{ description: textBoard(seen), colour: COLOUR.ash }] };
}

export function handScreen(hand: HandView, userId: string): Screen {
  const { match, view, reader } = hand;
  return {
    content: match.game.wording.hand(view, chatNames(match, reader)),
    picture: requestPicture(hand, 'hand', {}),
    rows: wayBack(match, userId),
  };
}
