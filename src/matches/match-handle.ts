import type { OfferedMove } from '../engine/moves.ts';
import type { Message } from '../language/index.ts';
import { exportOf } from './history/export.ts';
import { rematch } from './lobby/rematch.ts';
import { setOption } from './lobby/options.ts';
import { addComputer, leaveLobby, removeComputer, removePerson } from './lobby/seating.ts';
import { start } from './lobby/start.ts';
import { playOf, requireInstalled, requireNoSpoilers } from './model/guards.ts';
import type { MatchRequest } from './model/load.ts';
import { seatOf } from './model/participants.ts';
import { moveHere } from './pauses/moving.ts';
import { hint } from './play/hints.ts';
import {
  makeMove,
  stampedSeat,
  type MoveAttempt,
  type MoveResult,
  type Stamp,
  type Unconfirmed,
} from './play/moves.ts';
import { queuePlan, setStandingOrders } from './play/premoves.ts';
import { undo } from './play/undo.ts';
import { nudge } from './reminders/nudge.ts';
import { tryFrom } from './review/practice.ts';
import { choiceView, reviewView, type ChoiceView, type ReviewView } from './review/views.ts';
import { join } from './seats/join.ts';
import { handToComputer, reclaim } from './seats/seats.ts';
import { acceptSeat, offerSeat } from './seats/substitutes.ts';
import {
  boardNow,
  replayFrame,
  viewerAt,
  viewOf,
  type BoardView,
  type GameView,
  type ReplayFrame,
} from './views/board.ts';
import { handOf, type HandView } from './views/hand.ts';
import { livePanel, nextPanel, type LivePanel, type NextPanel } from './views/live-panel.ts';
import { lobbyOf, type LobbyView } from './views/lobby.ts';
import { movesOpenTo } from './views/panel.ts';
import { statusOf, type StatusView } from './views/status.ts';
import { historyOf, storyOf, type MatchEvent, type SeenMove } from './views/story.ts';
import { summaryOf, type MatchSummary } from './views/summary.ts';
import { answerVote, propose, proposeReplacing, type VoteResult } from './votes/votes.ts';
import { letComputersMove } from './private/computers.ts';
import { takeInHand } from './private/find.ts';
import { shared } from './seats/access.ts';
import { takeVacantSeat } from './seats/vacancies.ts';
import { invite } from './lobby/admission.ts';
import { sayReady } from './lobby/ready-check.ts';
import { couldSpareSeat } from './model/listing.ts';

/** A move's answer holds the next thing to show. */
export type MoveAnswer =
  | Unconfirmed
  | { readonly kind: 'made' | 'stale' | 'astray'; readonly label?: string; readonly panel: NextPanel };

/**
 * All that one caller can do with one match, which was read once. It keeps the match to itself and gives out only
 * what that caller may see. A method that cannot be granted throws a Refusal.
 */
export class MatchHandle {
  readonly #request: MatchRequest;

  constructor(request: MatchRequest) {
    this.#request = request;
  }

