import { percent, type Control, type OfferedMove } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { spaceNamed } from '../rules/actions/action.ts';
import { rollNeeded, scienceDice, scientistIn } from '../rules/actions/science.ts';
import { barricadeCost } from '../rules/actions/work.ts';
import { chanceOfHits, chanceToRoll, gunfireOdds, meleeChances, meleeOdds } from '../rules/fighting/odds.ts';
import { foesAt, isHero, unitOf } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import { codeOf, shortOf } from '../wording/names.ts';
import { withFoodWarning } from './food.ts';

function labelWithOdds(
  pack: Pack,
  position: Position,
  { verb, args: [who, where], label }: OfferedMove,
): string {
  if (verb === 'research' || verb === 'heal') {
    const room = verb === 'research' ? 'lab' : 'hospital';
    const scientist = scientistIn(pack, position, room);
    const chance =
      scientist && chanceToRoll(rollNeeded(pack, position, room), scienceDice(pack, scientist, room));
    return chance ? t(`button-${verb}`, { chance: percent(chance) }) : label;
  }
  const unit = unitOf(position, who);
  if (!unit) return label;
  if (verb === 'barricade')
    return t('button-barricade', { space: codeOf(pack, unit.at), cost: barricadeCost(pack, unit) });
  const at = spaceNamed(pack, where);
  if (!at) return label;
  const named = { unit: shortOf(pack, unit.id), space: codeOf(pack, at) };
  const foes = foesAt(position, at);
  if (verb === 'move') return t('button-move', named);
  if (verb === 'fire') {
    const { column } = gunfireOdds(pack, position, unit, at, foes);
    return t('button-fire', { ...named, chance: percent(chanceOfHits(pack, column, 1)) });
  }
  const { win, out } = meleeChances(pack, unit, meleeOdds(pack, position, unit, foes, 'attacking').column);
  return t('button-attack', {
    ...named,
    win: percent(win),
    mortal: isHero(pack, unit) && out > 0,
    die: percent(out),
  });
}

/** An Action as a button, which has no room for details and so carries its odds or cost. */
export function actionButton(pack: Pack, position: Position, move: OfferedMove, quiet = false): Control {
  return {
    move: move.text,
    label: withFoodWarning(pack, position, move, labelWithOdds(pack, position, move)),
    quiet,
  };
}
