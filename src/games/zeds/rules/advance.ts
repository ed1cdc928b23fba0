import { bestOf, copy, removeOne } from '../../../engine/index.ts';
import { STENCH_COLUMN, type FoeId } from '../components/counters.ts';
import { DECOY_ROLL } from '../components/heroes.ts';
import { space, type SpaceId } from '../components/map.ts';
import { gunfireHits, rowOf } from '../components/tables.ts';
import type { Foe, StepOf, Table } from '../state.ts';
import { removeBarricade } from './control.ts';
import { finish } from './ending.ts';
import { discardHeld, heldFor } from './held-cards.ts';
import { foesAmong, heroWith, idsOf, isZed, roomForZeds, unitAt, zedsOn } from './pieces.ts';
import { next, rollDice, simply, type Answer, type Play } from './play.ts';

/** One step for every Zeds unit on these roads, or for the Fast ones alone. */
export function march(table: Table, { roads, haste }: Omit<StepOf<'march'>, 'kind'>): void {
  const zeds = roads.flatMap((road) => zedsOn(table, road));
  const ids = idsOf(haste === 'fast' ? zeds.filter(({ traits }) => traits.includes('fast')) : zeds);
  if (ids.length > 0) next(table, { kind: 'advance', ids, strides: [], ...(haste && { haste }) });
}

/** The most steps that a unit takes in one Zeds Phase, unless the card has a rule of its own. */
export function longestMarch({ traits }: Foe): number {
  return traits.includes('fast') ? 3 : 2;
}

/** A new unit from the cup, pushed outwards past any full space. */
export function raiseZeds(play: Play, wanted: SpaceId): void {
  const { table } = play;
  if (table.cup.length === 0) {
    play.tell({ kind: 'notice', news: 'cup-empty' });
    return;
  }
  const id = play.chance.pick('cup', table.cup);
  removeOne(table.cup, id);
  let at = wanted;
  while (roomForZeds(table, at) === 0) at = space(at).outward;
  table.foes.push({ id, at, hits: 0, traits: [] });
  play.tell({ kind: 'foe', news: 'placed', id, at });
  next(table, { kind: 'clash', at, from: null });
}

function isStalled(play: Play, group: readonly Foe[], to: SpaceId): boolean {
  const { table } = play;
  if (!group.every(isZed)) return false;
  const card = to === 'centre' ? heldFor(table, 'breach') : undefined;
  if (card !== undefined) {
    // Keeping the card would lose the game, so nobody is asked.
    discardHeld(table, card);
    play.tell({ kind: 'rescued', card, at: group[0]?.at });
    return true;
  }
  if (to === 'centre' || heroWith(table, 'decoy')?.at !== to) return false;
  const die = play.chance.roll('decoy', 6, 'all');
  play.tell({ kind: 'decoy', die, held: die >= DECOY_ROLL });
  return die >= DECOY_ROLL;
}

function loot(play: Play, raiders: Foe): void {
  const { table } = play;
  const [supplies, ammo] = [Math.ceil(table.supplies / 2), Math.ceil(table.ammo / 2)];
  removeOne(table.foes, raiders);
  table.supplies -= supplies;
  table.ammo -= ammo;
  play.tell({ kind: 'looted', supplies, ammo });
}

function arrive(play: Play, { strides, haste }: StepOf<'advance'>): void {
  const { table } = play;
  if (strides.length === 0) return;
  play.tell({ kind: 'advanced', strides: copy(strides), ...(haste && { haste }) });
  for (const { from } of strides) removeBarricade(play, from);
  const inside = table.foes.find(({ at }) => at === 'centre');
  if (!inside) next(table, { kind: 'clashes', spaces: [...new Set(strides.map(({ to }) => to))] });
  else if (isZed(inside)) finish(play, 'lost');
  else loot(play, inside);
}

/** Moves the front group and leaves the rest for later. Fights wait until every unit has moved. */
export function advance(table: Table, step: StepOf<'advance'>): Answer[] {
  const { ids, strides } = step;
  const waiting = foesAmong(table, ids);
  const front = bestOf(waiting, ({ at }) => -space(at).step);
  if (!front) return simply((play) => arrive(play, step));
  const from = front.at;
  const to = space(from).inward;
  const group = waiting.filter(({ at }) => at === from);
  const room = isZed(front) ? roomForZeds(table, to) : 1;
  const without = (foes: readonly Foe[]): FoeId[] => idsOf(waiting.filter((foe) => !foes.includes(foe)));

  const send = (play: Play, going: readonly Foe[]): void => {
    const underWay = strides.some((stride) => stride.from === from);
    if (room === 0 || (!underWay && isStalled(play, going, to))) {
      next(table, { ...step, ids: without(group) });
      return;
    }
    for (const foe of going) foe.at = to;
    const made = going.map(({ id }) => ({ id, from, to }));
    next(table, {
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
  const { table } = play;
  const [foe] = foesAmong(table, [id]);
  const at = foe ? space(foe.at).inward : 'centre';
  const unit = at === 'centre' ? undefined : unitAt(table, at);
  if (!unit) return;
  const dice = rollDice(play, 'stench', 2);
  const hits = gunfireHits(STENCH_COLUMN, rowOf(dice));
  play.tell({ kind: 'stench', unit: unit.id, at, dice, hits });
  if (hits > 1) next(table, { kind: 'retreat', unit: unit.id, from: at, to: space(at).inward });
  next(table, { kind: 'wound', unit: unit.id, hits });
}
