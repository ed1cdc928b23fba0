import type { Game, Setup } from '../../engine/index.ts';
import { begin } from '../../engine/play.ts';
import { secureRandom } from '../../engine/random.ts';
import { playerRange, setupFor } from '../../engine/setup.ts';
import { message, Refusal } from '../../language/index.ts';
import type { Draft } from '../model/change.ts';
import type { MatchRequest } from '../model/load.ts';
import { capacityOf, variantAt, type Match } from '../model/match.ts';
import { seated, seatOf, unready } from '../model/participants.ts';
import { recordStep } from '../play/record-move.ts';
import { chosenOptions } from './options.ts';
import { changeLobby, requireHost } from './seating.ts';
import { refer } from '../model/names.ts';
import { actorOf, recordEvent, type Actor } from '../outbox/announcements.ts';
import { closeAllVotes } from '../votes/counting.ts';
import type { Play } from '../model/record.ts';
import { noteAct } from '../seats/moderators.ts';
import type { Caller, Services } from '../services.ts';

/** For as many players as are seated, or the nearest number that the variant allows. */
export function likelySetup(match: Match, count = seated(match).length): Setup {
  const { min, max } = variantAt(match).players;
  const players = Math.min(max, Math.max(min, count));
  return setupFor(match.game, match.variant, players, chosenOptions(match));
}

function requireRightCount(match: Match): void {
  const variant = variantAt(match);
  const { min, max } = variant.players;
  const count = seated(match).length;
  if (count >= min && count <= max) return;
  const values = { game: match.game.name, variant: variant.name, range: playerRange(variant), count };
  throw new Refusal(message(count < min ? 'too-few-players' : 'too-many-players', values));
}

/** As it stands before the set-up is recorded. */
export function freshPlay(
  game: Game,
  dealt: Pick<Play, 'setup' | 'seed' | 'counter' | 'streams'>,
  latest: Play['latest'],
): Play {
  return {
    ...dealt,
    saveVersion: game.saves.version,
    moves: -1,
    postedThrough: -1,
    unpostedTurns: 0,
    timedOut: [],
    latest,
    undo: [],
    lastUndo: null,
    winners: null,
  };
}

/** Turns a lobby into a running game. Without `by`, it starts by itself. */
export function beginPlay(draft: Draft, seed: string, by?: Actor): void {
  const { match } = draft;
  const { game } = match;
  requireRightCount(match);
  const setup = likelySetup(match);
  const random = secureRandom(seed);
  const step = begin(game, setup, random);
  seated(match).forEach((player, seat) => (player.seat = game.crew ? 0 : seat));
  const starter = by?.participant;
  closeAllVotes(draft);
  Object.assign(match, {
    status: 'running',
    barred: [],
    reserved: [],
    lobbyClock: null,
    readyCheck: undefined,
  });
  match.admission.guests = [];
  const latest = starter ? { participant: starter.id, at: draft.now } : null;
  match.play = freshPlay(game, { setup, seed, counter: random.counter() }, latest);
  const players = { and: seated(match).map(refer) };
  recordEvent(
    draft,
    by ? message('news-started', { who: by.name, players }) : message('news-began', { players }),
    by,
  );
  recordStep(draft, step, '');
}

/** Where the lobby is set to. `cause` is whoever has just changed it. */
export function startIfFull({ newSeed }: Services, draft: Draft, cause?: Caller): void {
  const { match } = draft;
  if (match.status !== 'lobby' || !match.admission.autostart || unready(match).length > 0) return;
  if (seated(match).length !== capacityOf(match)) return;
  beginPlay(draft, newSeed(), cause && seatOf(match, cause.userId) && actorOf(match, cause));
}

export function start(request: MatchRequest): Promise<void> {
  const { services, caller } = request;
  return changeLobby(request, (draft) => {
    requireHost(draft.match, caller, 'start');
    if (unready(draft.match).length > 0) throw new Refusal(message('start-unready'));
    noteAct(draft, caller, 'start');
    beginPlay(draft, services.newSeed(), actorOf(draft.match, caller));
  });
}
