import { at, type Gamble, type GambleKind, type PastMove } from '../../../engine/index.ts';
import type { ActionTaken, Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { meleeResult, rowOf } from '../pack/tables.ts';
import { findChance, findsFor } from '../rules/actions/forage.ts';
import { chanceOfHits, chanceToRoll, chanceToWin } from '../rules/fighting/odds.ts';
import { unitOf } from '../rules/pieces.ts';
import type { Position, State } from '../state.ts';

export const KINDS = {
  fight: { icon: 'fist', tally: (tally) => message('luck-fight', tally) },
  shot: { icon: 'crosshair', tally: (tally) => message('luck-shot', tally) },
  science: { icon: 'microscope', tally: (tally) => message('luck-science', tally) },
  supplies: { icon: 'canned-fish', tally: (tally) => message('luck-supplies', tally) },
  ammo: { icon: 'bullets', tally: (tally) => message('luck-ammo', tally) },
} satisfies Record<string, GambleKind>;

type Roll = Omit<Gamble<keyof typeof KINDS>, 'seat'>;

function fight(pack: Pack, column: number, dice: readonly number[]): Roll {
  return {
    kind: 'fight',
    chance: chanceToWin(pack, column),
    won: meleeResult(pack, column, rowOf(dice)).won,
  };
}

function rollsFor(pack: Pack, position: Position, action: ActionTaken): Roll[] {
  switch (action.kind) {
    case 'fired':
      return [{ kind: 'shot', chance: chanceOfHits(pack, action.odds.column, 1), won: action.hits > 0 }];
    case 'researched':
    case 'healed':
      return [
        { kind: 'science', chance: chanceToRoll(action.need, action.dice.length), won: action.successes > 0 },
      ];
    case 'foraged': {
      const unit = unitOf(position, action.unit);
      if (!unit) return [];
      const finds = findsFor(pack, position, unit);
      return (['supplies', 'ammo'] as const).map((stock) => ({
        kind: stock,
        chance: findChance(pack, position, unit, stock),
        won: action.dice.some((die) => at(finds, die - 1)[stock] > 0),
      }));
    }
    default:
      return [];
  }
}

/** The Raiders' brawls with the Zeds are nobody's luck. */
export function gambles(pack: Pack, { seat, before, events }: PastMove<State, Event>): Gamble[] {
  const rolls = events.flatMap((event) => {
    if (event.kind === 'action') return rollsFor(pack, before.position, event.action);
    if (event.kind === 'rerolled') return fight(pack, event.column, event.dice);
    return event.kind === 'melee' && event.unit !== 'raiders'
      ? fight(pack, event.odds.column, event.dice)
      : [];
  });
  return rolls.map((roll) => ({ seat, ...roll }));
}
