import { bestOf, copy, removeOne } from '../../../../engine/index.ts';
import type { FoeId } from '../../pack/counters.ts';
import type { Pack } from '../../pack/index.ts';
import { space, type SpaceId } from '../../pack/map.ts';
import { gunfireHits, rowOf } from '../../pack/tables.ts';
import type { Foe, Position, StepOf } from '../../state.ts';
import { discardHeld, heldFor } from '../cards/held-cards.ts';
import { removeBarricade } from '../control.ts';
import { finish } from '../ending.ts';
import { foesAmong, heroWith, idsOf, isZed, roomForZeds, unitAt, zedsOn } from '../pieces.ts';
import { next, rollDice, simply, type Answer, type Play } from '../play.ts';

/** One step for every Zeds unit on these roads, or for the Fast ones alone. */
export function march(pack: Pack, position: Position, { roads, haste }: Omit<StepOf<'march'>, 'kind'>): void {
  const zeds = roads.flatMap((road) => zedsOn(pack, position, road));
  const ids = idsOf(haste === 'fast' ? zeds.filter(({ traits }) => traits.includes('fast')) : zeds);
  if (ids.length > 0) next(position, { kind: 'advance', ids, strides: [], ...(haste && { haste }) });
}

/** A new unit from the cup, pushed outwards past any full space. */
export function raiseZeds(pack: Pack, play: Play, wanted: SpaceId): void {
  const { position } = play;
  if (position.cup.length === 0) {
    play.referee.tell({ kind: 'notice', news: 'cup-empty' });
    return;
  }
  const id = play.referee.chance.pick('cup', position.cup);
  removeOne(position.cup, id);
  let at = wanted;
  while (roomForZeds(pack, position, at) === 0) at = space(pack, at).outward;
  position.foes.push({ id, at, hits: 0, traits: [] });
  play.referee.tell({ kind: 'foe', news: 'placed', id, at });
  next(position, { kind: 'clash', at, from: null });
}

function isStalled(pack: Pack, play: Play, group: readonly Foe[], to: SpaceId): boolean {
  const { position } = play;
  if (!group.every(isZed)) return false;
  const card = to === 'centre' ? heldFor(pack, position, 'breach') : undefined;
  if (card !== undefined) {
    // Keeping the card would lose the game, so nobody is asked.
    discardHeld(position, card);
    play.referee.tell({ kind: 'rescued', card, at: group[0]?.at });
    return true;
  }
  if (to === 'centre' || heroWith(pack, position, 'decoy')?.at !== to) return false;
  const die = play.referee.chance.roll('decoy', 6, 'all');
  play.referee.tell({ kind: 'decoy', die, held: die >= pack.figures.decoyRoll });
  return die >= pack.figures.decoyRoll;
}

function loot(play: Play, raiders: Foe): void {
  const { position } = play;
  const [supplies, ammo] = [Math.ceil(position.supplies / 2), Math.ceil(position.ammo / 2)];
  removeOne(position.foes, raiders);
  position.supplies -= supplies;
  position.ammo -= ammo;
  play.referee.tell({ kind: 'looted', supplies, ammo });
}

function arrive(pack: Pack, play: Play, { strides, haste }: StepOf<'advance'>): void {
  const { position } = play;
  if (strides.length === 0) return;
  play.referee.tell({ kind: 'advanced', strides: copy(strides), ...(haste && { haste }) });
  for (const { from } of strides) removeBarricade(play, from);
  const inside = position.foes.find(({ at }) => at === 'centre');
  if (!inside) next(position, { kind: 'clashes', spaces: [...new Set(strides.map(({ to }) => to))] });
  else if (!isZed(inside)) loot(play, inside);
  else {
    for (const { from, to } of strides) if (to === 'centre') position.breach = space(pack, from).road;
    finish(play, 'lost');
  }
}

/** Moves the front group and leaves the rest for later. Fights wait until every unit has moved. */
export function advance(pack: Pack, position: Position, step: StepOf<'advance'>): Answer[] {
  const { ids, strides } = step;
  const waiting = foesAmong(position, ids);
  const front = bestOf(waiting, ({ at }) => -space(pack, at).step);
  if (!front) return simply((play) => arrive(pack, play, step));
  const from = front.at;
  const to = space(pack, from).inward;
  const group = waiting.filter(({ at }) => at === from);
  const room = isZed(front) ? roomForZeds(pack, position, to) : 1;
  const without = (foes: readonly Foe[]): FoeId[] => idsOf(waiting.filter((foe) => !foes.includes(foe)));

  const send = (play: Play, going: readonly Foe[]): void => {
    const underWay = strides.some((stride) => stride.from === from);
    if (room === 0 || (!underWay && isStalled(pack, play, going, to))) {
      next(position, { ...step, ids: without(group) });
      return;
    }
    for (const foe of going) foe.at = to;
    const made = going.map(({ id }) => ({ id, from, to }));
    next(position, {
      ...step,
      ids: to === 'centre' ? [] : without(going),
      strides: [...strides, ...made],
    });
  };
  if (room === 0 || group.length <= room) return simply((play) => send(play, group));
  return group.map((foe) => ({ pick: { kind: 'foe', id: foe.id }, act: (play) => send(play, [foe]) }));
}

/** The Stench reaches the next space towards town, but not the Town Centre. */
export function stench(pack: Pack, play: Play, { id }: StepOf<'stench'>): void {
  const { position } = play;
  const [foe] = foesAmong(position, [id]);
  const at = foe ? space(pack, foe.at).inward : 'centre';
  const unit = at === 'centre' ? undefined : unitAt(position, at);
  if (!unit) return;
  const dice = rollDice(play, 'stench', 2);
  const hits = gunfireHits(pack, pack.figures.stenchStrength, rowOf(dice));
  play.referee.tell({ kind: 'stench', unit: unit.id, at, dice, hits });
  if (hits > 1) next(position, { kind: 'retreat', unit: unit.id, from: at, to: space(pack, at).inward });
  next(position, { kind: 'wound', unit: unit.id, hits });
}
