import { message, Refusal } from '../../language/index.ts';
import { change } from '../model/change.ts';
import { listMatches, type MatchRequest } from '../model/load.ts';
import { capacityOf, variantAt, type Match } from '../model/match.ts';
import { seated, seatOf } from '../model/participants.ts';
import { noteAct } from '../seats/moderators.ts';
import type { Services } from '../services.ts';
import { noteLobbyActivity } from './idle.ts';
import { markOf, requireHost, requireLobby, unseat } from './seating.ts';
import { listed, type MatchOption, type Settable } from './settable.ts';

const MOST_GUESTS = 25;

function folded(
  id: 'seats' | 'autostart' | 'joining',
  choices: MatchOption['choices'],
): Omit<MatchOption, 'value'> {
  const [name, summary] = [message(`option-${id}`), message(`option-${id}.summary`)];
  return { id, name, summary, houseRule: false, lasting: id === 'joining', folded: true, choices };
}

function seatsOption(match: Match): Settable {
  const { admission } = match;
  const { min, max } = variantAt(match).players;
  const counts = Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
  const choices = [
    { id: 'any', name: message('option-seats.any') },
    ...counts.map((id) => ({ id, name: id })),
  ];
  return listed(
    folded('seats', choices),
    admission.seats === null ? 'any' : String(capacityOf(match)),
    (id) => {
      const count = seated(match).length;
      if (Number(id) < count) throw new Refusal(message('seats-too-few', { count }));
      admission.seats = id === 'any' ? null : Number(id);
    },
  );
}

function autostartOption({ admission }: Match): Settable {
  const choices = (['off', 'on'] as const).map((id) => ({ id, name: message(id) }));
  return listed(
    folded('autostart', choices),
    admission.autostart ? 'on' : 'off',
    (id) => (admission.autostart = id === 'on'),
  );
}

function joiningOption({ admission }: Match): Settable {
  const choices = (['open', 'invitation'] as const).map((id) => ({
    id,
    name: message(`option-joining.${id}`),
  }));
  return listed(
    folded('joining', choices),
    admission.invitation ? 'invitation' : 'open',
    (id) => (admission.invitation = id === 'invitation'),
  );
}

/** Who may sit down, and when that starts the game. Nobody can join a game in a DM, or one for a single player. */
export function admissionOptions(match: Match): Settable[] {
  if (match.guildId === null || variantAt(match).players.max === 1) return [];
  return [seatsOption(match), autostartOption(match), joiningOption(match)];
}

/** Lets a user into a lobby that is by invitation. They are not pinged, as they have not asked to play. */
export function invite(request: MatchRequest, userId: string): Promise<void> {
  const { caller } = request;
  return change(request, (draft) => {
    const { match } = draft;
    const { admission } = match;
    requireLobby(match);
    requireHost(match, caller, 'invite');
    if (!admission.invitation) throw new Refusal(message('invite-not-needed'));
    if (seatOf(match, userId)) throw new Refusal(message('invite-seated'));
    const mark = markOf(match, userId);
    const others = admission.guests.filter((guest) => guest !== mark);
    if (others.length >= MOST_GUESTS) throw new Refusal(message('invite-too-many', { limit: MOST_GUESTS }));
    admission.guests = [...others, mark];
    match.barred = match.barred.filter((barred) => barred !== mark);
    noteLobbyActivity(draft, caller.userId);
    noteAct(draft, caller, 'invite');
  });
}

/** For someone who has been banned. */
export async function unseatFromLobbies(services: Services, guildId: string, userId: string): Promise<void> {
  for (const match of await listMatches(services, { status: 'lobby', guildId, seated: userId }))
    await change({ services, match }, (draft) => {
      const person = draft.match.status === 'lobby' ? seatOf(draft.match, userId) : undefined;
      draft.discarded = !person;
      if (person) unseat(draft, person);
      draft.jobs.push({ kind: 'lobby' });
    });
}
