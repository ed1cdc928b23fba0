import type { Viewer } from '../../engine/index.ts';
import { message, Refusal } from '../../language/index.ts';
import { oneRunning } from '../../store/matches.ts';
import { postedMoves } from '../../store/moves.ts';
import { snapshotAt } from '../../store/snapshots.ts';
import { playOf, requireInstalled, requireNoSpoilers, requireUnsealed } from '../model/guards.ts';
import { isOpen, type Match } from '../model/match.ts';
import { seatOf } from '../model/participants.ts';
import { readState, stateOf } from '../model/saves.ts';
import type { Services } from '../services.ts';
import { allEventsOf, eventsIn, historyOf, storyOf, type MatchEvent, type SeenMove } from './story.ts';
import { summaryOf, type MatchSummary } from './summary.ts';
import { namesAt } from '../model/names.ts';
import { readOrRefuse } from '../model/load.ts';

/** A game's own view for one reader, with the match that it belongs to. */
export interface GameView {
  readonly match: MatchSummary;
  readonly view: unknown;
  /** By seat, as written. */
  readonly names: readonly string[];
  readonly over: boolean;
}

/** The board as the whole channel may see it, and the moves that led there from the post before. */
export interface BoardView extends GameView {
  readonly story: readonly SeenMove[];
  /** For marking what changed. Once the game is over, all of its events, since nothing is secret any more. */
  readonly events: readonly unknown[];
}

export function viewerAt(match: Match, userId: string): Viewer {
  return seatOf(match, userId)?.seat ?? 'spectator';
}

export function viewOf(match: Match, viewer: Viewer, state = stateOf(match)): GameView {
  const { game } = match;
  return {
    match: summaryOf(match),
    view: game.view(state, viewer),
    names: namesAt(match, Infinity, null),
    over: game.outcome(state) !== undefined,
  };
}

export async function stateAfter({ db }: Services, match: Match, move: number): Promise<unknown> {
  if (move === playOf(match).moves && playOf(match).postedThrough === move) return stateOf(match);
  const { state, saveVersion } = await snapshotAt(db, match.id, move);
  return readState(match.game, state, saveVersion);
}

interface Moves {
  readonly from: number;
  /** Up to now by default. */
  readonly through?: number;
}

async function boardOf(
  services: Services,
  match: Match,
  state: unknown,
  { from, through }: Moves,
): Promise<BoardView> {
  const story = await storyOf(services, match, 'spectator', { from, through });
  const seen = viewOf(match, 'spectator', state);
  const names = namesAt(match, through ?? Infinity, null);
  return { ...seen, names, story, events: seen.over ? await allEventsOf(services, match) : eventsIn(story) };
}

export async function boardAfter(
  services: Services,
  match: Match,
  moves: Required<Moves>,
): Promise<BoardView> {
  return boardOf(services, match, await stateAfter(services, match, moves.through), moves);
}

export async function boardNow(services: Services, match: Match): Promise<BoardView> {
  requireNoSpoilers(match, services.now());
  return boardOf(services, match, stateOf(match), { from: playOf(match).postedThrough + 1 });
}

/** The board of any one running match of this game. */
export async function sampleBoard(services: Services, game: string): Promise<BoardView | undefined> {
  const row = await oneRunning(services.db, game);
  return row ? boardNow(services, await readOrRefuse(services, row)) : undefined;
}

export interface ReplayFrame extends BoardView {
  readonly frame: number;
  readonly frames: number;
  /** What happened to the match from this post until the next. */
  readonly history: readonly MatchEvent[];
}

/** One post of a closed game. `wanted` counts from 0, and is brought within range. */
export async function replayFrame(services: Services, match: Match, wanted: number): Promise<ReplayFrame> {
  if (isOpen(match)) throw new Refusal(message('replay-too-soon'));
  playOf(match);
  requireInstalled(match);
  requireUnsealed(match, services.now());
  const posts = await postedMoves(services.db, match.id);
  const frame = Math.max(0, Math.min(wanted, posts.length - 1));
  const board = await boardAfter(services, match, {
    from: (posts[frame - 1] ?? -1) + 1,
    through: posts[frame] ?? 0,
  });
  const [from, until] = [posts[frame] ?? 0, posts[frame + 1] ?? Infinity];
  const history = (await historyOf(services, match)).filter(
    ({ afterMove }) => afterMove >= from && afterMove < until,
  );
  return { ...board, frame, frames: posts.length, history };
}
