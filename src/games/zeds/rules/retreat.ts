import { space, type SpaceId } from '../components/map.ts';
import type { Foe, StepOf, Table, Unit } from '../state.ts';
import { eliminate } from './hits.ts';
import { foesAmong, hasAntidote, hasRoom, isZed, roomForZeds, unitOf } from './pieces.ts';
import { next, simply, type Answer, type Play } from './play.ts';

/** Call when a unit has reached or passed through the Town Centre. */
export function deliverComponent(play: Play, unit: Unit): void {
  const { table } = play;
  if (table.component.kind !== 'carried' || table.component.by !== unit.id) return;
  table.component = { kind: 'delivered' };
  play.tell({ kind: 'unit', news: 'delivered', id: unit.id, at: 'centre' });
  if (hasAntidote(table)) play.tell({ kind: 'notice', news: 'antidote' });
}

/** A unit keeps going the same way past its friends, and attacks whatever it runs into. */
export function retreatUnit(play: Play, step: StepOf<'retreat'>): void {
  const { table } = play;
  const unit = unitOf(table, step.unit);
  if (unit?.at !== step.from) return;
  const way = space(step.to).step < space(step.from).step ? 'inward' : 'outward';
  let { from, to } = step;
  while (!hasRoom(table, to)) [from, to] = [to, space(to)[way]];
  if (space(to).ground === 'start') {
    eliminate(play, unit);
    return;
  }
  unit.at = to;
  unit.released = true;
  unit.restoring = false;
  play.tell({ kind: 'unit', news: 'retreated', id: unit.id, at: to });
  if (to === 'centre') deliverComponent(play, unit);
  next(table, { kind: 'clash', at: to, from });
}

function firstRoom(table: Table, foe: Foe): SpaceId {
  let to = space(foe.at).outward;
  while (isZed(foe) && roomForZeds(table, to) === 0) to = space(to).outward;
  return to;
}

/** Foes retreat towards their Start. If only one of a mob fits, the player says which stops first. */
export function repelFoes(table: Table, { ids, from }: StepOf<'repel'>): Answer[] {
  const foes = foesAmong(table, ids).filter(({ at }) => at === from);
  const [first] = foes;
  if (!first || space(from).ground === 'start') return [];
  const fallBack = (play: Play, order: readonly Foe[]): void => {
    const strides = order.map((foe) => {
      foe.at = firstRoom(table, foe);
      return { id: foe.id, from, to: foe.at };
    });
    play.tell({ kind: 'repelled', strides });
    next(table, { kind: 'clashes', spaces: [...new Set(strides.map(({ to }) => to))] });
  };
  if (roomForZeds(table, firstRoom(table, first)) >= foes.length || foes.length === 1) {
    return simply((play) => fallBack(play, foes));
  }
  return foes.map((foe) => ({
    pick: { kind: 'foe', id: foe.id },
    act: (play) => fallBack(play, [foe, ...foes.filter((other) => other !== foe)]),
  }));
}
