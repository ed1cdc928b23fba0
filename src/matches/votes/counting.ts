import { message, sentences } from '../../language/index.ts';
import { DAY } from '../../users/calendar.ts';
import type { Draft } from '../model/change.ts';
import { isOpen, type Match } from '../model/match.ts';
import { people } from '../model/participants.ts';
import type { Participant, Vote } from '../model/record.ts';
import { reachEach, recordEvent } from '../outbox/announcements.ts';
import { afterUptime } from '../reminders/schedule.ts';

/** How long a game waits for someone before it counts them as absent. */
export const INACTIVE_AFTER = 3 * DAY;
const VOTE_LIFE = 7 * DAY;

export type VoteOutcome = 'carried' | 'failed' | 'closed';

/** The person whose seat a proposal is about, who has no vote on it. */
export function subjectOf(match: Match, proposal: string): Participant | undefined {
  const [, id] = /^(?:replace|keep)-(\d+)$/.exec(proposal) ?? [];
  return people(match).find((person) => String(person.id) === id);
}

function absentFrom(draft: Draft, { silentSince }: Participant): number {
  return silentSince === null ? Infinity : afterUptime(draft, silentSince, INACTIVE_AFTER);
}

/** A vote needs more than half of the people who have voted or have not been silent for three days. */
export function countOf(draft: Draft, vote: Vote): { missing: number; hopeless: boolean } {
  const { match, now } = draft;
  const { voters, against } = vote;
  const subject = subjectOf(match, vote.proposal);
  const electors = people(match).filter(
    (one) =>
      one !== subject &&
      (voters.includes(one.id) || against.includes(one.id) || now < absentFrom(draft, one)),
  );
  const among = (ids: readonly number[]): number => electors.filter(({ id }) => ids.includes(id)).length;
  // Those who are behind must not be able to wipe out a rated game between them.
  const unanimous = match.locked && match.status === 'running' && vote.proposal === 'end';
  const needed = unanimous ? Math.max(1, electors.length) : Math.floor(electors.length / 2) + 1;
  return { missing: needed - among(voters), hopeless: electors.length - among(against) < needed };
}

function isMoot(draft: Draft, { proposal, since }: Vote): boolean {
  const { match, now } = draft;
  if (!isOpen(match) || now >= afterUptime(draft, since, VOTE_LIFE)) return true;
  if (proposal === 'end') return false;
  if (proposal === 'pause' || proposal === 'resume')
    return (match.pause === null) === (proposal === 'resume');
  const subject = subjectOf(match, proposal);
  return !subject || (proposal.startsWith('replace') && (subject.silentSince ?? now) >= since);
}

export function closeVote(draft: Draft, vote: Vote, outcome: VoteOutcome): void {
  const { proposal, serial } = vote;
  const text = message('news-vote-over', { proposal: proposal.replace(/-\d+$/, ''), outcome });
  draft.match.votes = draft.match.votes.filter((other) => other !== vote);
  draft.jobs.push({ kind: 'vote', proposal, serial, text, open: false, mention: [] });
  recordEvent(draft, text);
}

export function closeAllVotes(draft: Draft): void {
  for (const vote of draft.match.votes) closeVote(draft, vote, 'closed');
}

/** After any change: closes the votes that no longer apply, and keeps the count on each other's post true. */
export function settleVotes(draft: Draft): void {
  const { match } = draft;
  for (const vote of match.votes) {
    if (isMoot(draft, vote)) {
      closeVote(draft, vote, 'closed');
      continue;
    }
    // When the others fall silent the count may be reached with no new vote. One more tap then carries it.
    const tally = {
      missing: Math.max(1, countOf(draft, vote).missing),
      yes: vote.voters.length,
      no: vote.against.length,
    };
    const shown = Object.values(tally).join();
    if (shown === vote.shown) continue;
    const text = sentences(vote.asks, message('news-vote-count', tally));
    const subject = subjectOf(match, vote.proposal);
    const asked = people(match).filter(
      (one) => !vote.voters.includes(one.id) && (one !== subject || vote.proposal.startsWith('replace')),
    );
    const mention = vote.shown === null ? reachEach(draft, asked, vote.asks) : [];
    draft.jobs.push({
      kind: 'vote',
      proposal: vote.proposal,
      serial: vote.serial,
      text,
      open: true,
      mention,
    });
    vote.shown = shown;
  }
}

/** When an open vote next needs another look. */
export function voteWakes(draft: Draft): number[] {
  const { match, now } = draft;
  return match.votes.flatMap(({ since }) => [
    afterUptime(draft, since, VOTE_LIFE),
    ...people(match)
      .map((person) => absentFrom(draft, person))
      .filter((time) => time > now),
  ]);
}
