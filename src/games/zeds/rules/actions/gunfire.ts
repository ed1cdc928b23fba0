import { sumOf } from '../../../../engine/index.ts';
import { between, distance, space, type SpaceId } from '../../components/map.ts';
import { gunfireHits, rowOf } from '../../components/tables.ts';
import { message, t } from '../../locales/index.ts';
import type { Foe, Position, Unit } from '../../state.ts';
import { codeOf, nameOf, shortOf } from '../../wording/names.ts';
import { shotDetail } from '../../wording/odds.ts';
import { gunfireOdds } from '../fighting/odds.ts';
import { can, foesAt, hasFoes, hasSuperWeapon, idsOf, isZed, stepsLeft } from '../pieces.ts';
import { next, rollDice } from '../play.ts';
import {
  announce,
  readyUnits,
  refuseFor,
  spaceNamed,
  spendAction,
  typeJust,
  UNIT,
  withFreeNote,
  type Action,
} from './action.ts';

export interface Shot {
  readonly unit: Unit;
  readonly at: SpaceId;
}

export function rangeOf(unit: Unit): number {
  if (can(unit, 'stealth')) return 0;
  return can(unit, 'long-range') || can(unit, 'sniper') ? 2 : 1;
}

export function ammoCost(position: Position, unit: Unit): number {
  return can(unit, 'hand-loads') && !position.used.includes('hand-loads') ? 0 : 1;
}

/** Whether a shot at these foes can drive any of them back. */
export function routs(position: Position, foes: readonly Foe[]): boolean {
  return hasSuperWeapon(position) && foes.every(isZed);
}

export const fire: Action<Shot> = {
  name: 'fire',
  parameters: [UNIT, { name: 'at', summary: message('parameter-target') }],
  options(position) {
    if (position.conditions.includes('no-gunfire')) return [];
    const shots: Shot[] = [];
    const targets = new Set(position.foes.map(({ at }) => space(at)));
    for (const unit of readyUnits(position)) {
      if (position.ammo < ammoCost(position, unit)) continue;
      const [from, range] = [space(unit.at), rangeOf(unit)];
      for (const target of targets) {
        if (target.ground !== 'start' && between(from, target) <= range) shots.push({ unit, at: target.id });
      }
    }
    return shots;
  },
  argsOf: ({ unit, at }) => [unit.id, at],
  offer(position, { unit, at }) {
    const foes = foesAt(position, at);
    return {
      label: t('offer-fire', { unit: shortOf(unit.id), space: codeOf(at) }),
      detail: withFreeNote(
        position,
        unit,
        shotDetail(gunfireOdds(position, unit, at, foes), sumOf(foes, stepsLeft)),
      ),
    };
  },
  carryOut(play, { unit, at }) {
    const { position } = play;
    const foes = foesAt(position, at);
    const odds = gunfireOdds(position, unit, at, foes);
    spendAction(position, unit);
    if (ammoCost(position, unit) === 0) position.used.push('hand-loads');
    else position.ammo -= 1;
    const dice = rollDice(play, 'gunfire', 2);
    const hits = gunfireHits(odds.column, rowOf(dice));
    announce(play, { kind: 'fired', unit: unit.id, at, odds, dice, hits });
    next(position, { kind: 'hits', ids: idsOf(foes), hits, superWeapon: routs(position, foes) });
  },
  refuse: (position, [who, where]) =>
    refuseFor(position, who, (unit) => {
      const at = spaceNamed(where);
      if (rangeOf(unit) === 0) return message('refuse-dog-fires', { unit: nameOf(unit.id, '.opening') });
      if (position.conditions.includes('no-gunfire')) return message('refuse-no-gunfire');
      if (position.ammo < ammoCost(position, unit)) return message('refuse-no-ammo');
      if (space(unit.at).ground === 'indoors') return message('refuse-fire-indoors');
      if (!at) return message('refuse-no-target', { example: `fire ${unit.id} f2` });
      if (!hasFoes(position, at)) return message('refuse-nothing-to-fire-at', { space: codeOf(at) });
      if (space(at).ground === 'start') return message('refuse-fire-at-start');
      if (distance(unit.at, at) <= rangeOf(unit)) return typeJust('fire', unit.id, at);
      return message('refuse-out-of-range', {
        space: codeOf(at),
        steps: distance(unit.at, at),
        unit: nameOf(unit.id),
        range: rangeOf(unit),
      });
    }),
};
