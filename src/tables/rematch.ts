import { change } from './draft.ts';
import type { Caller, Hall } from './hall.ts';
import { openLobby } from './lobby.ts';
import { people } from './participants.ts';
import { Refusal } from './refusal.ts';
import { isOpen, type Table } from './table.ts';

/** Opens the same lobby again, and asks the others back. Nobody is seated without saying yes. */
export async function openRematch(hall: Hall, caller: Caller, last: Table): Promise<Table> {
  if (isOpen(last)) throw new Refusal('That game is not over yet.');
  const lobby = await openLobby(hall, caller, last.game, last.variant, last);
  await change(hall, last.id, (draft) => {
    const others = people(draft.table).filter(({ userId }) => userId !== caller.userId);
    const mention = others
      .filter(({ userId }) => draft.profileOf(userId).notify !== 'none')
      .map(({ id }) => id);
    draft.discarded = others.length === 0 || last.channelId !== lobby.channelId;
    draft.jobs.push({ kind: 'note', text: 'A rematch is open. Press Join above to play again.', mention });
  });
  return lobby;
}
