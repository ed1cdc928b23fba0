import { message, sentences, type Message } from '../../language/index.ts';
import { isUndisturbed } from '../../users/calendar.ts';
import type { Draft } from '../model/change.ts';
import type { Match } from '../model/match.ts';
import { refer } from '../model/names.ts';
import type { Person } from '../model/participants.ts';

/**
 * Calls someone who is awaited, in the way that they chose, or holds the call while they are not to be
 * disturbed. Returns true if it is for the caller to mention them.
 */
export function notifyPlayer(draft: Draft, person: Person, text: Message): boolean {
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
    draft.jobs.push({ kind: 'notice-dm', participant: person.id, text, orMention: true });
    return false;
  }
  return profile.notify !== 'none';
}

/** For people who are all asked the same question. */
export function waitingFor({ game }: Match, awaited: readonly Person[]): Message {
  const task = { question: awaited[0]?.wait?.question ?? '' };
  return message('news-waiting', { game: game.name, player: { and: awaited.map(refer) }, task });
}

export interface Reminder {
  readonly person: Person;
  /** Sentences to follow the one that says who is awaited. */
  readonly more: readonly Message[];
}

/** Calls on people apart from any turn's post. All who are to be mentioned share one message. */
export function remind(draft: Draft, reminders: readonly Reminder[]): void {
  const newsFor = (awaited: readonly Person[], more: Reminder['more']): Message =>
    sentences(waitingFor(draft.match, awaited), ...more);
  const mentioned = reminders.filter(({ person, more }) =>
    notifyPlayer(draft, person, newsFor([person], more)),
  );
  if (mentioned.length === 0) return;
  const keyOf = ({ person, more }: Reminder): string => JSON.stringify([person.wait?.question, more]);
  const lines = [...new Map(mentioned.map((one) => [keyOf(one), one.more]))].map(([key, more]) =>
    newsFor(
      mentioned.filter((one) => keyOf(one) === key).map(({ person }) => person),
      more,
    ),
  );
  draft.jobs.push({
    kind: 'announcement',
    text: message('news-lines', { lines: { lines } }),
    mention: mentioned.map(({ person }) => person.id),
    button: { kind: 'play' },
  });
}
