import { at, percent } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { space } from '../../pack/map.ts';
import { findsOn, type Find } from '../../pack/tables.ts';
import type { Position, StepOf, Unit } from '../../state.ts';
import { codeOf, shortOf } from '../../wording/names.ts';
import { foragingPlaces } from '../../wording/setting.ts';
import { can } from '../pieces.ts';
import { next, rollDice, type Answer } from '../play.ts';
import { adjust } from '../stocks.ts';
import {
  announce,
  readyUnits,
  refuseFor,
  spendAction,
  typeJust,
  withFreeNote,
  type Action,
} from './action.ts';

const FACES = [1, 2, 3, 4, 5, 6];

export function forageDice(pack: Pack, unit: Unit): number {
  return can(pack, unit, 'nose') ? 2 : 1;
}

/** What each face of the die finds here this turn, or nothing where nobody can forage. */
export function findsFor(pack: Pack, position: Position, unit: Unit): Find[] {
  const column = findsOn(pack, space(pack, unit.at).ground);
  if (!column || position.chaos.includes(unit.at)) return [];
  return FACES.map((face) => at(column, Math.max(1, Math.min(6, face + position.modifiers.forage)) - 1));
}

export function findChance(pack: Pack, position: Position, unit: Unit, stock: keyof Find): number {
  const blanks = findsFor(pack, position, unit).filter((find) => find[stock] === 0).length;
  return 1 - (blanks / 6) ** forageDice(pack, unit);
}

/** Of two dice the player takes either, and is asked only when neither find is plainly better. */
export function chooseFind({ finds }: StepOf<'find'>): Answer[] {
  const best = finds.find((find) =>
    finds.every((other) => find.supplies >= other.supplies && find.ammo >= other.ammo),
  );
  return (best ? [best] : finds).map((find) => ({
    pick: { kind: 'find', find: { ...find } },
    act(play) {
      adjust(play.position, 'supplies', find.supplies);
      adjust(play.position, 'ammo', find.ammo);
      if (find.supplies + find.ammo > 0) play.referee.tell({ kind: 'found', find: { ...find } });
    },
  }));
}

export const forage: Action<Unit> = {
  name: 'forage',
  parameters: ['unit'],
  options: (pack, position) =>
    readyUnits(pack, position).filter(
      (unit) => findsOn(pack, space(pack, unit.at).ground) && !position.chaos.includes(unit.at),
    ),
  argsOf: (unit) => [unit.id],
  offer(pack, position, unit) {
    const chance = (stock: keyof Find): string => percent(findChance(pack, position, unit, stock));
    return {
      label: t('offer-forage', { unit: shortOf(pack, unit.id) }),
      detail: withFreeNote(
        pack,
        position,
        unit,
        t('offer-forage.detail', {
          space: codeOf(pack, unit.at),
          supplies: chance('supplies'),
          ammo: chance('ammo'),
        }),
      ),
    };
  },
  carryOut(pack, play, unit) {
    const { position } = play;
    spendAction(pack, position, unit);
    const dice = rollDice(play, 'forage', forageDice(pack, unit));
    const times = dice[0] === dice[1] ? 2 : 1;
    const column = findsFor(pack, position, unit);
    const finds = dice.map((die) => at(column, die - 1));
    const empty = finds.every(({ supplies, ammo }) => supplies + ammo === 0);
    announce(play, { kind: 'foraged', unit: unit.id, at: unit.at, dice, empty });
    next(position, {
      kind: 'find',
      finds: finds.map(({ supplies, ammo }) => ({ supplies: supplies * times, ammo: ammo * times })),
    });
  },
  refuse: (pack, position, [who]) =>
    refuseFor(pack, position, who, (unit) => {
      if (position.chaos.includes(unit.at))
        return message('refuse-forage-in-chaos', { space: codeOf(pack, unit.at) });
      if (findsFor(pack, position, unit).length > 0) return typeJust('forage', unit.id);
      return message('refuse-nothing-to-find', {
        space: codeOf(pack, unit.at),
        places: foragingPlaces(pack),
      });
    }),
};
