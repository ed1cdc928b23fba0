import { counted } from '../../../../engine/index.ts';
import { shortestRoute, type Cell } from '../../../../grid/index.ts';
import type { Position } from '../../state.ts';
import { action, costText, inTheCar } from './action.ts';
import { destinationsOf } from './destinations.ts';
import { editionOf, estateOf, humanCalled, nameOf } from '../figures.ts';
import { pickUpKeys } from './passing.ts';
import { footing, occupiedCells } from '../space.ts';
import { strideOf, walkOf } from './walking.ts';

/** "at the larder", "in the hall", "outside". */
export function whereabouts(position: Position, cell: Cell): string {
  const { places, roomOf } = estateOf(position);
  const place = places.find(({ posts }) => posts.includes(cell));
  const room = roomOf(cell);
  if (place) return `at the ${place.name}`;
  return room ? `in the ${room}` : 'outside';
}

export const move = action<{ to: Cell; name: string; cost: number }>({
  name: 'move',
  title: 'Move',
  summary: 'Walk a human to a cell, by the shortest way',
  parameters: [{ name: 'to', summary: 'A cell, such as H12' }],
  targets(position, human) {
    const { grid } = estateOf(position);
    const { cells, cost } = walkOf(position, human);
    return cells.map((to) => ({ to, name: grid.name(to), cost: cost(to) }));
  },
  argsOf: ({ name }) => [name.toLowerCase()],
  offer(view, human, { to, name, cost }) {
    const { danger, suggested } = destinationsOf(view, human);
    const index = suggested.findIndex(({ cell }) => cell === to);
    const { why, optional } = suggested[index] ?? {};
    const safety = danger(human.at) > 0 ? '. Safe there' : '';
    const risk = danger(to) === 0 ? safety : `. Risks ${counted(danger(to), 'attack')}`;
    const gain = view.findsLeft > 0 ? 'but each human gets a find' : 'and no finds are left';
    // A label that names a place need not be followed by another.
    const where = why ? '' : `, ${whereabouts(view, to)}`;
    return {
      label: `${nameOf(human)} ${why ?? `to ${name}`}`,
      detail: `${costText(cost)}${where}${risk}${optional ? `. Searched already, ${gain}` : ''}`,
      group: `Move ${nameOf(human)}`,
      ...(why && { rank: 30 + index }),
    };
  },
  apply({ position }, human, { to, cost }, referee) {
    const route = [human.at, ...(walkOf(position, human).route(to) ?? [])];
    human.actions -= cost;
    human.at = to;
    const carried = humanCalled(position, human.carrying);
    if (carried) carried.at = to;
    referee.tell({ kind: 'moved', human: human.id, route: route.map(estateOf(position).grid.name) });
    pickUpKeys(position, human, route, referee);
  },
  refuse(view, human, args) {
    const { estate, cell } = editionOf(view);
    const { grid, fixtures, map } = estate;
    const to = grid.parse(args.join(''));
    const seated = inTheCar(human);
    if (seated) return seated;
    if (to === undefined)
      return `Name a ${cell.one} by its letter and number, from A1 to ${grid.name(grid.cells.at(-1) ?? human.at)}.`;
    const name = grid.name(to);
    if (to === human.at) return `${nameOf(human)} is already at ${name}.`;
    if (fixtures.blocksCell(to))
      return `The ${map.ground(to)} fills ${name}. Choose a ${cell.one} next to it.`;
    if (occupiedCells(view).has(to)) return `${name} is taken. Choose a free ${cell.one}.`;
    const route = shortestRoute(grid, human.at, to, footing(view));
    if (!route) return `Figures or barricades block every way to ${name}.`;
    const limit = human.actions * strideOf(view, human);
    return `${name} is ${counted(route.length, 'step')} away, and ${nameOf(human)} can take ${limit} with ${counted(human.actions, 'action')} left.`;
  },
});
