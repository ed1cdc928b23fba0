import { word } from '../../language/index.ts';
import { counted } from '../../engine/index.ts';
import { DAY } from '../../users/calendar.ts';
import { announce, change, type Draft } from '../model/draft.ts';
import type { Caller, Services } from '../services.ts';
import { channelLane } from '../outbox/jobs.ts';
import { isInCharge } from '../lobby/lobby.ts';
import { nameOf, token } from '../model/names.ts';
import { people, requireSeat, seated, seatOf } from '../model/participants.ts';
import { resume } from '../pauses/pauses.ts';
import { Refusal } from '../../language/refusal.ts';
import { relativeTime } from '../reminders/reminders.ts';
import { handOver, invite } from '../seats/seats.ts';
import { requireRunning } from '../model/guards.ts';
import { isOpen, type Participant, type Match } from '../model/match.ts';

const SILENCE = 3 * DAY;
const VOTE_LIFE = 7 * DAY;

/** What the host or a server manager may simply do, and the other players may vote for. */
interface Motion {
  /** "end this game". */
  readonly aim: string;
  /** Has no vote on it. */
  readonly subject?: Participant;
  /** Any one player may do it. */
  readonly anyone?: boolean;
  carry(): void;
}

/** Never reads the game's state, so that a damaged game can be ended too. */
function ending(draft: Draft): Motion {
  const { match } = draft;
  if (!isOpen(match)) throw new Refusal('This game is already over. Start another with `/game new`.');
  return {
    aim: match.status === 'lobby' ? 'close this lobby' : 'end this game',
    carry() {
      if (match.status === 'lobby') draft.jobs.push({ kind: 'lobby' });
      else
        announce(draft, `## Game over\n${word(match.game.name)} was ended early, so nobody won.`, {
          kind: 'rematch',
        });
      const lane = channelLane(match.channelId);
      if (match.pause?.cause === 'channel') draft.reroute = { from: lane, to: lane };
      for (const participant of match.participants) participant.wait = null;
      Object.assign(match, { status: 'ended', pause: null, votes: [], invitations: [], barred: [] });
    },
  };
}

function pausing(draft: Draft): Motion {
  const { match, now } = draft;
  requireRunning(match);
  if (match.pause) throw new Refusal('This game is already paused. Use `/game resume` to carry on.');
  return {
    aim: 'pause this game',
    carry() {
      match.pause = { cause: 'players', since: now };
      announce(draft, 'The game is paused: no moves, reminders or deadlines until `/game resume`.');
    },
  };
}

function resuming(draft: Draft): Motion {
  const { match } = draft;
  requireRunning(match);
  if (!match.pause) throw new Refusal('This game is not paused. Use `/play` to open your panel.');
  if (match.pause.cause === 'empty')
    throw new Refusal(
      'No people are left in this game. One can come back with `/game reclaim`, or `/game end` closes it.',
    );
  // Otherwise a host who pauses and vanishes could hold the others for ever.
  const anyone = match.pause.cause === 'channel' || draft.now - match.pause.since >= SILENCE;
  return { aim: 'resume this game', anyone, carry: () => resume(draft, 'The game is back on.') };
}

function replacing(draft: Draft, caller: Caller, id: number): Motion {
  const { match, now } = draft;
  requireRunning(match);
  const subject = people(match).find((person) => person.id === id);
  if (!subject) throw new Refusal('That player no longer has a seat in this game.');
  if (subject.userId === caller.userId)
    throw new Refusal('To give up your own seat, use `/game leave` or `/game substitute`.');
  const since =
    subject.silentSince === null
      ? now
      : Math.max(subject.silentSince, match.pause ? now : (match.pastPauses.at(-1)?.until ?? 0));
  if (now - since < SILENCE && !caller.manager) {
    const when =
      subject.wait && !match.pause
        ? `That will be ${relativeTime(since + SILENCE)}; until then, try \`/game nudge\`.`
        : 'It is not waiting for them now.';
    throw new Refusal(
      `${nameOf(subject)} can be replaced once the game has waited three days for them. ${when}`,
    );
  }
  return {
    aim: `replace ${token(subject)} with the computer`,
    subject,
    carry: () =>
      handOver(
        draft,
        subject,
        null,
        'gone',
        (heir) =>
          `${heir} replaces ${token(subject)}. The host can offer the seat to someone with \`/game substitute\`.`,
      ),
  };
}

