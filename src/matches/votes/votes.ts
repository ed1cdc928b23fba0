import { message, Refusal, sentences } from '../../language/index.ts';
import { DAY } from '../../users/calendar.ts';
import { announce, change, type Draft } from '../model/change.ts';
import type { MatchRequest } from '../model/load.ts';
import type { Match } from '../model/match.ts';
import { refer } from '../model/names.ts';
import { isInCharge, people, requireSeat } from '../model/participants.ts';
import type { Caller } from '../services.ts';
import { proposalFor, INACTIVE_AFTER, type Proposal } from './proposals.ts';

const VOTE_LIFE = 7 * DAY;

/** Whether the caller can carry a proposal alone. If not, they must have a seat to vote from. */
export function decidesAlone(match: Match, caller: Caller): boolean {
  // Whoever last gave up their seat can still close a game that only computers are left in.
  const lastOut =
    people(match).length === 0 && match.participants.some(({ userId }) => userId === caller.userId);
  if (lastOut || isInCharge(match, caller)) return true;
  requireSeat(match, caller.userId);
  return false;
}

/** A vote needs more than half of the people who have not themselves been silent for three days. */
function votesMissing({ match, now }: Draft, { subject }: Proposal, voters: readonly number[]): number {
  const electors = people(match).filter(
    (person) =>
      person !== subject &&
      (voters.includes(person.id) || now - (person.silentSince ?? now) < INACTIVE_AFTER),
  );
  return Math.floor(electors.length / 2) + 1 - electors.filter(({ id }) => voters.includes(id)).length;
}

/**
 * Carries a proposal or casts a vote for it. Returns how many more votes it needs, which is 0 once it is carried.
 * `seconding` is a press on a vote's button.
 */
export function vote(request: MatchRequest, id: string, seconding: boolean): Promise<number> {
  const { caller } = request;
  return change(request, (draft) => {
    const { match, now } = draft;
    match.votes = match.votes.filter(({ since }) => now - since < VOTE_LIFE);
    const open = match.votes.find(({ proposal }) => proposal === id);
    if (seconding && !open) throw new Refusal(message('vote-closed'));
    const proposal = proposalFor(draft, caller, id);
    if (!decidesAlone(match, caller) && !proposal.anyone) {
      const voter = requireSeat(match, caller.userId);
      const tally = open ?? { proposal: id, since: now, voters: [] };
      tally.voters = [...new Set([...tally.voters, voter.id])];
      const missing = votesMissing(draft, proposal, tally.voters);
      if (missing > 0 && !open) {
        match.votes.push(tally);
        const text = sentences(proposal.askedBy(refer(voter)), message('news-votes-needed', { missing }));
        announce(draft, text, { kind: 'vote', proposal: id });
      }
      if (missing > 0) return missing;
    }
    match.votes = match.votes.filter((other) => other !== open);
    proposal.carry();
    return 0;
  });
}
