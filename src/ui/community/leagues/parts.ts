import type { LeagueView, Named } from '../../../community/index.ts';
import { t } from '../../../language/index.ts';
import { controlId } from '../../control-id.ts';
import { button, type Button } from '../../controls.ts';
import { asText } from '../../text.ts';

/** As written, so it must be escaped for chat. */
export function nameOf({ name }: Named): string {
  return name ?? t('former-player');
}

export function chatNamesOf(players: readonly Named[]): string[] {
  return players.map((player) => asText(nameOf(player)));
}

export function isIn({ players }: LeagueView, userId: string): boolean {
  return players.some((player) => player.userId === userId);
}

export function joinButton({ id, joinable }: LeagueView): Button | false {
  return joinable && button(controlId('league-join', id), t('button-join'), 'primary');
}

export function standingsButton({ id, round }: LeagueView): Button | false {
  return round !== undefined && button(controlId('standings', id), t('button-standings'));
}

export function organiseButton({ id, over }: LeagueView): Button | false {
  return !over && button(controlId('organise', id), t('button-organise'));
}
