import { tally, type PackFault } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { EDITIONS, MOST_HUMANS } from '../../rules/editions.ts';
import type { Estate } from '../estate.ts';
import { KEYS, sortOf } from '../finds.ts';
import type { Components, Scenario, Start } from '../schema.ts';

function* figureFaults(
  { humans }: Components,
  start: Start,
  { grid, fixtures, starts }: Estate,
): Generator<PackFault> {
  const placed = Object.entries(start.humans ?? {});
  const taken = new Set<Cell>(start.humans ? [] : starts.slice(0, MOST_HUMANS));
  const figures = [
    ...placed.map(([id, { at }]) => ({ path: ['humans', id, 'at'], name: at })),
    ...(start.zombies ?? []).map((name, index) => ({ path: ['zombies', index], name })),
  ];
  for (const { path, name } of figures) {
    const cell = grid.parse(name);
    if (cell === undefined || fixtures.blocksCell(cell))
      yield { path, message: `${name} is not a cell that a figure can stand on.` };
    else if (taken.has(cell)) yield { path, message: `Another figure starts at ${name}.` };
    else taken.add(cell);
  }
  for (const [id] of placed)
    if (!Object.hasOwn(humans, id)) yield { path: ['humans', id], message: `The pack has no human "${id}".` };
  if (start.humans && placed.every(([, { lives }]) => lives === 0))
    yield { path: ['humans'], message: 'At least one human must be conscious.' };
}

function* cardFaults({ finds }: Components, start: Start, { grid, sites }: Estate): Generator<PackFault> {
  const hands = Object.entries(start.humans ?? {}).map(([id, { items }]) => ({
    path: ['humans', id, 'items'],
    items,
  }));
  const held = hands.flatMap(({ items }) => items);
  const { needsKeys } = EDITIONS[grid.shape];
  const wanted = tally([...held, ...start.top]);
  const sortsIn = (ids: readonly string[]): string[] =>
    Object.entries(finds).flatMap(([id, { effect }]) =>
      ids.filter((each) => each === id).map(() => sortOf(effect)),
    );
  for (const { path, items } of [...hands, { path: ['top'], items: start.top }]) {
    for (const id of new Set(items)) {
      const copies = id === KEYS ? Number(needsKeys && items !== start.top) : (finds[id]?.copies ?? 0);
      if (id === KEYS && !needsKeys) yield { path, message: 'Only a house on hexes has Keys.' };
      else if ((wanted[id] ?? 0) > copies)
        yield {
          path,
          message: `The scenario takes ${wanted[id] ?? 0} of "${id}", and there are ${copies} to take.`,
        };
    }
  }
  for (const { path, items } of hands) {
    if (sortsIn(items).includes('event'))
      yield { path, message: 'Nobody can hold an event. Put it in "top".' };
    if (sortsIn(items).filter((sort) => sort === 'weapon').length > 1)
      yield { path, message: 'A human keeps one weapon.' };
  }
  if (needsKeys && !held.includes(KEYS) && sites.every(({ id }) => start.searched.includes(id)))
    yield {
      path: ['searched'],
      message: 'The Keys could never be found. Leave a place unsearched, or give a human the keys.',
    };
}

function* placeFaults(start: Start, { sites, openings }: Estate): Generator<PackFault> {
  for (const [key, places] of [
    ['searched', sites],
    ['barricades', openings],
  ] as const) {
    const ids = places.map(({ id }) => id);
    for (const [index, id] of start[key].entries())
      if (!ids.includes(id))
        yield { path: [key, index], message: `This house has no "${id}". It has: ${ids.join(', ')}.` };
  }
}

/** Paths are from the scenario. `estate` is missing if its house is, or could not be read. */
export function scenarioFaults(
  components: Components,
  { players, start }: Scenario,
  estate?: Estate,
): PackFault[] {
  const faults: PackFault[] = [];
  const most = (start?.humans ? Object.keys(start.humans).length : MOST_HUMANS) + 1;
  if (players.min < 2 || players.max > most)
    faults.push({
      path: ['players'],
      message: `It can take from 2 to ${most} players, counting the zombies' and any computers.`,
    });
  if (start?.house !== undefined && !Object.hasOwn(components.houses, start.house))
    faults.push({ path: ['start', 'house'], message: `The pack has no house "${start.house}".` });
  if (!start || !estate) return faults;
  const own = [
    ...figureFaults(components, start, estate),
    ...cardFaults(components, start, estate),
    ...placeFaults(start, estate),
  ];
  return [...faults, ...own.map(({ path, message }) => ({ path: ['start', ...path], message }))];
}
