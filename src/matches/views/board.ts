import { seatsOf, type Scene, type PictureInput, type Viewer } from '../../engine/index.ts';
import { privateEvents } from '../../engine/play.ts';
import { movesOf, postedMoves, stateAt } from '../../store/moves.ts';
import type { PictureTask } from '../../workers/tasks.ts';
import type { Services } from '../services.ts';
import { chatNames, plainNames } from '../model/names.ts';
import { seatOf } from '../model/participants.ts';
import { Refusal } from '../../language/refusal.ts';
import { playOf, readEvents, readState, stateOf } from '../model/saves.ts';
import { storyOf } from './story.ts';
import { isOpen, type Match } from '../model/match.ts';

/** A picture yet to be drawn, and its alt text. */
export interface Illustration {
  readonly order: PictureTask;
  readonly caption: string;
}

export function illustrate(
  match: Match,
  scene: Scene,
  view: unknown,
  more: Partial<PictureInput<unknown, unknown>> = {},
): Illustration {
  const names = plainNames(match);
  const input = {
    view,
    events: [],
    names: seatsOf(playOf(match).setup.seats).map(names),
    moves: [],
    ...more,
  };
  return {
    order: { game: match.game.id, scene, input },
    caption: match.game.wording.caption(scene, view, names),
  };
}

export function viewerAt(match: Match, userId: string): Viewer {
  return seatOf(match, userId)?.seat ?? 'spectator';
}

/** The board as the whole channel may see it. */
export interface PublicSight {
  readonly heading: string;
  readonly story: readonly string[];
  readonly ending?: string;
  readonly picture: Illustration;
  /** For when the picture fails. */
  readonly text: string;
}

async function publicSight(
  services: Services,
  match: Match,
  state: unknown,
  from: number,
  through: number,
): Promise<PublicSight> {
  const { game } = match;
  const view = game.view(state, 'spectator');
  const { lines, events } = await storyOf(services, match, { from, through }, 'spectator');
  return {
    heading: game.wording.heading(view),
    story: lines,
    ending: game.outcome(state) && game.wording.ending(view, chatNames(match)),
    picture: illustrate(match, 'board', view, { events }),
    text: game.wording.board(view, chatNames(match)),
  };
}

async function snapshotAt(services: Services, match: Match, move: number): Promise<unknown> {
  if (move === playOf(match).moves && playOf(match).postedThrough === move) return stateOf(match);
  const { state, saveVersion } = await stateAt(services.db, match.id, move, 'snapshot');
  return readState(match.game, state, saveVersion);
}

/** The story of these moves, and the board as it stood after them. */
export async function sightOfMoves(
  services: Services,
  match: Match,
  from: number,
  through: number,
): Promise<PublicSight> {
  return publicSight(services, match, await snapshotAt(services, match, through), from, through);
}

export function sightOfNow(services: Services, match: Match): Promise<PublicSight> {
  const { postedThrough, moves } = playOf(match);
  return publicSight(services, match, stateOf(match), postedThrough + 1, moves);
}

export function textBoard(match: Match, viewer: Viewer): string {
  return match.game.wording.board(match.game.view(stateOf(match), viewer), chatNames(match));
}

/** One post of a closed game. `frame` counts from 0, and is brought within range. */
export async function replayFrame(
  services: Services,
  match: Match,
  frame: number,
): Promise<PublicSight & { frame: number; frames: number }> {
  if (isOpen(match))
    throw new Refusal('That game is still being played. Until it ends, `/log` tells its story.');
  playOf(match);
  const posts = await postedMoves(services.db, match.id);
  const shown = Math.max(0, Math.min(frame, posts.length - 1));
  const sight = await sightOfMoves(services, match, (posts[shown - 1] ?? -1) + 1, posts[shown] ?? 0);
  return { ...sight, frame: shown, frames: posts.length };
}

export interface PrivateSight {
  readonly text: string;
  readonly picture: Illustration;
}

export function handOf(match: Match, seat: number, speaker?: number): PrivateSight {
  const view = match.game.view(stateOf(match), seat);
  return {
    text: match.game.wording.hand(view, chatNames(match, speaker)),
    picture: illustrate(match, 'hand', view),
  };
}

export async function letterOf(
  services: Services,
  match: Match,
  seat: number,
  number: number,
): Promise<PrivateSight> {
  const { game } = match;
  const view = game.view(await snapshotAt(services, match, number), seat);
  const moves = await movesOf(services.db, match.id, { from: number, through: number });
  const events = privateEvents(
    seat,
    moves.flatMap((move) => readEvents(game, move)),
  );
  const names = chatNames(match);
  return {
    text: game.wording.dm(view, events, names),
    picture: illustrate(match, 'hand', view, { events }),
  };
}
