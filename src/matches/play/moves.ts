import { message, Refusal } from '../../language/index.ts';
import { wasPlayed } from '../../store/moves.ts';
import { change } from '../model/change.ts';
import { requireLive } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import { named } from '../model/names.ts';
import { requireSeat, seated, type Person } from '../model/participants.ts';
import { scriptedMove } from '../private/script.ts';
import type { Caller } from '../services.ts';
import { applyMove, checkMove } from './record-move.ts';
import { mayAct } from './waiting.ts';

/** What a control says about the panel that it came from. */
export interface Stamp {
  readonly participant: number;
  readonly prompt: number;
}

/** The caller's seat, if the control that they pressed was made for it. */
export function stampedSeat(match: Match, caller: Caller, stamp: Stamp | undefined): Person {
  const person = requireSeat(match, caller.userId);
  if (stamp && stamp.participant !== person.id) throw new Refusal(message('not-your-button'));
  return person;
}

/** A move that can wreck a game, waiting for a second tap. */
export interface Unconfirmed {
  readonly kind: 'unconfirmed';
  readonly stamp: Stamp;
  readonly text: string;
  readonly label: string;
  readonly consequence: string;
}

/** `stale` is a double click, or last week's button. `astray` is not the move that a lesson has come to. */
export type MoveResult =
  { readonly kind: 'made' | 'stale' | 'astray'; readonly label?: string } | Unconfirmed;

export interface MoveAttempt {
  readonly text: string;
  /** Left out for a typed move. */
  readonly stamp?: Stamp;
  readonly confirmed: boolean;
}

/** A typed move carries no prompt number. Its turn may have ended since, or a gateway may have delivered it twice. */
async function isTypedTooLate(
  { services, match, caller }: MatchRequest,
  { id, seat, turns }: Person,
  asFound: Match,
): Promise<boolean> {
  // Only this shows a turn that another process ended.
  if (turns.taken !== asFound.participants[id]?.turns.taken) return true;
  const ended = services.turnEnds.get(`${match.id} ${seat}`) ?? -Infinity;
  return ended > (caller.arrived ?? Infinity) || wasPlayed(services.db, caller.interactionId);
}

export function makeMove(
  request: MatchRequest,
  { text, stamp, confirmed }: MoveAttempt,
): Promise<MoveResult> {
  const { caller, match: asFound } = request;
  return change(request, async (draft): Promise<MoveResult> => {
    const { match } = draft;
    const person = stampedSeat(match, caller, stamp);
    draft.discarded = true;
    const stale = stamp ? stamp.prompt !== person.prompt : await isTypedTooLate(request, person, asFound);
    if (stale) return { kind: 'stale' };
    requireLive(match);
    if (!mayAct(match, person)) {
      const commanders = seated(match).filter(({ wait }) => wait);
      throw new Refusal(message('not-in-command', { commanders: { and: commanders.map(named) } }));
    }
    const checked = checkMove(match, person, text);
    const scripted = scriptedMove(match);
    if (scripted && checked.move !== scripted.move) return { kind: 'astray' };
    const label = checked.label();
    const consequence = confirmed || scripted ? undefined : checked.risk();
    if (consequence !== undefined) {
      const current = { participant: person.id, prompt: person.prompt };
      return { kind: 'unconfirmed', stamp: current, text, label, consequence };
    }
    draft.discarded = false;
    applyMove(draft, { participant: person, interactionId: caller.interactionId }, checked);
    return { kind: 'made', label };
  });
}
