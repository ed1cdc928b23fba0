import { z } from 'zod';
import { pileSchema, type Game } from '../../engine/index.ts';
import { MapError } from '../../grid/index.ts';
import type { Event } from './events.ts';
import { isWhole } from './maps/built-house.ts';
import type { Pack } from './pack/index.ts';
import { humanCalled } from './rules/figures.ts';
import { isEventCard } from './rules/finds.ts';
import { estateOf, settingOf } from './rules/setting.ts';
import { positionSchema, stateSchema, type Goal, type Position, type State } from './state.ts';
import { upgradeEvent, upgradeState, upgradeView } from './upgrades.ts';
import type { View } from './view.ts';

type Path = (string | number)[];

function hasWholeHouse(pack: Pack, position: Position): boolean {
  try {
    return isWhole(estateOf(pack, position), settingOf(pack, position).house.estate);
  } catch (error) {
    if (error instanceof MapError) return false;
    throw error;
  }
}

/** Where a position names something that its pack or its map does not have. */
function strays(pack: Pack, position: Position): Path[] {
  if (pack.settings.get(position.variant ?? position.edition)?.house.grid !== position.edition)
    return [['variant']];
  if (position.map !== undefined && !hasWholeHouse(pack, position)) return [['map']];
  const { grid, sites, places, openings } = estateOf(pack, position);
  const found: Path[] = [];
  const check = <T>(values: readonly T[], holds: (value: T) => boolean, ...path: Path): void => {
    values.forEach((value, index) => {
      if (!holds(value)) found.push([...path, index]);
    });
  };
  const isItem = (id: string): boolean => pack.finds.has(id) && !isEventCard(pack, id);
  const isHuman = (id: string | null): boolean => id === null || humanCalled(position, id) !== undefined;
  const isGoal = (goal: Goal): boolean => {
    if (goal.kind === 'cell') return grid.isCell(goal.cell);
    if (goal.kind === 'place') return places.some(({ id }) => id === goal.id);
    return goal.kind !== 'human' || isHuman(goal.id);
  };

  check(
    position.humans,
    ({ id, at, carrying }) => Object.hasOwn(pack.humans, id) && grid.isCell(at) && isHuman(carrying),
    'humans',
  );
  position.humans.forEach(({ items, searched }, index) => {
    check(items, isItem, 'humans', index, 'items');
    check(searched, (site) => sites.some(({ id }) => id === site), 'humans', index, 'searched');
  });
  check(position.zombies, ({ at, goal }) => grid.isCell(at) && isGoal(goal), 'zombies');
  check(position.barricades, (barred) => openings.some(({ edge }) => edge === barred), 'barricades');
  check(position.lying, ({ item, at }) => isItem(item) && grid.isCell(at), 'lying');
  check(position.misfires, isItem, 'misfires');
  check(position.pending, (id) => pack.finds.has(id) && isEventCard(pack, id), 'pending');
  check(position.discards, (id) => pack.finds.has(id), 'discards');
  return found;
}

export function saves(pack: Pack): Game<State, View, Event>['saves'] {
  const schema = stateSchema.extend({
    position: positionSchema.superRefine((position, context) => {
      for (const path of strays(pack, position))
        context.addIssue({ code: 'custom', path, message: 'The pack has no such thing' });
    }),
    deck: pileSchema(z.enum([...pack.finds.keys()])),
  });
  return { version: 2, schema, upgradeState, upgradeEvent, upgradeView };
}
