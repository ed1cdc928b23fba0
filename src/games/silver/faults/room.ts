import { word, type PackFault } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { holding } from '../rules/gear/backpack.ts';
import { isWeapon } from '../rules/traits.ts';
import { topicsOf } from '../wording/rules-pages.ts';
import { pitchOf } from '../wording/skills.ts';
import { faultIf } from './fault.ts';

const TOPIC_LENGTH = 1800;
/** What is left of a menu entry's 100 characters after health and stamina. */
const PITCH_LENGTH = 78;

/** What does not fit a backpack or a screen. */
export function roomFaults(pack: Pack): PackFault[] {
  const topics = topicsOf(pack);
  return [
    ...pack.characters.all.flatMap(({ id, gear }) => [
      ...faultIf(
        [null, ...gear.filter((item) => isWeapon(pack, item))].every(
          (hand) => !holding(pack, id, gear, hand),
        ),
        ['characters', id, 'gear'],
        'This does not fit their backpack, even with a weapon in hand.',
      ),
      ...faultIf(
        pitchOf(pack, id).length > PITCH_LENGTH,
        ['characters', id, 'gear'],
        `"${pitchOf(pack, id)}" is too long for a menu. Give fewer kinds of item.`,
      ),
    ]),
    ...topics.flatMap(({ id, title, text }, index) => [
      ...faultIf(
        word(text).length > TOPIC_LENGTH,
        [],
        `The rules page "${word(title)}" would be over ${TOPIC_LENGTH} characters. Use fewer cards or shorter names.`,
      ),
      ...faultIf(
        topics.findIndex((other) => other.id === id) < index,
        [],
        `Two rules pages would have the id "${id}". Rename the character or item.`,
      ),
    ]),
  ];
}
