import type { Value } from '../../../../engine/index.ts';
import { shortestRoute, type Cell } from '../../../../grid/index.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf, obstacleName, placeName, roomName } from '../../names.ts';
import { isFloor, type Pack } from '../../pack/index.ts';
import type { Position } from '../../state.ts';
import { humanCalled } from '../figures.ts';
import { estateOf } from '../setting.ts';
import { footing, occupiedCells } from '../space.ts';
import { dangerIn } from '../zombies/danger.ts';
import { action, inTheCar, type HumanVerb } from './action.ts';
import { pickUpKeys } from './passing.ts';
import { strideOf, walkOf } from './walking.ts';

/** The values by which a message says "at the larder", "in the hall" or "outside". */
export function whereabouts(
  pack: Pack,
  position: Position,
  cell: Cell,
): { where: 'place' | 'room' | 'outside'; place: Value } {
  const { places, roomOf } = estateOf(pack, position);
  const place = places.find(({ posts }) => posts.includes(cell));
  const room = roomOf(cell);
  if (place) return { where: 'place', place: placeName(pack, place.id) };
  return room ? { where: 'room', place: roomName(pack, room) } : { where: 'outside', place: '' };
}

export interface Stop {
  readonly to: Cell;
  readonly name: string;
  readonly cost: number;
}

export function move(pack: Pack): HumanVerb<Stop> {
  return action(pack, {
    name: 'move',
    title: message('verb-move'),
    summary: message('verb-move.summary'),
    parameters: [{ name: 'to', summary: message('parameter-cell') }],
    labelNamesHuman: true,
    targets(position, human) {
      const { grid } = estateOf(pack, position);
      const { cells, cost } = walkOf(pack, position, human);
      return cells.map((to) => ({ to, name: grid.name(to), cost: cost(to) }));
    },
    argsOf: ({ name }) => [name.toLowerCase()],
    offer(view, human, { to, name, cost }) {
      const where = t('offer-move.where', { actions: cost, ...whereabouts(pack, view, to) });
      return {
        label: t('offer-move', { who: nameOf(pack, human), cell: name }),
        detail: `${where} · ${t('offer-move.risk', { attacks: dangerIn(pack, view)(to) })}`,
        group: t('list-move', { who: nameOf(pack, human) }),
      };
    },
    apply({ position }, human, { to, cost }, referee) {
      const route = [human.at, ...(walkOf(pack, position, human).route(to) ?? [])];
      human.actions -= cost;
      human.at = to;
      const carried = humanCalled(position, human.carrying);
      if (carried) carried.at = to;
      referee.tell({ kind: 'moved', human: human.id, route: route.map(estateOf(pack, position).grid.name) });
      pickUpKeys(position, human, route, referee);
    },
    refuse(view, human, args) {
      const { edition } = view;
      const { grid, map } = estateOf(pack, view);
      const to = grid.parse(args.join(''));
      const seated = inTheCar(pack, human);
      if (seated) return seated;
      if (to === undefined)
        return message('refuse-no-cell', { edition, last: grid.name(grid.cells.at(-1) ?? human.at) });
      const who = nameOf(pack, human);
      const cell = grid.name(to);
      const ground = map.ground(to);
      if (to === human.at) return message('refuse-already-there', { who, cell });
      if (!isFloor(ground))
        return message('refuse-cell-filled', { obstacle: obstacleName(pack, ground), cell, edition });
      if (occupiedCells(view).has(to)) return message('refuse-cell-taken', { cell, edition });
      const route = shortestRoute(grid, human.at, to, footing(pack, view));
      if (!route) return message('refuse-no-route', { cell });
      const { actions } = human;
      return message('refuse-too-far', {
        who,
        cell,
        steps: route.length,
        limit: actions * strideOf(view, human),
        actions,
      });
    },
  });
}
