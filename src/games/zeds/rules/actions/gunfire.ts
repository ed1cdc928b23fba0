import { sumOf } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { between, distance, space, type SpaceId } from '../../pack/map.ts';
import { gunfireHits, rowOf } from '../../pack/tables.ts';
import type { Foe, Position, Unit } from '../../state.ts';
import { codeOf, nameOf, shortOf } from '../../wording/names.ts';
import { shotDetail } from '../../wording/odds.ts';
import { exampleSpace } from '../../wording/setting.ts';
import { gunfireOdds } from '../fighting/odds.ts';
import { can, foesAt, hasFoes, hasSuperWeapon, idsOf, isZed, stepsLeft, type Piece } from '../pieces.ts';
import { next, rollDice } from '../play.ts';
import {
  announce,
  readyUnits,
  refuseFor,
  spaceNamed,
  spendAction,
  typeJust,
  withFreeNote,
  type Action,
} from './action.ts';

export interface Shot {
  readonly unit: Unit;
  readonly at: SpaceId;
}

export function rangeOf(pack: Pack, unit: Piece): number {
  if (can(pack, unit, 'stealth')) return 0;
  return can(pack, unit, 'long-range') || can(pack, unit, 'sniper') ? 2 : 1;
}

export function ammoCost(pack: Pack, position: Position, unit: Unit): number {
  return can(pack, unit, 'hand-loads') && !position.used.includes('hand-loads') ? 0 : 1;
}

/** Whether a shot at these foes can drive any of them back. */
export function routs(position: Position, foes: readonly Foe[]): boolean {
  return hasSuperWeapon(position) && foes.every(isZed);
}

export const fire: Action<Shot> = {
  name: 'fire',
  parameters: ['unit', 'target'],
  options(pack, position) {
    if (position.conditions.includes('no-gunfire')) return [];
    const shots: Shot[] = [];
    const targets = new Set(position.foes.map(({ at }) => space(pack, at)));
    for (const unit of readyUnits(pack, position)) {
      if (position.ammo < ammoCost(pack, position, unit)) continue;
      const [from, range] = [space(pack, unit.at), rangeOf(pack, unit)];
      for (const target of targets) {
        if (target.ground !== 'start' && between(from, target) <= range) shots.push({ unit, at: target.id });
      }
    }
    return shots;
  },
  argsOf: ({ unit, at }) => [unit.id, at],
  offer(pack, position, { unit, at }) {
    const foes = foesAt(position, at);
    return {
      label: t('offer-fire', { unit: shortOf(pack, unit.id), space: codeOf(pack, at) }),
      detail: withFreeNote(
        pack,
        position,
        unit,
        shotDetail(
          pack,
          gunfireOdds(pack, position, unit, at, foes),
          sumOf(foes, (piece) => stepsLeft(pack, piece)),
        ),
      ),
    };
  },
  carryOut(pack, play, { unit, at }) {
    const { position } = play;
    const foes = foesAt(position, at);
    const odds = gunfireOdds(pack, position, unit, at, foes);
    spendAction(pack, position, unit);
    if (ammoCost(pack, position, unit) === 0) position.used.push('hand-loads');
    else position.ammo -= 1;
    const dice = rollDice(play, 'gunfire', 2);
    const hits = gunfireHits(pack, odds.column, rowOf(dice));
    announce(play, { kind: 'fired', unit: unit.id, at, odds, dice, hits });
    next(position, { kind: 'hits', ids: idsOf(foes), hits, superWeapon: routs(position, foes) });
  },
  refuse: (pack, position, [who, where]) =>
    refuseFor(pack, position, who, (unit) => {
      const at = spaceNamed(pack, where);
      if (rangeOf(pack, unit) === 0)
        return message('refuse-stealth-fires', { unit: nameOf(pack, unit.id, '.opening') });
      if (position.conditions.includes('no-gunfire')) return message('refuse-no-gunfire');
      if (position.ammo < ammoCost(pack, position, unit)) return message('refuse-no-ammo');
      if (space(pack, unit.at).ground === 'indoors') return message('refuse-fire-indoors');
      if (!at) return message('refuse-no-target', { example: `fire ${unit.id} ${exampleSpace(pack, 2)}` });
      if (!hasFoes(position, at)) return message('refuse-nothing-to-fire-at', { space: codeOf(pack, at) });
      if (space(pack, at).ground === 'start') return message('refuse-fire-at-start');
      if (distance(pack, unit.at, at) <= rangeOf(pack, unit)) return typeJust('fire', unit.id, at);
      return message('refuse-out-of-range', {
        space: codeOf(pack, at),
        steps: distance(pack, unit.at, at),
        unit: nameOf(pack, unit.id),
        range: rangeOf(pack, unit),
      });
    }),
};
