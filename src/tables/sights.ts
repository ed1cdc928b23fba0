import { seatsOf, type Scene, type Sitter, type Viewer } from '../engine/index.ts';
import { whisperedTo } from '../engine/play.ts';
import { movesOf, postedMoves, stateAt } from '../store/moves.ts';
import type { PictureOrder } from '../studio/commission.ts';
import type { Hall } from './hall.ts';
import { chatNames, plainNames } from './names.ts';
import { seatOf } from './participants.ts';
import { Refusal } from './refusal.ts';
import { playOf, readEvents, readState, stateOf } from './saves.ts';
import { storyOf } from './story.ts';
import { isOpen, type Table } from './table.ts';

/** A picture yet to be drawn, and its alt text. */
export interface Illustration {
  readonly order: PictureOrder;
  readonly caption: string;
}

export function illustrate(
  table: Table,
  scene: Scene,
  view: unknown,
  more: Partial<Sitter<unknown, unknown>> = {},
): Illustration {
  const names = plainNames(table);
  const sitter = {
    view,
    events: [],
    names: seatsOf(playOf(table).setup.seats).map(names),
    moves: [],
    ...more,
  };
  return {
    order: { game: table.game.id, scene, sitter },
    caption: table.game.wording.caption(scene, view, names),
  };
}

export function viewerAt(table: Table, userId: string): Viewer {
  return seatOf(table, userId)?.seat ?? 'spectator';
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
  hall: Hall,
  table: Table,
  state: unknown,
  from: number,
  through: number,
): Promise<PublicSight> {
  const { game } = table;
  const view = game.view(state, 'spectator');
  const { lines, events } = await storyOf(hall, table, { from, through }, 'spectator');
  return {
    heading: game.wording.heading(view),
    story: lines,
    ending: game.outcome(state) && game.wording.ending(view, chatNames(table)),
    picture: illustrate(table, 'board', view, { events }),
    text: game.wording.board(view, chatNames(table)),
  };
}

async function snapshotAt(hall: Hall, table: Table, move: number): Promise<unknown> {
  if (move === playOf(table).moves && playOf(table).postedThrough === move) return stateOf(table);
  const { state, saveVersion } = await stateAt(hall.db, table.id, move, 'snapshot');
  return readState(table.game, state, saveVersion);
}

/** The story of these moves, and the board as it stood after them. */
export async function sightOfMoves(
  hall: Hall,
  table: Table,
  from: number,
  through: number,
): Promise<PublicSight> {
  return publicSight(hall, table, await snapshotAt(hall, table, through), from, through);
}

export function sightOfNow(hall: Hall, table: Table): Promise<PublicSight> {
  const { postedThrough, moves } = playOf(table);
  return publicSight(hall, table, stateOf(table), postedThrough + 1, moves);
}

export function textBoard(table: Table, viewer: Viewer): string {
  return table.game.wording.board(table.game.view(stateOf(table), viewer), chatNames(table));
}

/** One post of a closed game. `frame` counts from 0, and is brought within range. */
export async function replayFrame(
  hall: Hall,
  table: Table,
  frame: number,
): Promise<PublicSight & { frame: number; frames: number }> {
  if (isOpen(table))
    throw new Refusal('That game is still being played. Until it ends, `/log` tells its story.');
  playOf(table);
  const posts = await postedMoves(hall.db, table.id);
  const shown = Math.max(0, Math.min(frame, posts.length - 1));
  const sight = await sightOfMoves(hall, table, (posts[shown - 1] ?? -1) + 1, posts[shown] ?? 0);
  return { ...sight, frame: shown, frames: posts.length };
}

export interface PrivateSight {
  readonly text: string;
  readonly picture: Illustration;
}

export function handOf(table: Table, seat: number, speaker?: number): PrivateSight {
  const view = table.game.view(stateOf(table), seat);
  return {
    text: table.game.wording.hand(view, chatNames(table, speaker)),
    picture: illustrate(table, 'hand', view),
  };
}

export async function letterOf(
  hall: Hall,
  table: Table,
  seat: number,
  number: number,
): Promise<PrivateSight> {
  const { game } = table;
  const view = game.view(await snapshotAt(hall, table, number), seat);
  const moves = await movesOf(hall.db, table.id, { from: number, through: number });
  const events = whisperedTo(
    seat,
    moves.flatMap((move) => readEvents(game, move)),
  );
  const names = chatNames(table);
  return {
    text: game.wording.letter(view, events, names) ?? game.wording.hand(view, names),
    picture: illustrate(table, 'hand', view, { events }),
  };
}
