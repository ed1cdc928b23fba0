import { bestOf, copy, removeOne } from '../../../../engine/index.ts';
import { STENCH_COLUMN, type FoeId } from '../../components/counters.ts';
import { DECOY_ROLL } from '../../components/heroes.ts';
import { space, type SpaceId } from '../../components/map.ts';
import { gunfireHits, rowOf } from '../../components/tables.ts';
import type { Foe, Position, StepOf } from '../../state.ts';
import { discardHeld, heldFor } from '../cards/held-cards.ts';
import { removeBarricade } from '../control.ts';
import { finish } from '../ending.ts';
import { foesAmong, heroWith, idsOf, isZed, roomForZeds, unitAt, zedsOn } from '../pieces.ts';
import { next, rollDice, simply, type Answer, type Play } from '../play.ts';

/** One step for every Zeds unit on these roads, or for the Fast ones alone. */
export function march(position: Position, { roads, haste }: Omit<StepOf<'march'>, 'kind'>): void {
  const zeds = roads.flatMap((road) => zedsOn(position, road));
  const ids = idsOf(haste === 'fast' ? zeds.filter(({ traits }) => traits.includes('fast')) : zeds);
  if (ids.length > 0) next(position, { kind: 'advance', ids, strides: [], ...(haste && { haste }) });
}

/** The most steps that a unit takes in one Zeds Phase, unless the card has a rule of its own. */
export function longestMarch({ traits }: Foe): number {
  return traits.includes('fast') ? 3 : 2;
}

/** A new unit from the cup, pushed outwards past any full space. */
export function raiseZeds(play: Play, wanted: SpaceId): void {
  const { position } = play;
  if (position.cup.length === 0) {
    play.referee.tell({ kind: 'notice', news: 'cup-empty' });
    return;
  }
  const id = play.referee.chance.pick('cup', position.cup);
  removeOne(position.cup, id);
  let at = wanted;
  while (roomForZeds(position, at) === 0) at = space(at).outward;
  position.foes.push({ id, at, hits: 0, traits: [] });
  play.referee.tell({ kind: 'foe', news: 'placed', id, at });
  next(position, { kind: 'clash', at, from: null });
}

function isStalled(play: Play, group: readonly Foe[], to: SpaceId): boolean {
  const { position } = play;
  if (!group.every(isZed)) return false;
  const card = to === 'centre' ? heldFor(position, 'breach') : undefined;
  if (card !== undefined) {
    // Keeping the card would lose the game, so nobody is asked.
    discardHeld(position, card);
    play.referee.tell({ kind: 'rescued', card, at: group[0]?.at });
    return true;
  }
  if (to === 'centre' || heroWith(position, 'decoy')?.at !== to) return false;
  const die = play.referee.chance.roll('decoy', 6, 'all');
  play.referee.tell({ kind: 'decoy', die, held: die >= DECOY_ROLL });
  return die >= DECOY_ROLL;
}

function loot(play: Play, raiders: Foe): void {
  const { position } = play;
  const [supplies, ammo] = [Math.ceil(position.supplies / 2), Math.ceil(position.ammo / 2)];
  removeOne(position.foes, raiders);
  position.supplies -= supplies;
  position.ammo -= ammo;
  play.referee.tell({ kind: 'looted', supplies, ammo });
}

function arrive(play: Play, { strides, haste }: StepOf<'advance'>): void {
  const { position } = play;
  if (strides.length === 0) return;
  play.referee.tell({ kind: 'advanced', strides: copy(strides), ...(haste && { haste }) });
  for (const { from } of strides) removeBarricade(play, from);
  const inside = position.foes.find(({ at }) => at === 'centre');
  if (!inside) next(position, { kind: 'clashes', spaces: [...new Set(strides.map(({ to }) => to))] });
  else if (!isZed(inside)) loot(play, inside);
  else {
    for (const { from, to } of strides) if (to === 'centre') position.breach = space(from).road;
    finish(play, 'lost');
  }
}

/** Moves the front group and leaves the rest for later. Fights wait until every unit has moved. */
export function advance(position: Position, step: StepOf<'advance'>): Answer[] {
  const { ids, strides } = step;
  const waiting = foesAmong(position, ids);
  const front = bestOf(waiting, ({ at }) => -space(at).step);
  if (!front) return simply((play) => arrive(play, step));
  const from = front.at;
  const to = space(from).inward;
  const group = waiting.filter(({ at }) => at === from);
  const room = isZed(front) ? roomForZeds(position, to) : 1;
  const without = (foes: readonly Foe[]): FoeId[] => idsOf(waiting.filter((foe) => !foes.includes(foe)));

  const send = (play: Play, going: readonly Foe[]): void => {
    const underWay = strides.some((stride) => stride.from === from);
    if (room === 0 || (!underWay && isStalled(play, going, to))) {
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
export function stench(play: Play, { id }: StepOf<'stench'>): void {
  const { position } = play;
  const [foe] = foesAmong(position, [id]);
  const at = foe ? space(foe.at).inward : 'centre';
  const unit = at === 'centre' ? undefined : unitAt(position, at);
  if (!unit) return;
  const dice = rollDice(play, 'stench', 2);
  const hits = gunfireHits(STENCH_COLUMN, rowOf(dice));
  play.referee.tell({ kind: 'stench', unit: unit.id, at, dice, hits });
  if (hits > 1) next(position, { kind: 'retreat', unit: unit.id, from: at, to: space(at).inward });
  next(position, { kind: 'wound', unit: unit.id, hits });
}
