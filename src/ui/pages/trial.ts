import type { Game } from '../../engine/index.ts';
import { t } from '../../language/index.ts';
import { controlId } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { coverOf } from '../picture-requests.ts';
import { COLOUR, type Screen } from '../screen.ts';

/** What `deadletter doctor` posts. Each screen needs one permission more than the plain one. */
export function trialScreens(
  games: readonly Game[],
): Record<'plain' | 'picture' | 'card' | 'edited', Screen> {
  const rows = [row(button(controlId('games'), t('button-games')))];
  const plain = { content: t('trial'), rows };
  const picture = games.map(coverOf).find((cover) => cover !== undefined);
  return {
    plain,
    picture: { ...plain, picture },
    card: { rows, cards: [{ description: t('trial'), colour: COLOUR.ash }] },
    edited: { content: t('trial.edited'), rows, picture },
  };
}
