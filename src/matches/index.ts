/** The only door to this folder. What comes through it is a view for one reader, never a match, a state or a seed. */
export { DAY, HOUR, MINUTE } from '../users/calendar.ts';
export { AUTO } from '../users/languages.ts';
export type { Profile } from '../users/profiles.ts';
export { durationMessage, formatQuietHours, suggestZones } from '../users/index.ts';
export { conditionOf, isDamaged, type Condition } from './damage/condition.ts';
export type {
  Consequences,
  Follower,
  Happening,
  MatchChange,
  PrivateResult,
  StoredTask,
} from './follower.ts';
export type { NumberedMatch } from './history/past-games.ts';
export { placingAt, type Finisher, type Scorecard } from './history/scorecard.ts';
export type { GameStats, Score } from './history/stats.ts';
export { MAX_EXPORT_BYTES, verify, type Verdict } from './history/verify.ts';
export type { Arrangement } from './lobby/arrange.ts';
export { chooseGame, chooseVariant, variantChoices, type Choice } from './lobby/choices.ts';
export { chooseOption } from './lobby/options.ts';
export type { MatchOption } from './lobby/settable.ts';
export type { MatchHandle, MoveAnswer } from './match-handle.ts';
export { Matches } from './matches.ts';
export { seatNames, tidyName } from './model/names.ts';
export type {
  Announcement,
  Dm,
  Messenger,
  Post,
  PostResult,
  SendOptions,
  TurnPost,
} from './outbox/messenger.ts';
export type { RollCall } from './places/server-watch.ts';
export { Undelivered } from './outbox/messenger.ts';
export type { Stamp, Unconfirmed } from './play/moves.ts';
export type { PrivateId, Purpose } from './model/record.ts';
export type { PrivateOpening } from './private/open.ts';
export type { LessonPlace } from './private/script.ts';
export type { Caller, Dependencies, Limits } from './services.ts';
export { Unreachable } from '../store/faults.ts';
export { turnTaker, type Peers } from '../store/peers.ts';
export { covers, type Shards } from '../store/shards.ts';
export { sourceOf } from './review/practice.ts';
export type { ChoiceView, ReviewView, SeatLuck } from './review/views.ts';
export type { BoardView, GameView, ReplayFrame } from './views/board.ts';
export type { HandView } from './views/hand.ts';
export type { LivePanel, NextPanel } from './views/live-panel.ts';
export type { Listing } from './views/listing.ts';
export type { LobbyView } from './views/lobby.ts';
export type { PanelView, Premove } from './views/panel.ts';
export type { StatusView } from './views/status.ts';
export { eventsIn, type MatchEvent, type SeenMove } from './views/story.ts';
export type { MatchSummary, PlayerSummary } from './views/summary.ts';
export type { Question, VoteResult } from './votes/votes.ts';
export { packRow, sealedFrom } from './model/pinning.ts';
export type { Joined } from './private/lessons.ts';
