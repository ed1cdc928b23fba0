import { message, type Message, type Value } from '../../language/index.ts';
import { isUndisturbed } from '../../users/calendar.ts';
import type { Draft } from '../model/change.ts';
import type { Match } from '../model/match.ts';
import { refer } from '../model/names.ts';
import { isPerson, people } from '../model/participants.ts';
import type { Participant } from '../model/record.ts';
import type { Caller } from '../services.ts';
import type { JobOf } from './jobs.ts';

/** Whoever did something to a match. */
export interface Actor {
  /** Missing for a server manager who has never had a seat in it. */
  readonly participant?: Participant;
  readonly name: Value;
}

export function actorOf(match: Match, { userId }: Caller): Actor {
  const participant = match.participants.findLast((one) => one.userId === userId);
  return { participant, name: participant ? refer(participant) : message('a-moderator') };
}

/**
 * Reaches each of these people as they have asked to be reached, and returns those for the caller to mention.
 * In quiet hours a silent DM takes the mention's place.
 */
export function reachEach(draft: Draft, affected: readonly Participant[], text: Message): number[] {
  if (draft.match.guildId === null) return [];
  return [...new Set(affected)].filter(isPerson).flatMap(({ id, userId }) => {
    const profile = draft.profileOf(userId);
    if (profile.notify === 'none') return [];
    const quiet = isUndisturbed(draft.now, profile);
    if (profile.notify === 'mention' && !quiet) return [id];
    draft.jobs.push({ kind: 'notice-dm', participant: id, text, orMention: !quiet });
    return [];
  });
}

/** Adds to the match's history, which begins when its game does. */
export function recordEvent({ match, now, events }: Draft, text: Message, by?: Actor): void {
  if (!match.play) return;
  const actor = by?.participant?.id ?? null;
  events.push({ afterMove: match.play.moves, actor, text: JSON.stringify(text), at: new Date(now) });
}

interface Audience {
  /** Is never notified of their own deed. */
  readonly by?: Actor;
  /** Those whom it affects, beyond seeing it in the channel. */
  readonly tell?: readonly Participant[] | 'everyone';
  readonly button?: JobOf<'announcement'>['button'];
}

/** Something that has happened to a match: a line in its channel and its history, and a notice for those affected. */
export function announce(draft: Draft, text: Message, { by, tell = [], button }: Audience = {}): void {
  const affected = (tell === 'everyone' ? people(draft.match) : tell).filter(
    (one) => one !== by?.participant,
  );
  const mention = reachEach(draft, affected, text);
  draft.jobs.push({ kind: 'announcement', text, mention, button });
  recordEvent(draft, text, by);
}
