import type { StepOf, Table, Unit } from '../state.ts';
import { isHero } from './pieces.ts';
import { next, type Answer, type Play } from './play.ts';

export function patients(table: Table): Unit[] {
  return table.units.filter(({ at, hits }) => at === 'hospital' && hits > 0);
}

export function walkingWounded(table: Table): Unit[] {
  return table.units.filter(({ at, hits }) => at !== 'hospital' && hits > 0);
}

/** A Hero leaves the Hospital at full strength, and Civilians reduced. */
export function hitsOnDischarge(unit: Unit): number {
  return isHero(unit) ? 0 : 2;
}

/** Nobody is asked when all can go. */
export function discharge(table: Table, { count }: StepOf<'discharge'>): Answer[] {
  const waiting = patients(table);
  return (waiting.length <= count ? waiting.slice(0, 1) : waiting).map((unit) => ({
    pick: { kind: 'unit', id: unit.id },
    act(play) {
      unit.at = 'centre';
      unit.hits = hitsOnDischarge(unit);
      play.tell({ kind: 'unit', news: 'discharged', id: unit.id, at: unit.at });
      if (count > 1) next(table, { kind: 'discharge', count: count - 1 });
    },
  }));
}

function patchUp(play: Play, unit: Unit): void {
  unit.hits -= 1;
  play.tell({ kind: 'unit', news: 'patched', id: unit.id, at: unit.at });
}

export function patch(table: Table, { count }: StepOf<'patch'>): Answer[] {
  const wounded = walkingWounded(table);
  const enoughForAll = wounded.reduce((hits, unit) => hits + unit.hits, 0) <= count;
  return (enoughForAll ? wounded.slice(0, 1) : wounded).map((unit) => ({
    pick: { kind: 'unit', id: unit.id },
    act(play) {
      patchUp(play, unit);
      if (count > 1) next(table, { kind: 'patch', count: count - 1 });
    },
  }));
}
