import { message, Refusal, type Message, type Value } from '../../language/index.ts';
import { DAY } from '../../users/calendar.ts';
import { announce, type Draft } from '../model/change.ts';
import { requireRunning } from '../model/guards.ts';
import { isOpen, type Match } from '../model/match.ts';
import { named, refer } from '../model/names.ts';
import { people, seatOf } from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import { channelLane } from '../outbox/jobs.ts';
import { resume } from '../pauses/pauses.ts';
import { handOver } from '../seats/seats.ts';
import type { Caller } from '../services.ts';

/** How long a game waits for someone before it counts them as absent. */
export const INACTIVE_AFTER = 3 * DAY;

/** What the host or a server manager may simply do, and the other players may vote for. */
export interface Proposal {
  /** "Ann asks to end this game." */
  readonly askedBy: (voter: Value) => Message;
  /** Has no vote on it. */
  readonly subject?: Participant;
  /** Any one player may do it. */
  readonly anyone?: boolean;
  carry(): void;
}

/** Never reads the game's state, so that a damaged game can be ended too. */
function ending(draft: Draft): Proposal {
  const { match } = draft;
  const lobby = match.status === 'lobby';
  if (!isOpen(match)) throw new Refusal(message('game-already-over'));
  return {
    askedBy: (voter) => message(lobby ? 'news-asks-to-close' : 'news-asks-to-end', { voter }),
    carry() {
      if (lobby) draft.jobs.push({ kind: 'lobby' });
      else announce(draft, message('news-ended', { game: match.game.name }), { kind: 'rematch' });
      const lane = channelLane(match.channelId);
      if (match.pause?.cause === 'channel') draft.reroute = { from: lane, to: lane };
      for (const participant of match.participants) participant.wait = null;
      Object.assign(match, { status: 'ended', pause: null, votes: [], invitations: [], barred: [] });
    },
  };
}

function pausing(draft: Draft): Proposal {
  const { match, now } = draft;
  requireRunning(match);
  if (match.pause) throw new Refusal(message('already-paused'));
  return {
    askedBy: (voter) => message('news-asks-to-pause', { voter }),
    carry() {
      match.pause = { cause: 'players', since: now };
      announce(draft, message('news-paused'));
    },
  };
}

function resuming(draft: Draft): Proposal {
  const { match } = draft;
  requireRunning(match);
  if (!match.pause) throw new Refusal(message('not-paused'));
  if (match.pause.cause === 'empty') throw new Refusal(message('nobody-left'));
  return {
    askedBy: (voter) => message('news-asks-to-resume', { voter }),
    // Otherwise a host who pauses and vanishes could hold the others for ever.
    anyone: match.pause.cause === 'channel' || draft.now - match.pause.since >= INACTIVE_AFTER,
    carry: () => resume(draft),
  };
}

function replacing(draft: Draft, caller: Caller, id: number): Proposal {
  const { match, now } = draft;
  requireRunning(match);
  const subject = people(match).find((person) => person.id === id);
  if (!subject) throw new Refusal(message('player-has-no-seat'));
  if (subject.userId === caller.userId) throw new Refusal(message('replace-yourself'));
  const since =
    subject.silentSince === null
      ? now
      : Math.max(subject.silentSince, match.pause ? now : (match.pastPauses.at(-1)?.until ?? 0));
  if (now - since < INACTIVE_AFTER && !caller.manager) {
    const awaited = subject.wait !== null && !match.pause;
    throw new Refusal(
      message('replace-too-soon', {
        player: named(subject),
        awaited,
        when: { moment: since + INACTIVE_AFTER },
      }),
    );
  }
  return {
    askedBy: (voter) => message('news-asks-to-replace', { voter, player: refer(subject) }),
    subject,
    carry: () => handOver(draft, subject, null, 'gone', (who) => message('news-replaced', who)),
  };
}

/** `id` is what votes store and their buttons carry. */
export function proposalFor(draft: Draft, caller: Caller, id: string): Proposal {
  if (id === 'end') return ending(draft);
  if (id === 'pause') return pausing(draft);
  if (id === 'resume') return resuming(draft);
  return replacing(draft, caller, Number(/^replace-(\d+)$/.exec(id)?.[1]));
}

export function replacementOf(match: Match, userId: string): string {
  const subject = seatOf(match, userId);
  if (!subject) throw new Refusal(message('user-has-no-seat'));
  return `replace-${subject.id}`;
}
