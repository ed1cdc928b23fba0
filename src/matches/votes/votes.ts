import { message, Refusal, word } from '../../language/index.ts';
import { awayUntil } from '../../users/calendar.ts';
import { change, type Draft } from '../model/change.ts';
import type { MatchRequest } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import { isInCharge, people, requireSeat, seatOf } from '../model/participants.ts';
import type { Vote } from '../model/record.ts';
import { actorOf, recordEvent } from '../outbox/announcements.ts';
import { noteAct } from '../seats/moderators.ts';
import type { Caller } from '../services.ts';
import { closeVote, countOf, settleVotes, subjectOf } from './counting.ts';
import { proposalFor, type Proposal } from './proposals.ts';

/** What must be confirmed before a proposal is made. */
export interface Question {
  readonly kind: 'question';
  readonly proposal: string;
  /** The name of the person whose seat it is about. */
  readonly subject?: string;
  readonly lobby: boolean;
  /** It would be done at once, with no vote. */
  readonly alone: boolean;
  /** Sums up the two above. A confirmation carries it, and holds only while it is still true. */
  readonly terms: string;
}

export type VoteResult =
  Question | { readonly kind: 'carried' | 'failed' } | { readonly kind: 'counted'; readonly missing: number };

/** Whether the caller has any say in this match, alone or by vote. */
export function hasSay(match: Match, caller: Caller): boolean {
  return isInCharge(match, caller) || isLastOut(match, caller) || seatOf(match, caller.userId) !== undefined;
}

/** Whoever has had a seat can still close a game that only computers are left in. */
function isLastOut(match: Match, { userId }: Caller): boolean {
  return people(match).length === 0 && match.participants.some((one) => one.userId === userId);
}

function ballotOf({ match, now }: Draft, id: string, { asks }: Proposal): Vote {
  const fresh = {
    proposal: id,
    serial: match.votesHeld + 1,
    since: now,
    asks,
    voters: [],
    against: [],
    shown: null,
  };
  return match.votes.find(({ proposal }) => proposal === id) ?? fresh;
}

function cast(vote: Vote, voter: number, answer: 'yes' | 'no'): void {
  vote.voters = vote.voters.filter((id) => id !== voter);
  vote.against = vote.against.filter((id) => id !== voter);
  (answer === 'yes' ? vote.voters : vote.against).push(voter);
}

function isAlone(draft: Draft, caller: Caller, id: string, proposal: Proposal): boolean {
  const { match } = draft;
  if (isInCharge(match, caller) || isLastOut(match, caller) || proposal.anyone) return true;
  const trial = { ...ballotOf(draft, id, proposal) };
  cast(trial, requireSeat(match, caller.userId).id, 'yes');
  return countOf(draft, trial).missing <= 0;
}

function decide(
  draft: Draft,
  caller: Caller,
  id: string,
  proposal: Proposal,
  answer: 'yes' | 'no',
): VoteResult {
  const { match } = draft;
  const actor = actorOf(match, caller);
  const vote = ballotOf(draft, id, proposal);
  const open = match.votes.includes(vote);
  if (answer === 'yes' && isAlone(draft, caller, id, proposal)) {
    if (open) closeVote(draft, vote, 'carried');
    noteAct(draft, caller, proposal.deed, subjectOf(match, id));
    proposal.carry(open && !isInCharge(match, caller) ? undefined : actor);
    return { kind: 'carried' };
  }
  cast(vote, requireSeat(match, caller.userId).id, answer);
  if (!open) {
    match.votes.push(vote);
    match.votesHeld = vote.serial;
  }
  recordEvent(draft, open ? message('news-voted', { voter: actor.name, answer }) : vote.asks, actor);
  const { missing, hopeless } = countOf(draft, vote);
  if (!hopeless) return { kind: 'counted', missing: Math.max(1, missing) };
  closeVote(draft, vote, 'failed');
  return { kind: 'failed' };
}

function changeWithSay(request: MatchRequest, work: (draft: Draft) => VoteResult): Promise<VoteResult> {
  return change(request, (draft) => {
    if (!hasSay(draft.match, request.caller)) requireSeat(draft.match, request.caller.userId);
    settleVotes(draft);
    return work(draft);
  });
}

function proposeIn(draft: Draft, request: MatchRequest, id: string, terms?: string): VoteResult {
  const { match } = draft;
  const proposal = proposalFor(draft, request, id);
  const [lobby, alone] = [match.status === 'lobby', isAlone(draft, request.caller, id, proposal)];
  const now = `${lobby ? 'lobby' : 'game'}-${alone ? 'alone' : 'vote'}`;
  if (terms === undefined || terms === now) return decide(draft, request.caller, id, proposal, 'yes');
  draft.discarded = true;
  const subject = subjectOf(match, id);
  return { kind: 'question', proposal: id, subject: subject && word(subject.name), lobby, alone, terms: now };
}

/** Carries a proposal, or opens a vote on it. Given `terms` that are not today's, it asks first and does nothing. */
export function propose(request: MatchRequest, id: string, terms?: string): Promise<VoteResult> {
  return changeWithSay(request, (draft) => proposeIn(draft, request, id, terms));
}

/** Always asks first. Someone who is away does not lose their seat: the computer keeps it for them. */
export function proposeReplacing(request: MatchRequest, userId: string): Promise<VoteResult> {
  return changeWithSay(request, (draft) => {
    const subject = seatOf(draft.match, userId);
    if (!subject) throw new Refusal(message('user-has-no-seat'));
    const away = awayUntil(draft.now, draft.profileOf(userId)) !== undefined;
    return proposeIn(draft, request, `${away ? 'keep' : 'replace'}-${subject.id}`, '');
  });
}

/** A press on a vote's post, which counts only for that very vote. */
export function answerVote(
  request: MatchRequest,
  id: string,
  serial: number,
  answer: 'yes' | 'no',
): Promise<VoteResult> {
  return changeWithSay(request, (draft) => {
    const { match } = draft;
    if (!match.votes.some((vote) => vote.proposal === id && vote.serial === serial))
      throw new Refusal(message('vote-closed'));
    if (subjectOf(match, id)?.userId === request.caller.userId && answer === 'no')
      throw new Refusal(message('vote-on-own-seat'));
    return decide(draft, request.caller, id, proposalFor(draft, request, id), answer);
  });
}
