import { word } from '../../language/index.ts';
import type { Tip } from '../../engine/index.ts';
import { offeredMoves, type OfferedMove } from '../../engine/moves.ts';
import { movesOf } from '../../store/moves.ts';
import type { Services } from '../services.ts';
import { chatNames, plainNames } from '../model/names.ts';
import type { Person } from '../model/participants.ts';
import { isLooking } from '../outbox/posts.ts';
import { changeProfile, profileOf } from '../../users/profiles.ts';
import { playOf, stateOf } from '../model/saves.ts';
import { illustrate, type Illustration } from './board.ts';
import { tell } from './story.ts';
import type { Participant, Match } from '../model/match.ts';
import { canUndo } from '../play/undo.ts';
import { mayAct } from '../play/waiting.ts';

/** Enough for a round of a full match, and the same cost however long the game has run. */
const MOVES_RECALLED = 60;
const TIPS_AT_ONCE = 2;

/** All that one player's panel shows, from their own view. */
export interface Panel {
  readonly match: Match;
  readonly person: Person;
  readonly heading: string;
  /** What their own last move did, while that is still news to them. */
  readonly own: readonly string[];
  /** What has happened since. */
  readonly since: readonly string[];
  /** Those of the lines above that no post has told. */
  readonly secrets: readonly string[];
  readonly prompt: string;
  readonly ending?: string;
  readonly moves: readonly OfferedMove[];
  readonly tips: readonly Tip[];
  readonly plans: readonly { id: string; label: string }[];
  readonly orders: readonly { id: string; label: string }[];
  readonly canUndo: boolean;
  readonly dmsClosed: boolean;
  /** Takes the moves that have a control on the screen, so that the picture can mark them. */
  illustrate(shown: readonly OfferedMove[]): Illustration;
}

/** Nothing while the game is paused or over, or someone else has command of a shared seat. */
export function movesOpenTo(match: Match, person: Participant, state?: unknown): OfferedMove[] {
  if (match.status !== 'running' || match.pause) return [];
  const position = state ?? stateOf(match);
  return mayAct(match, position, person)
    ? offeredMoves(match.game, position, person.seat, plainNames(match, person.id))
    : [];
}

function promptKey(match: Match, { prompt }: Participant): string {
  return `${match.id}:${prompt}`;
}

export async function panelOf(services: Services, match: Match, person: Person): Promise<Panel> {
  const { game } = match;
  const { seat, lastMove } = person;
  const state = stateOf(match);
  const view = game.view(state, seat);
  const names = chatNames(match, person.id);
  const [profile, recalled] = await Promise.all([
    profileOf(services, person.userId),
    movesOf(services.db, match.id, { from: lastMove, through: playOf(match).moves, last: MOVES_RECALLED }),
  ]);
  const ownCount = recalled[0]?.number === lastMove && lastMove > 0 ? 1 : 0;
  const own = tell(match, recalled.slice(0, ownCount), seat);
  const since = tell(match, recalled.slice(ownCount), seat);
  const events = [...own.events, ...since.events];
  const moves = movesOpenTo(match, person, state);
  const live = match.status === 'running' && !match.pause;
  const fresh = profile.tipsFresh?.prompt === promptKey(match, person) ? profile.tipsFresh.ids : undefined;
  const due = ({ id }: Tip): boolean => fresh?.includes(id) ?? !profile.tipsSeen.includes(`${game.id}:${id}`);

  return {
    match,
    person,
    heading: game.wording.heading(view),
    own: since.lines.length === 0 || isLooking(match, person, services.now()) ? own.lines : [],
    since: since.lines,
    secrets: [...own.secrets, ...since.secrets],
    prompt: game.wording.prompt(view, names),
    ending: game.outcome(state) && game.wording.ending(view, chatNames(match)),
    moves,
    tips: profile.tips && live ? game.wording.tips(view, events).filter(due).slice(0, TIPS_AT_ONCE) : [],
    plans: live && !person.wait ? (game.plans?.available(view, plainNames(match)) ?? []) : [],
    orders: game.standingOrders
      .filter((order) => order.applies?.(view) ?? true)
      .map(({ id, label }) => ({ id, label: word(label) })),
    canUndo: live && canUndo(match, person),
    dmsClosed: profile.dmsClosed,
    illustrate: (shown) =>
      illustrate(match, 'panel', view, {
        events,
        moves: moves.map((move) => ({
          verb: move.verb,
          args: move.args,
          text: move.text,
          label: move.label,
          shown: shown.some(({ text }) => text === move.text),
        })),
      }),
  };
}

/** Called once the panel has reached its player. */
export async function noteTipsSeen(services: Services, { match, person, tips }: Panel): Promise<void> {
  if (tips.length === 0) return;
  const ids = tips.map(({ id }) => id);
  await changeProfile(services, person.userId, ({ tipsSeen }) => ({
    tipsSeen: [...new Set([...tipsSeen, ...ids.map((id) => `${match.game.id}:${id}`)])],
    tipsFresh: { prompt: promptKey(match, person), ids },
  }));
}
