import type { Text, Tip } from '../../engine/index.ts';
import { offeredMoves, type OfferedMove } from '../../engine/moves.ts';
import { MINUTE } from '../../users/calendar.ts';
import { changeProfile, profileOf } from '../../users/profiles.ts';
import { playOf } from '../model/guards.ts';
import { isLive, type Match } from '../model/match.ts';
import { seatNames } from '../model/names.ts';
import { people, requireSeat } from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import { stateOf } from '../model/saves.ts';
import type { Stamp } from '../play/moves.ts';
import { isLooking } from '../play/posting.ts';
import { canUndo } from '../play/undo.ts';
import { mayAct } from '../play/waiting.ts';
import type { Services } from '../services.ts';
import { viewOf, type GameView } from './board.ts';
import { eventsIn, storyOf, type SeenMove } from './story.ts';

/** Enough for a round of a full table, and the same cost however long the game has run. */
const MOVES_RECALLED = 60;
const TIPS_AT_ONCE = 2;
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
  readonly awaited: boolean;
  /** Their own last move, unless they have yet to make one. */
  readonly own?: SeenMove;
  /** What has happened since. */
  readonly since: readonly SeenMove[];
  readonly hasMoved: boolean;
  /** They moved a moment ago. */
  readonly looking: boolean;
  /** The posts just above the panel tell the public story. */
  readonly belowPost: boolean;
  readonly moves: readonly OfferedMove[];
  readonly tips: readonly Tip[];
  readonly plans: readonly Premove[];
  readonly hasPlan: boolean;
  readonly planStopped?: Text;
  readonly standingOrders: readonly Premove[];
  readonly canUndo: boolean;
  readonly dmsClosed: boolean;
}

export interface PanelReader {
  readonly userId: string;
  /** Where the panel will be shown. */
  readonly channelId?: string;
  readonly belowPost?: boolean;
}

/** Nothing while the game is paused or over, or someone else has command of a shared seat. */
export function movesOpenTo(match: Match, person: Participant): OfferedMove[] {
  if (!isLive(match) || !match.installed || !mayAct(match, person)) return [];
  return offeredMoves(match.game, stateOf(match), person.seat, seatNames(match, person.id));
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
    profileOf(services.db, reader.userId),
    storyOf(services, match, seat, { from: lastMove, through: playOf(match).moves, last: MOVES_RECALLED }),
  ]);
  const own = lastMove > 0 && story[0]?.number === lastMove ? story[0] : undefined;
  const live = isLive(match);
  const now = services.now();
  const fresh = profile.tipsFresh?.prompt === promptKey(match.id, prompt) ? profile.tipsFresh.ids : undefined;
  const due = ({ id }: Tip): boolean => fresh?.includes(id) ?? !profile.tipsSeen.includes(`${game.id}:${id}`);
  const idle = live && !wait;
  const plans = idle ? (game.plans?.available(view, seatNames(match)) ?? []) : [];
  const orders = idle ? game.standingOrders.filter((order) => order.applies?.(view) ?? true) : [];
  return {
    ...seen,
    stamp: { participant, prompt },
    awaited: wait !== null,
    own,
    since: story.slice(own ? 1 : 0),
    hasMoved: lastMove > 0,
    looking: isLooking(match, person, now),
    belowPost: reader.belowPost ?? isBesidePosts(match, reader.channelId, now),
    moves: movesOpenTo(match, person),
    tips:
      profile.tips && live ? game.wording.tips(view, eventsIn(story)).filter(due).slice(0, TIPS_AT_ONCE) : [],
    plans: plans.map(({ id, label }) => ({ id, label, chosen: id === plan?.id })),
    hasPlan: plan !== null,
    planStopped: person.planStopped ?? undefined,
    standingOrders: orders.map(({ id, label }) => ({
      id,
      label,
      chosen: person.standingOrders.includes(id),
    })),
    canUndo: canUndo(match, person),
    dmsClosed: profile.dmsClosed,
  };
}

/** Called once the panel has reached its player. */
export async function noteTipsSeen(
  { db }: Services,
  userId: string,
  { match, stamp, tips }: PanelView,
): Promise<void> {
  if (tips.length === 0) return;
  const ids = tips.map(({ id }) => id);
  await changeProfile(db, userId, ({ tipsSeen }) => ({
    tipsSeen: [...new Set([...tipsSeen, ...ids.map((id) => `${match.game.id}:${id}`)])],
    tipsFresh: { prompt: promptKey(match.id, stamp.prompt), ids },
  }));
}
