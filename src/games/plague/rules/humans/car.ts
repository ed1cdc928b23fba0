import { at, listOf } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Human, Position } from '../../state.ts';
import { action, when } from './action.ts';
import { editionOf, estateOf, humanCalled, isAlive, nameOf } from '../figures.ts';
import { pickUpKeys } from './passing.ts';
import { occupiedCells } from '../space.ts';
import { allSearched, finish, unsearchedSites } from '../victory.ts';

const STARTS_ON = 6;

function doorNames(position: Position): string {
  const { car, grid } = estateOf(position);
  return car.posts.map(grid.name).join(' or ');
}

export function canDrive(position: Position, human: Human): boolean {
  return !editionOf(position).needsKeys || human.items.includes('keys');
}

export const board = action({
  name: 'board',
  title: 'Board',
  summary: 'Get into the car from a side door, once every place has been searched',
  targets: (position, human) =>
    when(estateOf(position).car.posts.includes(human.at) && allSearched(position)),
  offer: (_, { carrying }) => ({
    label: 'Get in the car',
    detail: carrying ? `1 action, for ${nameOf(carrying)} too` : '1 action',
    rank: 8,
  }),
  apply({ position }, human, _, referee) {
    const carried = humanCalled(position, human.carrying);
    human.actions -= 1;
    human.carrying = null;
    for (const passenger of carried ? [human, carried] : [human]) {
      passenger.where = 'car';
      passenger.at = at(estateOf(position).car.cells, 1);
      referee.tell({ kind: 'boarded', human: passenger.id });
    }
  },
  refuse(view, human) {
    if (human.where === 'car') return `${nameOf(human)} is already in the car.`;
    const left = unsearchedSites(view).map(({ name }) => `the ${name}`);
    return left.length > 0
      ? `The car stays shut until someone has searched ${listOf(left)}.`
      : `${nameOf(human)} must stand at a side door, on ${doorNames(view)}.`;
  },
});

export const start = action({
  name: 'start',
  title: 'Start',
  summary: 'Try the engine: on a 6 the car drives off with everyone in it',
  targets: (position, human) => when(human.where === 'car' && canDrive(position, human)),
  offer(view) {
    const outside = view.humans.filter((human) => isAlive(human) && human.where !== 'car').map(nameOf);
    return {
      label: 'Start the car',
      detail: `1 action. It starts on a ${STARTS_ON} (17%)`,
      rank: 7,
      ...(outside.length > 0 && {
        confirm: `If it starts, the game ends and you leave ${listOf(outside)} behind.`,
      }),
    };
  },
  apply({ position }, human, _, referee) {
    const die = referee.chance.roll('ignition', 6, 'all');
    human.actions -= 1;
    referee.tell({ kind: 'cranked', human: human.id, die, started: die === STARTS_ON });
    if (die === STARTS_ON) finish(position, 'escaped', referee);
  },
  refuse: (view, human) =>
    human.where === 'car'
      ? `Only whoever holds the Keys can start the car, and ${nameOf(human)} does not.`
      : `${nameOf(human)} must \`board\` the car first, from ${doorNames(view)}.`,
});

export const leave = action<{ door: Cell; name: string }>({
  name: 'leave',
  title: 'Leave',
  summary: 'Get out of the car',
  parameters: [{ name: 'door', summary: 'The cell at a free car door' }],
  targets(position, human) {
    if (human.where !== 'car') return [];
    const { car, grid } = estateOf(position);
    const occupied = occupiedCells(position);
    return car.posts.filter((door) => !occupied.has(door)).map((door) => ({ door, name: grid.name(door) }));
  },
  argsOf: ({ name }) => [name.toLowerCase()],
  offer: (_, __, { name }) => ({ label: `Get out at ${name}`, detail: '1 action' }),
  apply({ position }, human, { door, name }, referee) {
    human.actions -= 1;
    human.where = 'ground';
    human.at = door;
    referee.tell({ kind: 'alighted', human: human.id, at: name });
    pickUpKeys(position, human, [door], referee);
  },
  refuse: (view, human) =>
    human.where === 'car'
      ? `Name a car door with nobody at it: ${doorNames(view)}.`
      : `${nameOf(human)} is not in the car.`,
});
