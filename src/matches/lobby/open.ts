import { randomInt } from 'node:crypto';
import type { Game } from '../../engine/index.ts';
import { message, Refusal } from '../../language/index.ts';
import { change } from '../model/change.ts';
import { requireInstalled } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import { isOpen, type Match } from '../model/match.ts';
import { people } from '../model/participants.ts';
import { RECORD_FORMAT } from '../model/record.ts';
import type { Caller, Services } from '../services.ts';
import { inFreeChannel, requireRoomToOpen } from './limits.ts';
import { seatInLobby } from './seating.ts';

function emptyMatch({ guildId, channelId }: Caller, game: Game, variant: string, now: number): Match {
  return {
    id: randomInt(36 ** 8, 36 ** 9).toString(36),
    game,
    installed: true,
    status: 'lobby',
    guildId,
    channelId,
    messageId: null,
    version: 0,
    updatedAt: now,
    state: null,
    format: RECORD_FORMAT,
    variant,
    options: {},
    deadline: null,
    hints: true,
    host: 0,
    participants: [],
    play: null,
    pause: null,
    pastPauses: [],
    votes: [],
    invitations: [],
    barred: [],
    nudgedAt: null,
  };
}

/** A rematch keeps the options and the computer players of the game before. */
function carryOver(match: Match, last: Match): void {
  const kept = Object.entries(last.options).filter(([id]) =>
    match.game.options.some((option) => option.id === id && option.kind === 'choice'),
  );
  Object.assign(match, { options: Object.fromEntries(kept), deadline: last.deadline, hints: last.hints });
  const first = last.participants.filter(
    (one, _, all) => all.find(({ place }) => place === one.place) === one,
  );
  for (const { kind } of first) if (kind === 'computer') seatInLobby(match, null);
}

export function openLobby(
  services: Services,
  caller: Caller,
  game: Game,
  variant: string,
  last?: Match,
): Promise<MatchRequest> {
  return inFreeChannel(services, caller, async () => {
    await requireRoomToOpen(services, caller);
    const request = { services, caller, match: emptyMatch(caller, game, variant, services.now()) };
    await change(request, ({ match, jobs }) => {
      seatInLobby(match, caller);
      if (last) carryOver(match, last);
      jobs.push({ kind: 'lobby' });
    });
    return request;
  });
}

/** Opens the same lobby again, and asks the others back. Nobody is seated without saying yes. */
export async function openRematch(request: MatchRequest): Promise<MatchRequest> {
  const { services, caller, match: last } = request;
  if (isOpen(last)) throw new Refusal(message('rematch-too-soon'));
  requireInstalled(last);
  const lobby = await openLobby(services, caller, last.game, last.variant, last);
  await change(request, (draft) => {
    const others = people(draft.match).filter(({ userId }) => userId !== caller.userId);
    const mention = others
      .filter(({ userId }) => draft.profileOf(userId).notify !== 'none')
      .map(({ id }) => id);
    draft.discarded = others.length === 0 || last.channelId !== caller.channelId;
    draft.jobs.push({ kind: 'announcement', text: message('news-rematch'), mention });
  });
  return lobby;
}
