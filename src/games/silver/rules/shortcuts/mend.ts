import type { Item } from '../../components/items.ts';
import { message, t } from '../../locales/index.ts';
import type { Player } from '../../state.ts';
import { currentPlayer, missingHealth } from '../figures.ts';
import { carrying, gearOf, hasRoom, without } from '../gear/backpack.ts';
import { drop } from '../gear/equipping.ts';
import { heal, healingOf } from '../gear/healing.ts';
import { loot } from '../gear/looting.ts';
import type { Rule } from '../stamina.ts';
import { moverFor } from './join.ts';

/** What could be thrown away so that everything else, a medkit included, is packed. */
function sacrifices(player: Player, found: readonly Item[]): Item[] {
  const all = [...found, ...gearOf(player)];
  return [...new Set(all)].filter((item) => carrying(player, without(all, item))?.pack.includes('medkit'));
}

/**
 * A medkit for a wounded player with a full pack. Nothing else may be done while a find waits, so the medkit
 * makes room only if it is used before the box is opened.
 */
export const mend: Rule<Item | 'loot'> = {
  name: 'mend',
  shortcut: true,
  title: message('verb-heal'),
  summary: message('verb-mend'),
  choices(state, seat) {
    const { players, turn, question } = state.position;
    const player = players[seat];
    if (!player || turn.seat !== seat || turn.stamina === 0 || missingHealth(player) === 0) return [];
    if (question) return question.kind === 'pack' ? sacrifices(player, question.found) : [];
    const ready = turn.stamina >= 2 && player.pack.includes('medkit') && loot.choices(state, seat).length > 0;
    return ready && !hasRoom(player, 'medkit') ? ['loot'] : [];
  },
  argsOf: (choice) => (choice === 'loot' ? [choice] : ['without', choice]),
  offer({ position }, choice) {
    const player = currentPlayer(position);
    const gain = healingOf(player, player);
    return choice === 'loot'
      ? { label: t('offer-mend-loot'), detail: t('offer-mend-loot.cost', { gain }) }
      : {
          label: t('offer-mend', { item: t(`item-${choice}`) }),
          detail: t('offer-heal-cost', { gain, buysTime: position.mission === 'keep-running' }),
        };
  },
  apply(state, seat, choice, referee) {
    const make = moverFor(state, seat, referee);
    if (choice !== 'loot') make(drop, choice);
    if (make(heal) && choice === 'loot') make(loot);
  },
  refuse: () => message('mend-needless'),
};
