import { at, percent, type Value } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf, placeName } from '../../names.ts';
import { KEYS, type Pack } from '../../pack/index.ts';
import type { Human, Position } from '../../state.ts';
import { humanCalled, isAlive } from '../figures.ts';
import { editionOf, estateOf } from '../setting.ts';
import { occupiedCells } from '../space.ts';
import { allSearched, finish, unsearchedSites } from '../victory.ts';
import { action, costText, when, type HumanVerb } from './action.ts';
import { pickUpKeys } from './passing.ts';

const STARTS_ON = 6;
export const START_CHANCE = 1 / 6;

export function carDoors(pack: Pack, position: Position): Value {
  const { car, grid } = estateOf(pack, position);
  return { or: car.posts.map(grid.name) };
}

export function canDrive(position: Position, human: Human): boolean {
  return !editionOf(position).needsKeys || human.items.includes(KEYS);
}

export function board(pack: Pack): HumanVerb<null> {
  return action(pack, {
    name: 'board',
    title: message('verb-board'),
    summary: message('verb-board.summary'),
    targets: (position, human) =>
      when(estateOf(pack, position).car.posts.includes(human.at) && allSearched(pack, position)),
    offer: (_, { carrying }) => ({
      label: t('offer-board'),
      detail: carrying ? t('offer-board.carrying', { other: nameOf(pack, carrying) }) : costText(1),
      rank: 8,
    }),
    apply({ position }, human, _, referee) {
      const carried = humanCalled(position, human.carrying);
      human.actions -= 1;
      human.carrying = null;
      for (const passenger of carried ? [human, carried] : [human]) {
        passenger.where = 'car';
        passenger.at = at(estateOf(pack, position).car.cells, 1);
        referee.tell({ kind: 'boarded', human: passenger.id });
      }
    },
    refuse(view, human) {
      const who = nameOf(pack, human);
      if (human.where === 'car') return message('refuse-already-in-car', { who });
      const left = unsearchedSites(pack, view).map(({ id }) =>
        message('the-place', { place: placeName(pack, id) }),
      );
      return left.length > 0
        ? message('refuse-car-shut', { places: { and: left } })
        : message('refuse-far-from-car', { who, doors: carDoors(pack, view) });
    },
  });
}

export function start(pack: Pack): HumanVerb<null> {
  return action(pack, {
    name: 'start',
    title: message('verb-start'),
    summary: message('verb-start.summary'),
    targets: (position, human) => when(human.where === 'car' && canDrive(position, human)),
    offer(view) {
      const outside = view.humans
        .filter((human) => isAlive(human) && human.where !== 'car')
        .map((human) => nameOf(pack, human));
      return {
        label: t('offer-start'),
        detail: t('offer-start.detail', { roll: STARTS_ON, chance: percent(START_CHANCE) }),
        rank: 7,
        ...(outside.length > 0 && {
          confirm: t('offer-start.confirm', { others: { and: outside } }),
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
        ? message('refuse-no-keys', { who: nameOf(pack, human) })
        : message('refuse-board-first', { who: nameOf(pack, human), doors: carDoors(pack, view) }),
  });
}

export function leave(pack: Pack): HumanVerb<{ door: Cell; name: string }> {
  return action(pack, {
    name: 'leave',
    title: message('verb-leave'),
    summary: message('verb-leave.summary'),
    parameters: [{ name: 'door', summary: message('parameter-door') }],
    targets(position, human) {
      if (human.where !== 'car') return [];
      const { car, grid } = estateOf(pack, position);
      const occupied = occupiedCells(position);
      return car.posts.filter((door) => !occupied.has(door)).map((door) => ({ door, name: grid.name(door) }));
    },
    argsOf: ({ name }) => [name.toLowerCase()],
    offer: (_, __, { name }) => ({ label: t('offer-leave', { cell: name }), detail: costText(1) }),
    apply({ position }, human, { door, name }, referee) {
      human.actions -= 1;
      human.where = 'ground';
      human.at = door;
      referee.tell({ kind: 'alighted', human: human.id, at: name });
      pickUpKeys(position, human, [door], referee);
    },
    refuse: (view, human) =>
      human.where === 'car'
        ? message('refuse-no-free-door', { doors: carDoors(pack, view) })
        : message('refuse-not-in-car', { who: nameOf(pack, human) }),
  });
}
