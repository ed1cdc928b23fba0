import { listOf, percent, removeOne, type Offer, type Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { findName, WEAPONS } from '../../components/finds.ts';
import type { Blow, Event, Oops } from '../../events.ts';
import type { Human, Position, State, Zombie } from '../../state.ts';
import type { View } from '../../view.ts';
import { action, handsFull, when } from '../humans/action.ts';
import { editionOf, estateOf, nameOf, weaponOf, zombieCalled, zombieName, zombieWord } from '../figures.ts';
import { push } from './pushing.ts';
import { drawFind } from '../humans/searching.ts';
import { notDiagonally } from '../space.ts';
import {
  bystanders,
  gunOf,
  isEmpty,
  killChance,
  meleeOf,
  PUSHES_ON,
  targetsOf,
  type Means,
} from './weapons.ts';
import { wound } from './wounds.ts';

interface Strike {
  readonly zombie: Zombie;
  readonly means: Means;
}

const ZOMBIE = [{ name: 'zombie', summary: 'Its number, such as Z3' }];
const NAME_A_ZOMBIE = 'Name a zombie on the board by its number, such as `z3`.';

function strikes(position: Position, human: Human, means: Means | undefined): Strike[] {
  if (!means || human.carrying) return [];
  return targetsOf(position, human, means).map((zombie) => ({ zombie, means }));
}

/** A natural 1, aimed or not. */
function oops(position: Position, human: Human, { weapon, gun }: Means): Oops {
  if (weapon && gun) {
    position.misfires.push(weapon);
    return isEmpty(position, weapon) ? 'emptied' : 'misfired';
  }
  if (weapon && WEAPONS[weapon].kicksBack) return 'kicked-back';
  if (!editionOf(position).meleeOopsEndsTurn) return 'action-lost';
  human.actions = 0;
  return 'turn-lost';
}

function blow(position: Position, from: Cell, { zombie, means }: Strike, total: number): Blow {
  if (total >= means.kills) return 'killed';
  if (total < PUSHES_ON) return 'missed';
  return push(position, from, zombie) ? 'pushed' : 'staggered';
}

function kill(state: State, human: Human, zombie: Zombie, referee: Referee<Event>): void {
  removeOne(state.position.zombies, zombie);
  state.position.kills += 1;
  if (zombie.origin === 'surprise') drawFind(state, human, referee);
}

function resolve(state: State, human: Human, strike: Strike, referee: Referee<Event>): void {
  const { position } = state;
  const { grid, car } = estateOf(position);
  const { zombie, means } = strike;
  const { aimed } = human;
  const byTheDoor = car.cells.find((cell) => grid.edgeBetween(cell, zombie.at) !== undefined);
  const from = (human.where === 'car' ? byTheDoor : undefined) ?? human.at;
  const places = { from: grid.name(from), at: grid.name(zombie.at) };
  const others = bystanders(position, human, means, zombie);
  human.actions -= 1;
  human.aimed = false;

  const die = referee.chance.roll('attack', 6, 'all');
  const total = die + Number(aimed);
  const dice = !means.weapon && total >= PUSHES_ON ? [die, referee.chance.roll('attack', 6, 'all')] : [die];
  const counts = dice.every((each) => each === die);
  const result = die === 1 ? oops(position, human, means) : blow(position, from, strike, counts ? total : 0);
  const { weapon, gun } = means;
  referee.tell({
    kind: 'attacked',
    human: human.id,
    weapon,
    shot: !!gun,
    zombie: zombie.number,
    ...places,
    dice,
    aimed,
    result,
  });
  if (result === 'killed') kill(state, human, zombie, referee);
  if (result === 'kicked-back') wound(position, human, referee);
  if (die === 1) return;

  for (const other of [...others.zombies, ...others.humans]) {
    const stray = referee.chance.roll('stray-shot', 6, 'all');
    const hit = stray >= means.kills;
    const target = 'id' in other ? other.id : other.number;
    referee.tell({ kind: 'sprayed', target, at: grid.name(other.at), die: stray, hit });
    if (!hit) continue;
    if ('id' in other) wound(position, other, referee);
    else kill(state, human, other, referee);
  }
}

function offer(view: View, human: Human, { zombie, means }: Strike): Offer {
  const { grid } = estateOf(view);
  const friends = bystanders(view, human, means, zombie).humans.map(nameOf);
  const nearest = targetsOf(view, human, means).toSorted(
    (a, b) => grid.distance(human.at, a.at) - grid.distance(human.at, b.at),
  );
  const place = nearest.findIndex(({ number }) => number === zombie.number);
  const tool = means.weapon ? findName(means.weapon) : 'bare hands';
  return {
    label: `${means.gun ? 'Shoot' : 'Hit'} ${zombieName(zombie)} (${grid.name(zombie.at)})`,
    detail: `1 action, ${tool}: ${percent(killChance(means, human.aimed))} to kill${means.weapon ? '' : ', as a second die must match'}`,
    ...(place < (means.gun ? 2 : 1) && { rank: (means.weapon ? 20 : 60) + place }),
    ...(friends.length > 0 && {
      confirm: `The spread may wound ${listOf(friends)}: a life is lost on ${means.kills} or more.`,
    }),
  };
}

export const attack = action<Strike>({
  name: 'attack',
  title: 'Attack',
  summary: 'Hit a zombie next to a human, with a weapon, a gun butt or bare hands',
  parameters: ZOMBIE,
  targets: (position, human) => strikes(position, human, meleeOf(human)),
  argsOf: ({ zombie }) => [zombieWord(zombie)],
  offer,
  apply: resolve,
  refuse(view, human, args) {
    const zombie = zombieCalled(view, args.join(''));
    if (!zombie) return NAME_A_ZOMBIE;
    const needs =
      human.where === 'car'
        ? 'at a car door'
        : `next to ${nameOf(human)}${notDiagonally(view)}, with nothing between`;
    return handsFull(human) ?? `${zombieName(zombie)} is out of reach. It must be ${needs}.`;
  },
});

export const shoot = action<Strike>({
  name: 'shoot',
  title: 'Shoot',
  summary: 'Fire a loaded gun at a zombie in range and in sight',
  parameters: ZOMBIE,
  targets: (position, human) => strikes(position, human, gunOf(position, human)),
  argsOf: ({ zombie }) => [zombieWord(zombie)],
  offer,
  apply: resolve,
  refuse(view, human, args) {
    const weapon = weaponOf(human);
    const gun = weapon && WEAPONS[weapon].gun;
    if (!weapon || !gun) return `${nameOf(human)} has no gun. Use \`attack\` on a zombie next to them.`;
    if (isEmpty(view, weapon))
      return `The ${findName(weapon)} is empty. Use ammunition to reload it, or \`attack\`.`;
    const zombie = zombieCalled(view, args.join(''));
    if (!zombie) return NAME_A_ZOMBIE;
    if (human.where === 'car') return 'From inside the car, only a zombie at a door can be shot.';
    const distance = estateOf(view).grid.distance(human.at, zombie.at);
    const cause =
      distance > gun.range
        ? `is ${distance} away, and the ${findName(weapon)} reaches ${gun.range}`
        : 'is hidden by a wall, barricade or bush';
    return handsFull(human) ?? `${zombieName(zombie)} ${cause}.`;
  },
});

export const aim = action({
  name: 'aim',
  title: 'Aim',
  summary: "Add 1 to a human's next attack roll this turn",
  targets: (_, human) => when(!human.aimed && !human.carrying && human.actions > 1),
  offer(view, human) {
    const means = gunOf(view, human) ?? meleeOf(human);
    const odds = `${percent(killChance(means, true))} to kill, up from ${percent(killChance(means, false))}`;
    const useful = means.weapon !== null && targetsOf(view, human, means).length > 0;
    return { label: 'Take aim', detail: `1 action. Next attack: ${odds}`, ...(useful && { rank: 25 }) };
  },
  apply(_, human, __, referee) {
    human.actions -= 1;
    human.aimed = true;
    referee.tell({ kind: 'aimed', human: human.id });
  },
  refuse: (_, human) =>
    handsFull(human) ??
    (human.aimed
      ? `${nameOf(human)} is already aiming.`
      : `Aiming would leave ${nameOf(human)} no action to attack with.`),
});