  get summary(): MatchSummary {
    return summaryOf(this.#request.match);
  }

  /** Whether a change has been saved, even if something failed afterwards. */
  get saved(): boolean {
    return this.#request.saved ?? false;
  }

  // The lobby

  lobby(): LobbyView {
    return lobbyOf(shared(this.#request).match, this.#request.services.packs);
  }

  async join(): Promise<NextPanel | 'in lobby'> {
    return (await join(shared(this.#request))) === 'lobby' ? 'in lobby' : nextPanel(this.#request);
  }

  leaveLobby(): Promise<void> {
    return leaveLobby(shared(this.#request));
  }

  /** `seen` is how many computers the pressed button knew of. Both give false if that is no longer so. */
  addComputer(seen?: number): Promise<boolean> {
    return addComputer(shared(this.#request), seen);
  }

  removeComputer(seen?: number): Promise<boolean> {
    return removeComputer(shared(this.#request), seen);
  }

  removePerson(userId: string): Promise<void> {
    return removePerson(shared(this.#request), userId);
  }

  setOption(name: string, value: string): Promise<void> {
    return setOption(shared(this.#request), name, value);
  }

  invite(userId: string): Promise<void> {
    return invite(shared(this.#request), userId);
  }

  sayReady(): Promise<void> {
    return sayReady(shared(this.#request));
  }

  start(): Promise<void> {
    return start(shared(this.#request));
  }

  /** For whoever has just set the game going. A manager who is not playing has none. */
  async firstPanel(): Promise<NextPanel | undefined> {
    const request = this.#request;
    return seatOf(request.match, request.caller.userId) && (await nextPanel(request, -1));
  }

  async rematch(asSuggested = false): Promise<{ lobby: MatchSummary; opened: boolean }> {
    const { lobby, opened } = await rematch(shared(this.#request), asSuggested);
    return { lobby: summaryOf(lobby.match), opened };
  }

  // Playing

  /** Refuses a caller who has no seat, or whose seat the control with this stamp was not made for. */
  requireSeat(stamp?: Stamp): void {
    stampedSeat(this.#request.match, this.#request.caller, stamp);
  }

  async panel(): Promise<LivePanel> {
    playOf(this.#request.match);
    await letComputersMove(this.#request);
    await takeInHand(this.#request);
    return livePanel(this.#request, this.#request.caller);
  }

  moves(): OfferedMove[] {
    const { match, caller } = this.#request;
    const person = seatOf(match, caller.userId);
    return person ? movesOpenTo(match, person) : [];
  }

  move(attempt: MoveAttempt): Promise<MoveAnswer> {
    return this.#answer((request) => makeMove(request, attempt));
  }

  undo(stamp?: Stamp): Promise<MoveAnswer> {
    return this.#answer((request) => undo(request, stamp));
  }

  async #answer(attempt: (request: MatchRequest) => Promise<MoveResult>): Promise<MoveAnswer> {
    const request = this.#request;
    const { postedThrough } = playOf(request.match);
    const result = await attempt(request);
    if (result.kind === 'unconfirmed') return result;
    return {
      ...result,
      panel: await (result.kind === 'made' ? nextPanel(request, postedThrough) : this.panel()),
    };
  }

  hint(): Promise<{ panel: LivePanel; move: string }> {
    return hint(this.#request);
  }

  async queuePlan(id: string | undefined): Promise<{ panel: NextPanel; obstacle?: Message }> {
    const obstacle = await queuePlan(this.#request, id);
    return { panel: await nextPanel(this.#request), obstacle };
  }

  async setStandingOrders(ids: readonly string[]): Promise<NextPanel> {
    await setStandingOrders(this.#request, ids);
    return nextPanel(this.#request);
  }

  // Looking

  board(): Promise<BoardView> {
    return boardNow(this.#request.services, this.#request.match);
  }

  /** The caller's own view, or a spectator's. */
  view(): GameView {
    const { services, match, caller } = this.#request;
    requireNoSpoilers(match, services.now());
    return viewOf(match, viewerAt(match, caller.userId));
  }

  hand(): HandView {
    return handOf(this.#request.match, this.#request.caller.userId);
  }

  status(): Promise<StatusView> {
    return statusOf(shared(this.#request));
  }

  async story(): Promise<{ moves: SeenMove[]; history: MatchEvent[] }> {
    const { services, match, caller } = this.#request;
    playOf(match);
    requireInstalled(match);
    return {
      moves: await storyOf(services, match, viewerAt(match, caller.userId)),
      history: await historyOf(services, match),
    };
  }

  replay(frame: number): Promise<ReplayFrame> {
    return replayFrame(this.#request.services, this.#request.match, frame);
  }

  export(): Promise<string> {
    return exportOf(this.#request.services, this.#request.match);
  }

  review(participant?: number): Promise<ReviewView> {
    return reviewView(this.#request, participant);
  }

  reviewedChoice(id: number): Promise<ChoiceView> {
    return choiceView(this.#request, id);
  }

  /** A private match from the position of one of the review's choices. */
  async tryFrom(choice: number): Promise<MatchHandle> {
    return new MatchHandle(await tryFrom(this.#request, choice));
  }

  // Seats, votes and nudges

  /** Whether the caller could leave their seat to a stranger. */
  get couldSpareSeat(): boolean {
    return couldSpareSeat(this.#request.match);
  }

  handToComputer(release = false): Promise<void> {
    return handToComputer(shared(this.#request), release);
  }

  takeVacantSeat(): Promise<void> {
    return takeVacantSeat(shared(this.#request));
  }

  async reclaim(): Promise<NextPanel> {
    await reclaim(shared(this.#request));
    return nextPanel(this.#request);
  }

  offerSeat(userId: string, seat?: string): Promise<void> {
    return offerSeat(shared(this.#request), userId, seat);
  }

  async acceptSeat(participant: number): Promise<NextPanel> {
    await acceptSeat(shared(this.#request), participant);
    return nextPanel(this.#request);
  }

  /** With `terms`, it is done only if they are those of the question that it would ask now. */
  propose(proposal: string, terms?: string): Promise<VoteResult> {
    return propose(shared(this.#request), proposal, terms);
  }

  proposeReplacing(userId: string): Promise<VoteResult> {
    return proposeReplacing(shared(this.#request), userId);
  }

  answerVote(proposal: string, serial: number, answer: 'yes' | 'no'): Promise<VoteResult> {
    return answerVote(shared(this.#request), proposal, serial, answer);
  }

  nudge(): Promise<string[]> {
    return nudge(shared(this.#request));
  }

  /** Carries the game on in the caller's channel. */
  moveHere(): Promise<void> {
    return moveHere(shared(this.#request), this.#request.caller);
  }
}
