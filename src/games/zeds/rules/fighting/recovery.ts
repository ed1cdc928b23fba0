import type { Pack } from '../../pack/index.ts';
import type { Position, StepOf, Unit } from '../../state.ts';
import { isHero } from '../pieces.ts';
import { next, type Answer, type Play } from '../play.ts';

export function patients(position: Position): Unit[] {
  return position.units.filter(({ at, hits }) => at === 'hospital' && hits > 0);
}

export function walkingWounded(position: Position): Unit[] {
  return position.units.filter(({ at, hits }) => at !== 'hospital' && hits > 0);
}

/** A Hero leaves the Hospital at full strength, and Civilians reduced. */
export function hitsOnDischarge(pack: Pack, unit: Unit): number {
  return isHero(pack, unit) ? 0 : 2;
}

/** Nobody is asked when all can go. */
export function discharge(pack: Pack, position: Position, { count }: StepOf<'discharge'>): Answer[] {
  const waiting = patients(position);
  return (waiting.length <= count ? waiting.slice(0, 1) : waiting).map((unit) => ({
    pick: { kind: 'unit', id: unit.id },
    act(play) {
      unit.at = 'centre';
      unit.hits = hitsOnDischarge(pack, unit);
      play.referee.tell({ kind: 'unit', news: 'discharged', id: unit.id, at: unit.at });
      if (count > 1) next(position, { kind: 'discharge', count: count - 1 });
    },
  }));
}

function patchUp(play: Play, unit: Unit): void {
  unit.hits -= 1;
  play.referee.tell({ kind: 'unit', news: 'patched', id: unit.id, at: unit.at });
}

export function patch(position: Position, { count }: StepOf<'patch'>): Answer[] {
  const wounded = walkingWounded(position);
  const enoughForAll = wounded.reduce((hits, unit) => hits + unit.hits, 0) <= count;
  return (enoughForAll ? wounded.slice(0, 1) : wounded).map((unit) => ({
    pick: { kind: 'unit', id: unit.id },
    act(play) {
      patchUp(play, unit);
      if (count > 1) next(position, { kind: 'patch', count: count - 1 });
    },
  }));
}
