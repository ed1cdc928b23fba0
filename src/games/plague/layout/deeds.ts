import { percent, word, type Control, type OfferedMove } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { findName, nameOf, zombieName } from '../names.ts';
import { gunOf, killChance, meleeOf } from '../rules/combat/weapons.ts';
import { humanCalled, zombieCalled } from '../rules/figures.ts';
import { asSupply, isSupply } from '../rules/finds.ts';
import { OUT_OF_HAND } from '../rules/humans/action.ts';
import { board, start, START_CHANCE } from '../rules/humans/car.ts';
import { itemCalled } from '../rules/humans/passing.ts';
import { search } from '../rules/humans/searching.ts';
import { costOf } from '../rules/humans/supplies.ts';
import { isPending } from '../rules/pending.ts';
import { allSearched, unsearchedSites } from '../rules/victory.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import type { Pack } from '../pack/index.ts';

/** A deed of this rank or later is possible rather than advised. */
const QUIET_FROM = 48;

/** Anything that a human does but walk or stop. */
export function isDeed({ verb }: OfferedMove): boolean {
  return !['move', 'head', 'rest'].includes(verb);
}

const costing = (label: string, actions: number): string => t('control-cost', { label, actions, attacks: 0 });

/** A label short enough to share a line, with the odds or else the cost. */
function shortLabel(
  pack: Pack,
  view: View,
  human: Human,
  { verb, args: [, ...args], label }: OfferedMove,
): string {
  const [zombie, item] = [zombieCalled(view, args[0]), itemCalled(pack, args[0])];
  const other = nameOf(pack, humanCalled(view, args.at(-1)) ?? human);
  if (zombie) {
    const gun = verb === 'shoot' ? gunOf(pack, view, human) : undefined;
    const chance = percent(killChance(gun ?? meleeOf(pack, human), human.aimed));
    return t(gun ? 'control-shoot' : 'control-attack', { zombie: zombieName(zombie), chance });
  }
  if (verb === 'use' && item && isSupply(pack, item)) {
    const effect = asSupply(pack, item);
    if (effect.kind === 'hurry' && effect.button)
      return costing(word(effect.button), costOf(pack, view, item));
    return costing(
      effect.kind === 'heal' ? t('control-heal', { other }) : t(`control-${effect.kind}`),
      costOf(pack, view, item),
    );
  }
  switch (verb) {
    case 'search': {
      // A second search draws a find, but brings the car no nearer to opening.
      const counts = unsearchedSites(pack, view).some(({ posts }) => posts.includes(human.at));
      return costing(t(counts ? 'control-search' : 'control-search.again'), 1);
    }
    case 'board':
    case 'aim':
    case 'unbar':
      return costing(t(`control-${verb}`), 1);
    case 'barricade':
      return costing(t('control-barricade'), isPending(pack, view, 'barricade') ? 0 : 1);
    case 'lift':
      return costing(t('control-lift', { other }), 1);
    case 'lower':
      return costing(t('control-lower'), 0);
    case 'start':
      return t('control-start', { chance: percent(START_CHANCE) });
    case 'take':
    case 'drop':
      return item ? t(`control-${verb}`, { item: findName(pack, item) }) : label;
    default:
      return label;
  }
}

/** The deeds worth a button, best first. `moves` are this human's. */
export function deedButtons(pack: Pack, view: View, human: Human, moves: readonly OfferedMove[]): Control[] {
  return moves.filter(isDeed).flatMap((move) => {
    if (move.rank === undefined) return [];
    return {
      move: move.text,
      label: shortLabel(pack, view, human, move),
      quiet: move.rank % OUT_OF_HAND >= QUIET_FROM,
    };
  });
}

/** Holds the place of the best deed when there is none, and says what stands in the way of the next one needed. */
export function missingDeed(pack: Pack, view: View, human: Human): Control {
  const [verb, label] =
    human.where === 'car'
      ? [start(pack), t('verb-start')]
      : allSearched(pack, view)
        ? [board(pack), t('control-board')]
        : [search(pack), t('control-search')];
  const reason = verb.refuse?.(view, [human.id]);
  return { label, why: reason ? word(reason) : label };
}
