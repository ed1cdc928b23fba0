import { message, t } from '../../locales/index.ts';
import type { Item } from '../../pack/index.ts';
import type { Player } from '../../state.ts';
import { itemName } from '../../wording/names.ts';
import { currentPlayer, missingHealth } from '../figures.ts';
import { carrying, gearOf, hasRoom, without } from '../gear/backpack.ts';
import { drop } from '../gear/equipping.ts';
import { heal, healingOf } from '../gear/healing.ts';
import { loot } from '../gear/looting.ts';
import type { Rule } from '../stamina.ts';
import { hasFever } from '../traits.ts';
import { moverFor } from './join.ts';
import type { Pack } from '../../pack/index.ts';

/** What could be thrown away so that everything else, a medkit included, is packed. */
function sacrifices(pack: Pack, player: Player, found: readonly Item[]): Item[] {
  const all = [...found, ...gearOf(player)];
  return [...new Set(all)].filter((item) =>
    carrying(pack, player, without(all, item))?.pack.includes(pack.medkit),
  );
}

/**
 * A medkit for a wounded player with a full pack. Nothing else may be done while a find waits, so the medkit
 * makes room only if it is used before the box is opened. The choice is the item to lose, or `loot`.
 */
export function mend(pack: Pack): Rule<Item> {
  return {
    name: 'mend',
    shortcut: true,
    title: message('verb-heal'),
    summary: message('verb-mend'),
    choices(state, seat) {
      const { players, turn, question } = state.position;
      const player = players[seat];
      if (!player || turn.seat !== seat || turn.stamina === 0 || missingHealth(pack, player) === 0) return [];
      if (question) return question.kind === 'pack' ? sacrifices(pack, player, question.found) : [];
      const ready =
        turn.stamina >= 2 && player.pack.includes(pack.medkit) && loot(pack).choices(state, seat).length > 0;
      return ready && !hasRoom(pack, player, pack.medkit) ? ['loot'] : [];
    },
    argsOf: (choice) => (choice === 'loot' ? [choice] : ['without', choice]),
    offer({ position }, choice) {
      const player = currentPlayer(position);
      const gain = healingOf(pack, player, player);
      return choice === 'loot'
        ? { label: t('offer-mend-loot'), detail: t('offer-mend-loot.cost', { gain }) }
        : {
            label: t('offer-mend', { item: itemName(pack, choice) }),
            detail: t('offer-heal-cost', { gain, buysTime: hasFever(pack, position) }),
          };
    },
    apply(state, seat, choice, referee) {
      const make = moverFor(pack, state, seat, referee);
      if (choice !== 'loot') make(drop(pack), choice);
      if (make(heal(pack)) && choice === 'loot') make(loot(pack));
    },
    refuse: () => message('mend-needless'),
  };
}
