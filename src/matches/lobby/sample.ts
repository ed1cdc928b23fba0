import type { Game } from '../../engine/index.ts';
import { newestEdition } from '../../packs/index.ts';
import { variantAt } from '../model/match.ts';
import { pin } from '../model/pinning.ts';
import type { Services } from '../services.ts';
import { lobbyOf, type LobbyView } from '../views/lobby.ts';
import { emptyMatch } from './open.ts';
import { presetOptions } from './options.ts';
import { seatInLobby } from './seating.ts';

/**
 * A rated lobby that is stored nowhere, to show what options would give. Each set of them is applied in turn, and
 * then as near to this many people sit down as the variant allows.
 */
export function sampleLobby(
  { packs, now }: Services,
  game: Game,
  options: readonly Readonly<Record<string, string>>[],
  people: number,
): LobbyView {
  const match = emptyMatch({ guildId: '', channelId: '' }, game, game.variants[0].id, now());
  if (game.pack) pin(match, newestEdition(game.id), game.pack.sealed);
  for (const set of options) presetOptions(match, packs, set);
  const { min, max } = variantAt(match).players;
  while (match.participants.length < Math.max(min, Math.min(max, people)))
    seatInLobby(match, { userId: '', name: '' });
  Object.assign(match, { locked: true, hints: false });
  return lobbyOf(match, packs);
}
