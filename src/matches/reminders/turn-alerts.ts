import { word } from '../../language/index.ts';
import { firstFreeMoment } from '../../users/calendar.ts';
import type { Draft } from '../model/draft.ts';
import { token } from '../model/names.ts';
import type { Person } from '../model/participants.ts';

/**
 * Calls someone who is awaited, in the way that they chose, or holds the call while they are not to be
 * disturbed. Returns true if it is for the caller to mention them.
 */
export function callOn(draft: Draft, person: Person, whisper: string): boolean {
  const { wait } = person;
  if (!wait) return false;
  const profile = draft.profileOf(person.userId);
  if (profile.notify !== 'none' && firstFreeMoment(draft.now, profile) > draft.now) {
    wait.notice = 'held';
    return false;
  }
  wait.notice = 'given';
  wait.lastCall = draft.now;
  if (profile.notify === 'dm' && draft.match.guildId !== null) {
    draft.jobs.push({ kind: 'whisper', participant: person.id, text: whisper, notice: true });
    return false;
  }
  return profile.notify !== 'none';
}

export function waitingFor({ match }: Draft, person: Person): string {
  return `${word(match.game.name)} is waiting for ${token(person)} ${match.game.wording.task(person.wait?.question ?? '')}.`;
}

/** Calls someone with a message of its own, as opposed to a mention in a turn's post. */
export function remind(draft: Draft, person: Person, text: string): void {
  if (callOn(draft, person, text))
    draft.jobs.push({ kind: 'note', text, mention: [person.id], button: { kind: 'play' } });
}
