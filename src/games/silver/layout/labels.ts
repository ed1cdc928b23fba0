import { percent, type Move, type Names } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { attackChance, targetsOf } from '../rules/combat/attack.ts';
import { currentPlayer } from '../rules/figures.ts';
import { clearingCost } from '../rules/movement/barricades.ts';
import { outlookOf } from '../rules/movement/destinations.ts';
import { LAUNCH_COST } from '../rules/movement/exits.ts';
import type { Way } from '../rules/movement/ways.ts';
import type { View } from '../view.ts';
import { objectiveName } from '../wording/names.ts';
import type { Pack } from '../pack/index.ts';

export function wayLabel(pack: Pack, { objective, walk, field }: Way, names: Names): string {
  const goal = objectiveName(pack, objective, names);
  if (objective.kind !== 'exit') return t(`button-${objective.kind}`, { goal });
  return walk && field(walk.cell) === 0 ? t(`button-board-${objective.id}`) : t('button-towards', { goal });
}

/** A move's words on a button that shares its row, and on its flag in the picture. */
export function buttonLabel(
  pack: Pack,
  view: View,
  { verb, args: [word], label }: Move & { label: string },
  names: Names,
): string {
  const { position } = view;
  const player = currentPlayer(position);
  switch (verb) {
    case 'attack':
    case 'fight': {
      const aim = targetsOf(pack, position, player).find((one) => one.word === word);
      const odds = percent(attackChance(pack, position, player, verb === 'fight'));
      if (aim?.kind === 'zombie') return t('button-fight-zombie', { zombie: aim.word, odds });
      if (aim?.kind === 'door') return t('button-smash', { odds });
      return t(player.status === 'zombie' ? 'button-bite' : 'button-fight', { odds });
    }
    case 'move': {
      const there = outlookOf(pack, view, names).destinations.find(
        ({ cell, brief }) => brief && cell === pack.grid.parse(word ?? ''),
      );
      return there?.brief ?? label;
    }
    case 'clear':
      return t('button-clear', { cost: clearingCost(pack, player) });
    case 'launch':
      return t('button-priced', { label, cost: LAUNCH_COST });
    case 'feed':
      return t('button-priced', { label, cost: 1 });
    case 'open':
    case 'loot':
    case 'barricade':
    case 'heal':
      return t(`button-${verb}`);
    default:
      return label;
  }
}
