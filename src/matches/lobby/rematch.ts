import { change } from '../model/draft.ts';
import type { Caller, Services } from '../services.ts';
import { openLobby } from './lobby.ts';
import { people } from '../model/participants.ts';
import { Refusal } from '../../language/refusal.ts';
import { isOpen, type Match } from '../model/match.ts';

/** Opens the same lobby again, and asks the others back. Nobody is seated without saying yes. */
export async function openRematch(services: Services, caller: Caller, last: Match): Promise<Match> {
  if (isOpen(last)) throw new Refusal('That game is not over yet.');
  const lobby = await openLobby(services, caller, last.game, last.variant, last);
  await change(services, last.id, (draft) => {
    const others = people(draft.match).filter(({ userId }) => userId !== caller.userId);
    const mention = others
      .filter(({ userId }) => draft.profileOf(userId).notify !== 'none')
      .map(({ id }) => id);
    draft.discarded = others.length === 0 || last.channelId !== lobby.channelId;
    draft.jobs.push({ kind: 'note', text: 'A rematch is open. Press Join above to play again.', mention });
  });
  return lobby;
}
