import { message, type Message } from '../../language/index.ts';
import { isUndisturbed } from '../../users/calendar.ts';
import type { Draft } from '../model/change.ts';
import type { Match } from '../model/match.ts';
import { refer } from '../model/names.ts';
import type { Person } from '../model/participants.ts';

/**
 * Calls someone who is awaited, in the way that they chose, or holds the call while they are not to be
 * disturbed. Returns true if it is for the caller to mention them.
 */
export function callOn(draft: Draft, person: Person, news: Message): boolean {
  const { wait } = person;
  if (!wait) return false;
  const profile = draft.profileOf(person.userId);
  if (profile.notify !== 'none' && isUndisturbed(draft.now, profile)) {
    wait.notice = 'held';
    return false;
  }
  wait.notice = 'given';
  wait.lastCall = draft.now;
  if (profile.notify === 'dm' && draft.match.guildId !== null) {
    draft.jobs.push({ kind: 'dm', participant: person.id, news, orMention: true });
    return false;
  }
  return profile.notify !== 'none';
}

export function waitingFor({ game }: Match, person: Person): Message {
  const task = { question: person.wait?.question ?? '' };
  return message('news-waiting', { game: game.name, player: refer(person), task });
}

/** Calls someone with a message of its own, as opposed to a mention in a turn's post. */
export function remind(draft: Draft, person: Person, news: Message): void {
  if (callOn(draft, person, news))
    draft.jobs.push({ kind: 'announcement', news, mention: [person.id], button: { kind: 'play' } });
}
