import { listOf } from '../../engine/index.ts';
import { candidates } from '../../engine/moves.ts';
import { wasPlayed } from '../../store/moves.ts';
import { change } from '../model/draft.ts';
import type { Caller, Services } from '../services.ts';
import { nameOf, plainNames } from '../model/names.ts';
import { requireSeat, seated, type Person } from '../model/participants.ts';
import { Refusal } from '../../language/refusal.ts';
import { stateOf } from '../model/saves.ts';
import { requirePlaying } from '../model/guards.ts';
import type { Match } from '../model/match.ts';
import { applyMove } from './steps.ts';
import { mayAct } from './waiting.ts';

/** What a control says about the panel that it came from. */
export interface Stamp {
  readonly participant: number;
  readonly prompt: number;
}

/** The caller's seat, if the control that they pressed was made for it. */
export function stampedSeat(match: Match, caller: Caller, stamp: Stamp | undefined): Person {
  const person = requireSeat(match, caller.userId);
  if (stamp && stamp.participant !== person.id)
    throw new Refusal('That button is not yours. Use `/play` to open your own panel.');
  return person;
}

export type MoveResult =
  | { readonly kind: 'made'; readonly match: Match }
  /** A double click, or last week's button. */
  | { readonly kind: 'stale'; readonly match: Match }
  | {
      readonly kind: 'unconfirmed';
      readonly match: Match;
      readonly label: string;
      readonly consequence: string;
    };

export interface MoveRequest {
  readonly text: string;
  /** Left out for a typed move. */
  readonly stamp?: Stamp;
  readonly confirmed: boolean;
}

export function makeMove(
  services: Services,
  matchId: string,
  caller: Caller,
  request: MoveRequest,
): Promise<MoveResult> {
  const { text, stamp, confirmed } = request;
  return change(services, matchId, async (draft): Promise<MoveResult> => {
    const { match } = draft;
    const person = stampedSeat(match, caller, stamp);
    draft.discarded = true;
    // A gateway that resumes may deliver an interaction again, and a typed move carries no prompt number.
    const stale = stamp ? stamp.prompt !== person.prompt : await wasPlayed(services.db, caller.interactionId);
    if (stale) return { kind: 'stale', match };
    requirePlaying(match);
    const state = stateOf(match);
    if (!mayAct(match, state, person)) {
      const commanders = listOf(
        seated(match)
          .filter(({ wait }) => wait)
          .map(nameOf),
      );
      throw new Refusal(`It is not your turn. ${commanders} has command now, and it passes on each turn.`);
    }
    if (!confirmed) {
      const move = candidates(match.game, state, person.seat).find((legal) => legal.text === text);
      const offer = move?.rule.offer(match.game.view(state, person.seat), move.choice, plainNames(match));
      if (offer?.confirm !== undefined)
        return { kind: 'unconfirmed', match, label: offer.label, consequence: offer.confirm };
    }
    draft.discarded = false;
    applyMove(draft, state, { participant: person, interactionId: caller.interactionId }, text);
    return { kind: 'made', match };
  });
}
