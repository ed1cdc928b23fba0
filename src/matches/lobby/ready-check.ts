import { message, Refusal } from '../../language/index.ts';
import { DAY } from '../../users/calendar.ts';
import type { Draft } from '../model/change.ts';
import type { MatchRequest } from '../model/load.ts';
import { capacityOf, type Match } from '../model/match.ts';
import { people, seated, seatOf, unready } from '../model/participants.ts';
import { announce } from '../outbox/announcements.ts';
import { afterUptime } from '../reminders/schedule.ts';
import type { Services } from '../services.ts';
import { changeLobby, seatInLobby, unseat } from './seating.ts';
import { startIfFull } from './start.ts';

/** Long enough for someone who looks in twice a day. */
const TIME_TO_ANSWER = DAY;

/** For people who were seated from the queue, and may have forgotten it. */
export interface ReadyCheck {
  readonly seats: number;
  /** From when computers take any empty seat. Null if someone wants people only. */
  readonly fillAt: number | null;
}

export function askWhoIsReady(draft: Draft, { seats, fillAt }: ReadyCheck): void {
  const { match, now } = draft;
  Object.assign(match.admission, { seats, autostart: true });
  match.readyCheck = { since: now, fillAt };
  for (const person of people(match)) person.unready = true;
  const text = message('news-ready-check', { game: match.game.name, when: { moment: now + TIME_TO_ANSWER } });
  announce(draft, text, { tell: 'everyone', button: { kind: 'ready' } });
}

/** When those who have not answered lose their seats, or once all have, when computers take the empty ones. */
export function readyCheckWake(draft: Draft): number {
  const { match } = draft;
  if (!match.readyCheck) return Infinity;
  const { since, fillAt } = match.readyCheck;
  return unready(match).length > 0 ? afterUptime(draft, since, TIME_TO_ANSWER) : (fillAt ?? Infinity);
}

function fillIfDue({ match, now }: Draft): void {
  if (match.status !== 'lobby' || unready(match).length > 0) return;
  if (now < (match.readyCheck?.fillAt ?? Infinity)) return;
  while (seated(match).length < capacityOf(match)) seatInLobby(match, null);
  delete match.readyCheck;
}

export function tendReadyCheck(services: Services, draft: Draft): void {
  const { match, now } = draft;
  if (match.status !== 'lobby' || now < readyCheckWake(draft)) return;
  const silent = unready(match);
  // The host goes last, so that the role is never passed to someone who is about to go too.
  const isHost = ({ id }: Match['participants'][number]): number => Number(id === match.host);
  for (const person of silent.toSorted((a, b) => isHost(a) - isHost(b))) unseat(draft, person);
  if (silent.length > 0 && people(match).length > 0)
    announce(draft, message('news-not-ready', { count: silent.length }));
  draft.jobs.push({ kind: 'lobby' });
  fillIfDue(draft);
  startIfFull(services, draft);
}

export function sayReady(request: MatchRequest): Promise<void> {
  return changeLobby(request, (draft) => {
    const person = seatOf(draft.match, request.caller.userId);
    if (!person) throw new Refusal(message('not-in-lobby'));
    delete person.unready;
    fillIfDue(draft);
  });
}
