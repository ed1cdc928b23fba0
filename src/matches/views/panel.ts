import type { Text, Tip } from '../../engine/index.ts';
import { offeredMoves, type OfferedMove } from '../../engine/moves.ts';
import { MINUTE } from '../../users/calendar.ts';
import { changeProfile, profileOf, type Profile } from '../../users/profiles.ts';
import { isSealed, playOf } from '../model/guards.ts';
import { isLive, type Match } from '../model/match.ts';
import { seatNames } from '../model/names.ts';
import { people, requireSeat } from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import { stateOf } from '../model/saves.ts';
import type { Stamp } from '../play/moves.ts';
import { isLooking } from '../play/posting.ts';
import { canUndo } from '../play/undo.ts';
import { mayAct } from '../play/waiting.ts';
import { placeInLesson, type LessonPlace } from '../private/script.ts';
import type { Services } from '../services.ts';
import { viewOf, type GameView } from './board.ts';
import { matchesAwaiting } from './user-matches.ts';
import { eventsIn, storyOf, type SeenMove } from './story.ts';

/** Enough for a plan that has run for ten rounds at a full table, and a bound on the cost however long it ran. */
const MOVES_RECALLED = 300;
const SITTING = 30 * MINUTE;

/** Something that a player can settle in advance. */
export interface Premove {
  readonly id: string;
  readonly label: Text;
  readonly chosen: boolean;
}

/** All that one player's panel shows. */
export interface PanelView extends GameView {
  readonly stamp: Stamp;
  readonly seat: number;
  readonly awaited: boolean;
  /** Their own last move, unless they have yet to make one. */
  readonly own?: SeenMove;
  /** The moves since then of which they saw anything. */
  readonly since: readonly SeenMove[];
  readonly hasMoved: boolean;
  /** They moved a moment ago. */
  readonly looking: boolean;
  /** The posts just above the panel tell the public story. */
  readonly belowPost: boolean;
  /** It asks nothing, and the post that is on its way will push it off the screen. */
  readonly buried: boolean;
  readonly moves: readonly OfferedMove[];
  readonly tip?: Tip;
  /** The tip has not been shown before. */
  readonly tipIsNew: boolean;
  readonly lesson?: LessonPlace;
  readonly plans: readonly Premove[];
  readonly hasPlan: boolean;
  readonly planStopped?: Text;
  readonly standingOrders: readonly Premove[];
  readonly canUndo: boolean;
  /** Others may still play the same deal. */
  readonly sealed: boolean;
  readonly dmsClosed: boolean;
  /** Once this game no longer waits for them: how many of their others do. */
  readonly othersWaiting: number;
}

export interface PanelReader {
  readonly userId: string;
  /** Where the panel will be shown. */
  readonly channelId?: string;
  readonly belowPost?: boolean;
  /** If it has only just been read. */
  readonly profile?: Profile;
  readonly buried?: boolean;
}

/** Nothing while the game is paused or over, or someone else has command of a shared seat. */
export function movesOpenTo(match: Match, person: Participant, view?: unknown): OfferedMove[] {
  if (!isLive(match) || !match.installed || !mayAct(match, person)) return [];
  return offeredMoves(match.game, stateOf(match), person.seat, seatNames(match, person.id), view);
}

/** Someone playing alone in one sitting has the posts right beside their panel. After a break they get a recap. */
function isBesidePosts(match: Match, channelId: string | undefined, now: number): boolean {
  if (people(match).length > 1 || channelId !== match.channelId) return false;
  const { postedThrough, moves, latest } = playOf(match);
  return postedThrough >= moves && now - (latest?.at ?? now) < SITTING;
}

const promptKey = (matchId: string, prompt: number): string => `${matchId}:${prompt}`;

export async function panelOf(services: Services, match: Match, reader: PanelReader): Promise<PanelView> {
  const { game } = match;
  const person = requireSeat(match, reader.userId);
  const { id: participant, seat, prompt, lastMove, wait, plan } = person;
  const seen = viewOf(match, seat);
  const { view } = seen;
  const [profile, story] = await Promise.all([
    reader.profile ?? profileOf(services.db, reader.userId),
    storyOf(services, match, seat, { from: lastMove, through: playOf(match).moves, last: MOVES_RECALLED }),
  ]);
  const own = lastMove > 0 && story[0]?.number === lastMove ? story[0] : undefined;
  const live = isLive(match);
  const lesson = placeInLesson(match);
  const now = services.now();
  const fresh = profile.tipsFresh?.prompt === promptKey(match.id, prompt) ? profile.tipsFresh.ids : undefined;
  const due = ({ id }: Tip): boolean => fresh?.includes(id) ?? !profile.tipsSeen.includes(`${game.id}:${id}`);
  const buried = reader.buried ?? false;
  // Each is shown once, so none is spent on a panel that nobody will read.
  const takesTip = profile.tips && live && !lesson && !buried;
  const tip = takesTip ? game.wording.tips(view, eventsIn(story)).find(due) : undefined;
  const plans = live && !wait ? (game.plans?.available(view) ?? []) : [];
  const orders = live ? game.standingOrders.filter((order) => order.applies?.(view) ?? true) : [];
  return {
    stamp: { participant, prompt },
    ...seen,
    seat,
    awaited: wait !== null,
    own,
    since: story.slice(own ? 1 : 0).filter(({ events }) => events.length > 0),
    hasMoved: lastMove > 0,
    looking: isLooking(match, person, now),
    belowPost: reader.belowPost ?? isBesidePosts(match, reader.channelId, now),
    buried,
    moves: movesOpenTo(match, person, view),
    lesson,
    tip,
    tipIsNew: tip !== undefined && fresh === undefined,
    plans: plans.map(({ id, label }) => ({ id, label, chosen: id === plan?.id })),
    hasPlan: plan !== null,
    planStopped: person.planStopped ?? undefined,
    standingOrders: orders.map(({ id, label }) => ({
      id,
      label,
      chosen: person.standingOrders.includes(id),
    })),
    canUndo: canUndo(match, person),
    sealed: isSealed(match, now),
    dmsClosed: profile.dmsClosed,
    othersWaiting: live && wait ? 0 : (await matchesAwaiting(services, reader.userId, match.id)).length,
  };
}

/** Called once the panel has reached its player. */
export async function noteTipSeen(
  { db }: Services,
  userId: string,
  { match, stamp, tip, tipIsNew }: PanelView,
): Promise<void> {
  if (!tip || !tipIsNew) return;
  await changeProfile(
    db,
    userId,
    ({ tipsSeen }) => ({
      tipsSeen: [...new Set([...tipsSeen, `${match.game.id}:${tip.id}`])],
      tipsFresh: { prompt: promptKey(match.id, stamp.prompt), ids: [tip.id] },
    }),
    match.id,
  );
}
