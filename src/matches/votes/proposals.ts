import { message, Refusal, type Message } from '../../language/index.ts';
import type { Deed } from '../../store/moderation.ts';
import { awayUntil } from '../../users/calendar.ts';
import { endEarly } from './end-early.ts';
import type { Draft } from '../model/change.ts';
import { requireRunning } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import { isOpen } from '../model/match.ts';
import { named, refer } from '../model/names.ts';
import { isPerson, people, seatOf, type Person } from '../model/participants.ts';
import { actorOf, announce, type Actor } from '../outbox/announcements.ts';
import { resume } from '../pauses/pauses.ts';
import { afterWaiting } from '../reminders/schedule.ts';
import { handOver } from '../seats/seats.ts';
import { INACTIVE_AFTER, subjectOf } from './counting.ts';

/** What the host or a server manager may simply do, and the other players may vote for. */
export interface Proposal {
  readonly deed: Deed;
  /** "Ann asks to end this game." */
  readonly asks: Message;
  /** The caller needs no vote, whoever they are. */
  readonly anyone?: boolean;
  /** `by` is missing when a vote has carried it. */
  carry(by?: Actor): void;
}

const nameOf = (by?: Actor): Actor['name'] => by?.name ?? message('a-vote');

/** Never reads the game's state, so that a damaged game can be ended too. */
function ending(draft: Draft, { name: voter }: Actor): Proposal {
  const { match } = draft;
  if (!isOpen(match)) throw new Refusal(message('game-already-over'));
  const lobby = match.status === 'lobby';
  return {
    deed: 'end',
    asks: message(lobby ? 'news-asks-to-close' : 'news-asks-to-end', { voter }),
    // A vote could not be stored without replacing the record.
    anyone: match.salvaged,
    carry: (by) => endEarly(draft, message(lobby ? 'news-closed' : 'news-ended-by', { who: nameOf(by) }), by),
  };
}

function pausing(draft: Draft, { caller }: MatchRequest, { name: voter }: Actor): Proposal {
  const { match, now } = draft;
  requireRunning(match);
  if (match.pause) throw new Refusal(message('already-paused'));
  return {
    deed: 'pause',
    asks: message('news-asks-to-pause', { voter }),
    carry(by) {
      const byManager = caller.manager && seatOf(match, caller.userId)?.id !== match.host;
      match.pause = { cause: 'players', since: now, byManager };
      announce(draft, message('news-paused', { who: nameOf(by) }), { by, tell: 'everyone' });
    },
  };
}

function resuming(draft: Draft, { caller }: MatchRequest, { name: voter }: Actor): Proposal {
  const { match, now } = draft;
  const { pause } = match;
  requireRunning(match);
  if (!pause) throw new Refusal(message('not-paused'));
  if (people(match).length === 0) throw new Refusal(message('nobody-left'));
  // Otherwise whoever pauses and vanishes could hold the others for ever.
  const lapsed = now - pause.since >= INACTIVE_AFTER;
  if (pause.byManager && !lapsed && !caller.manager)
    throw new Refusal(message('paused-by-moderator', { when: { moment: pause.since + INACTIVE_AFTER } }));
  return {
    deed: 'resume',
    asks: message('news-asks-to-resume', { voter }),
    anyone: pause.cause === 'channel' || lapsed,
    carry: (by) => resume(draft, message('news-resumed', { who: nameOf(by) }), by),
  };
}

function replacing(draft: Draft, request: MatchRequest, actor: Actor, subject: Person): Proposal {
  const { match, now } = draft;
  const profile = draft.profileOf(subject.userId);
  if (subject === actor.participant) throw new Refusal(message('replace-yourself'));
  if (awayUntil(now, profile) !== undefined)
    throw new Refusal(message('replace-away', { player: named(subject) }));
  const { silentSince } = subject;
  const awaited = silentSince !== null && !match.pause;
  const when = awaited
    ? afterWaiting(draft, silentSince, INACTIVE_AFTER, { ...profile, quiet: null })
    : Infinity;
  if (now < when && !request.caller.manager)
    throw new Refusal(
      message('replace-too-soon', {
        player: named(subject),
        awaited,
        when: { moment: awaited ? when : now },
      }),
    );
  return {
    deed: 'replace',
    asks: message('news-asks-to-replace', { voter: actor.name, player: refer(subject) }),
    carry: (by) =>
      handOver(draft, subject, { presence: 'gone', by }, (who) =>
        message('news-replaced', { ...who, who: nameOf(by) }),
      ),
  };
}

/** The computer plays for someone who is away, and gives the seat back when they return. */
function keeping(draft: Draft, actor: Actor, subject: Person): Proposal {
  const until = awayUntil(draft.now, draft.profileOf(subject.userId));
  if (until === undefined) throw new Refusal(message('not-away', { player: named(subject) }));
  return {
    deed: 'keep',
    asks: message('news-asks-to-keep', { voter: actor.name, player: refer(subject) }),
    anyone: subject === actor.participant,
    carry(by) {
      handOver(draft, subject, { presence: 'away', by }, (who) =>
        message('news-kept', { ...who, who: nameOf(by), until: { moment: until } }),
      );
      subject.keptUntil = until;
    },
  };
}

/** `id` is what votes store and their buttons carry. Refuses what could not be done now. */
export function proposalFor(draft: Draft, request: MatchRequest, id: string): Proposal {
  const { match } = draft;
  const actor = actorOf(match, request.caller);
  if (id === 'end') return ending(draft, actor);
  if (id === 'pause') return pausing(draft, request, actor);
  if (id === 'resume') return resuming(draft, request, actor);
  requireRunning(match);
  const subject = subjectOf(match, id);
  if (!subject || !isPerson(subject)) throw new Refusal(message('player-has-no-seat'));
  return id.startsWith('keep') ? keeping(draft, actor, subject) : replacing(draft, request, actor, subject);
}
