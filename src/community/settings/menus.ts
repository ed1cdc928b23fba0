import type { LobbyView, MatchOption } from '../../matches/index.ts';
import { isSetUp, type ServerSettings } from './record.ts';

const FOR_STRANGERS = ['seats', 'autostart', 'joining', 'rated'];

function offered(settings: ServerSettings, option: MatchOption): MatchOption {
  const { id, value, choices } = option;
  if (id === 'pack') {
    const allowed = choices.filter((pack) => pack.id === value.id || !settings.barredPacks.includes(pack.id));
    return { ...option, choices: allowed };
  }
  const unasked = FOR_STRANGERS.includes(id) && value.id === choices[0]?.id && !isSetUp(settings);
  return unasked ? { ...option, unlisted: true } : option;
}

/** A lobby with only the options and packs that this server's menus list. */
export function offeredIn(settings: ServerSettings, lobby: LobbyView): LobbyView {
  return { ...lobby, options: lobby.options.map((option) => offered(settings, option)) };
}
