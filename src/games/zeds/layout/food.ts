import type { OfferedMove } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { scienceCost } from '../rules/actions/science.ts';
import { barricadeCost } from '../rules/actions/work.ts';
import { unitOf } from '../rules/pieces.ts';
import type { Position } from '../state.ts';

function suppliesSpent(pack: Pack, position: Position, [verb, ...args]: readonly string[]): number {
  switch (verb) {
    case 'repeat':
    case 'finish':
      return Number(args[0]) * suppliesSpent(pack, position, args.slice(1));
    case 'barricade': {
      const unit = unitOf(position, args[0]);
      return unit ? barricadeCost(pack, unit) : 0;
    }
    case 'research':
    case 'heal':
    case 'trial':
      return scienceCost(position);
    case 'aid':
      return 1;
    default:
      return 0;
  }
}

export function spendsLastFood(pack: Pack, position: Position, { verb, args }: OfferedMove): boolean {
  return position.supplies > 0 && suppliesSpent(pack, position, [verb, ...args]) >= position.supplies;
}

export function withFoodWarning(pack: Pack, position: Position, move: OfferedMove, label: string): string {
  return spendsLastFood(pack, position, move) ? t('button-last-food', { label }) : label;
}
