import { counted, sumOf } from '../../../../engine/index.ts';
import { between, distance, space, type SpaceId } from '../../components/map.ts';
import { gunfireHits, rowOf } from '../../components/tables.ts';
import type { Position, Unit } from '../../state.ts';
import { codeOf, nameOf, shortOf } from '../../wording/names.ts';
import { shotDetail } from '../../wording/odds.ts';
import {
  announce,
  freeNote,
  readyUnits,
  refuseFor,
  spaceNamed,
  spendAction,
  UNIT,
  type Action,
} from './action.ts';
import { gunfireOdds } from '../fighting/odds.ts';
import { can, foesAt, hasFoes, hasSuperWeapon, idsOf, isZed, stepsLeft } from '../pieces.ts';
import { next, rollDice } from '../play.ts';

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

export const fire: Action<Shot> = {
  name: 'fire',
  title: 'Fire',
  summary: 'Fire into the next space for 1 Ammo, at no risk',
  parameters: [UNIT, { name: 'at', summary: 'A space with Zeds or Raiders, such as f3' }],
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
      label: `${shortOf(unit.id)}: fire at ${codeOf(at)}`,
      detail:
        freeNote(position, unit) + shotDetail(gunfireOdds(position, unit, at, foes), sumOf(foes, stepsLeft)),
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
    if (hits > 1 && hasSuperWeapon(position) && foes.every(isZed)) {
      next(position, { kind: 'repel', ids: idsOf(foes), from: at });
    }
    next(position, { kind: 'hits', ids: idsOf(foes), hits });
  },
  refuse: (position, [who, where]) =>
    refuseFor(position, who, (unit, name) => {
      const at = spaceNamed(where);
      if (rangeOf(unit) === 0) return `${name} is a dog, and cannot fire. Send him to forage.`;
      if (position.conditions.includes('no-gunfire'))
        return 'This turn’s Event stops all gunfire. You can still attack.';
      if (position.ammo < ammoCost(position, unit))
        return 'You have no Ammo. Forage for more, or attack hand to hand.';
      if (space(unit.at).ground === 'indoors')
        return 'Nobody can fire from the Hospital or Laboratory. Move out first.';
      if (!at) return `Name a space after the unit, as in \`fire ${unit.id} f2\`.`;
      if (!hasFoes(position, at))
        return `There is nothing to fire at ${codeOf(at)}. Name a space with Zeds in it.`;
      if (space(at).ground === 'start')
        return 'Zeds on a Start space cannot be fired at. Wait for them to come out.';
      if (distance(unit.at, at) <= rangeOf(unit)) return `Type just \`fire ${unit.id} ${at}\`.`;
      return `${codeOf(at)} is ${distance(unit.at, at)} spaces away, and ${nameOf(unit.id)} can fire ${counted(rangeOf(unit), 'space')}. Move closer.`;
    }),
};