function motionFor(draft: Draft, caller: Caller, name: string): Motion {
  if (name === 'end') return ending(draft);
  if (name === 'pause') return pausing(draft);
  if (name === 'resume') return resuming(draft);
  return replacing(draft, caller, Number(/^replace-(\d+)$/.exec(name)?.[1]));
}

export function replaceMotion(match: Match, userId: string): string {
  const subject = seatOf(match, userId);
  if (!subject) throw new Refusal('That user has no seat in this game. `/game status` lists the players.');
  return `replace-${subject.id}`;
}

/**
 * Carries a motion or casts a vote for it, and returns what to tell the caller. A vote needs more than half
 * of the people who have not themselves been silent for three days. `seconding` is a press on a vote's button.
 */
export function move(
  services: Services,
  matchId: string,
  caller: Caller,
  name: string,
  seconding = false,
): Promise<string> {
  return change(services, matchId, (draft) => {
    const { match, now } = draft;
    match.votes = match.votes.filter(({ since }) => now - since < VOTE_LIFE);
    const open = match.votes.find(({ motion }) => motion === name);
    if (seconding && !open) throw new Refusal('That vote has closed.');
    const motion = motionFor(draft, caller, name);
    // Whoever last gave up their seat can still close a game that only computers are left in.
    const lastOut =
      people(match).length === 0 && match.participants.some(({ userId }) => userId === caller.userId);

    if (!isInCharge(match, caller) && !lastOut) {
      const voter = requireSeat(match, caller.userId);
      const vote = open ?? { motion: name, since: now, voters: [] };
      vote.voters = [...new Set([...vote.voters, voter.id])];
      const electors = people(match).filter(
        (person) =>
          person !== motion.subject &&
          (vote.voters.includes(person.id) || now - (person.silentSince ?? now) < SILENCE),
      );
      const missing =
        Math.floor(electors.length / 2) + 1 - electors.filter(({ id }) => vote.voters.includes(id)).length;
      if (missing > 0 && !motion.anyone) {
        const needs = `It needs ${counted(missing, 'more vote')}, or the host.`;
        if (!open) {
          match.votes.push(vote);
          announce(draft, `${token(voter)} asks to ${motion.aim}. ${needs}`, { kind: 'vote', motion: name });
        }
        return `Your vote is counted. ${needs}`;
      }
    }
    match.votes = match.votes.filter((vote) => vote !== open);
    motion.carry();
    return 'Done.';
  });
}

/** A player offers their own seat. The host may offer one that the computer holds. */
export function offerSeat(
  services: Services,
  matchId: string,
  caller: Caller,
  userId: string,
  seat?: string,
): Promise<void> {
  return change(services, matchId, (draft) => {
    const { match } = draft;
    requireRunning(match);
    const kept = match.participants.findLast(
      (one) => one.userId === caller.userId && one.standing === 'away',
    );
    const own =
      seatOf(match, caller.userId) ??
      seated(match).find(({ place, kind }) => place === kept?.place && kind === 'computer');
    const holder =
      seat === undefined
        ? (own ?? requireSeat(match, caller.userId))
        : seated(match).find(({ id }) => String(id) === seat);
    if (!holder)
      throw new Refusal(
        'That is not a seat in this game. Pick one from the list, or leave it out to offer your own.',
      );
    if (holder !== own && (holder.kind !== 'computer' || !isInCharge(match, caller))) {
      throw new Refusal(
        'You can offer only your own seat. The host can also offer one that the computer holds.',
      );
    }
    invite(draft, holder, userId);
  });
}
