import type { Pack } from '../../pack/index.ts';
import { space, type SpaceId } from '../../pack/map.ts';
import type { Foe, Position, StepOf, Unit } from '../../state.ts';
import { foesAmong, hasAntidote, hasRoom, isZed, roomForZeds, unitOf } from '../pieces.ts';
import { next, simply, type Answer, type Play } from '../play.ts';
import { eliminate } from './hits.ts';

/** Call when a unit has reached or passed through the Town Centre. */
export function deliverComponent(play: Play, unit: Unit): void {
  const { position } = play;
  if (position.component.kind !== 'carried' || position.component.by !== unit.id) return;
  position.component = { kind: 'delivered' };
  play.referee.tell({ kind: 'unit', news: 'delivered', id: unit.id, at: 'centre' });
  if (hasAntidote(position)) play.referee.tell({ kind: 'notice', news: 'antidote' });
}

/** A unit keeps going the same way past its friends, and attacks whatever it runs into. */
export function retreatUnit(pack: Pack, play: Play, step: StepOf<'retreat'>): void {
  const { position } = play;
  const unit = unitOf(position, step.unit);
  if (unit?.at !== step.from) return;
  const way = space(pack, step.to).step < space(pack, step.from).step ? 'inward' : 'outward';
  let { from, to } = step;
  while (!hasRoom(pack, position, to)) [from, to] = [to, space(pack, to)[way]];
  if (space(pack, to).ground === 'start') {
    eliminate(pack, play, unit);
    return;
  }
  unit.at = to;
  unit.released = true;
  unit.restoring = false;
  play.referee.tell({ kind: 'unit', news: 'retreated', id: unit.id, at: to });
  if (to === 'centre') deliverComponent(play, unit);
  next(position, { kind: 'clash', at: to, from });
}

function firstRoom(pack: Pack, position: Position, foe: Foe): SpaceId {
  let to = space(pack, foe.at).outward;
  while (isZed(foe) && roomForZeds(pack, position, to) === 0) to = space(pack, to).outward;
  return to;
}

/** Foes retreat towards their Start. If only one of a mob fits, the player says which stops first. */
export function repelFoes(pack: Pack, position: Position, { ids, from }: StepOf<'repel'>): Answer[] {
  const foes = foesAmong(position, ids).filter(({ at }) => at === from);
  const [first] = foes;
  if (!first || space(pack, from).ground === 'start') return [];
  const fallBack = (play: Play, order: readonly Foe[]): void => {
    const strides = order.map((foe) => {
      foe.at = firstRoom(pack, position, foe);
      return { id: foe.id, from, to: foe.at };
    });
    play.referee.tell({ kind: 'repelled', strides });
    next(position, { kind: 'clashes', spaces: [...new Set(strides.map(({ to }) => to))] });
  };
  if (roomForZeds(pack, position, firstRoom(pack, position, first)) >= foes.length || foes.length === 1) {
    return simply((play) => fallBack(play, foes));
  }
  return foes.map((foe) => ({
    pick: { kind: 'foe', id: foe.id },
    act: (play) => fallBack(play, [foe, ...foes.filter((other) => other !== foe)]),
  }));
}
