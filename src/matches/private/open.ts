import { at, seatsOf, type Game, type Seat, type Setup } from '../../engine/index.ts';
import { newestEdition } from '../../packs/index.ts';
import { NO_CHANNEL } from '../../store/matches.ts';
import type { Step } from '../../store/tasks.ts';
import { DAY } from '../../users/calendar.ts';
import { emptyMatch } from '../lobby/open.ts';
import { freshPlay } from '../lobby/start.ts';
import { change, type Draft } from '../model/change.ts';
import type { MatchRequest } from '../model/load.ts';
import { addParticipant } from '../model/participants.ts';
import { pin } from '../model/pinning.ts';
import type { PrivateId } from '../model/record.ts';
import { recordStep } from '../play/record-move.ts';
import type { Caller, Services } from '../services.ts';
import { dealt } from './deals.ts';
import { letComputersMove } from './computers.ts';
import { discard } from './discard.ts';
import { privateMatch } from './find.ts';

const KEEP_FOR = 14 * DAY;

export interface PrivateOpening extends PrivateId {
  /** Made from the pack that the match is to be pinned to. */
  readonly game: Game;
  /** That pack's id. The game's newest edition by default. */
  readonly pack?: string;
  readonly setup: Setup;
  /** A fresh one by default. */
  readonly seed?: string;
  /** Gives each deck and each kind of roll a stream of its own, so that no choice changes the deal. */
  readonly streams?: boolean;
  /** A state to start from, instead of the one that the seed deals. */
  readonly position?: unknown;
  /** The owner's. The first by default. */
  readonly seat?: Seat;
  readonly hints?: boolean;
  /** The strategy of its computers: the best by default. */
  readonly level?: string;
  /** The owner's, to begin with. */
  readonly standingOrders?: readonly string[];
  /** Written in the transaction that stores the new match. */
  readonly also?: Step;
  /** How long it is kept after its last move, finished or not. */
  readonly keepFor?: number;
  /** Until then it has no export and no replay. */
  readonly sealedUntil?: number;
  /** Replaces the one that has this purpose and key, instead of resuming it. */
  readonly afresh?: boolean;
}

function setUp(draft: Draft, caller: Caller, opening: PrivateOpening, seed: string): void {
  const { match, now } = draft;
  const { purpose, key, game, setup, position, sealedUntil, keepFor = KEEP_FOR, seat: own = 0 } = opening;
  match.private = { purpose, key, keepFor, sealedUntil, fromPosition: position !== undefined };
  Object.assign(match, { status: 'running', hints: opening.hints ?? true, host: own });
  if (game.pack) pin(match, opening.pack ?? newestEdition(game.id), game.pack.sealed);
  for (const seat of seatsOf(setup.seats))
    addParticipant(match, seat === own ? caller : null, { seat, place: seat });
  at(match.participants, own).standingOrders = [...(opening.standingOrders ?? [])];
  if (opening.level !== undefined) match.options.level = opening.level;
  draft.also = opening.also;
  const { step, spent } = dealt(opening, seed);
  match.play = freshPlay(game, { setup, seed, ...spent }, { participant: own, at: now });
  recordStep(draft, step, '');
}

/** Opens a match that is the caller's alone, or resumes the one that they have with this purpose and key. */
export function openPrivate(
  services: Services,
  caller: Caller,
  opening: PrivateOpening,
): Promise<MatchRequest> {
  return services.inTurn(`private:${caller.userId}`, async () => {
    const existing = await privateMatch(services, caller.userId, opening);
    if (existing && !opening.afresh) return { services, caller, match: existing };
    if (existing) await discard(services, existing.id);
    const nowhere = { guildId: null, channelId: NO_CHANNEL };
    const match = emptyMatch(nowhere, opening.game, opening.setup.variant, services.now());
    const request = { services, caller, match };
    await change(request, (draft) => setUp(draft, caller, opening, opening.seed ?? services.newSeed()));
    await letComputersMove(request);
    return request;
  });
}
