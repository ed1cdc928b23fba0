import { percent, removeOne, type Offer, type Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Blow, Event, Oops } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import { findName, nameOf, zombieName } from '../../names.ts';
import type { Pack } from '../../pack/index.ts';
import type { Human, Position, State, Zombie } from '../../state.ts';
import type { View } from '../../view.ts';
import { weaponOf, zombieCalled, zombieWord } from '../figures.ts';
import { asWeapon } from '../finds.ts';
import { action, handsFull, when, type HumanVerb } from '../humans/action.ts';
import { drawFind } from '../humans/searching.ts';
import { editionOf, estateOf } from '../setting.ts';
import { push } from './pushing.ts';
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

const ZOMBIE = [{ name: 'zombie', summary: message('parameter-zombie') }];

function strikes(pack: Pack, position: Position, human: Human, means: Means | undefined): Strike[] {
  if (!means || human.carrying) return [];
  return targetsOf(pack, position, human, means).map((zombie) => ({ zombie, means }));
}

/** A natural 1, aimed or not. */
function oops(pack: Pack, position: Position, human: Human, { weapon, gun }: Means): Oops {
  if (weapon && gun) {
    position.misfires.push(weapon);
    return isEmpty(pack, position, weapon) ? 'emptied' : 'misfired';
  }
  if (weapon && asWeapon(pack, weapon).kicksBack) return 'kicked-back';
  if (!editionOf(position).meleeOopsEndsTurn) return 'action-lost';
  human.actions = 0;
  human.slipped = true;
  return 'turn-lost';
}

function blow(pack: Pack, position: Position, from: Cell, { zombie, means }: Strike, total: number): Blow {
  if (total >= means.kills) return 'killed';
  if (total < PUSHES_ON) return 'missed';
  return push(pack, position, from, zombie) ? 'pushed' : 'staggered';
}

function kill(pack: Pack, state: State, human: Human, zombie: Zombie, referee: Referee<Event>): void {
  removeOne(state.position.zombies, zombie);
  state.position.kills += 1;
  if (zombie.origin === 'surprise') drawFind(pack, state, human, referee);
}

function resolve(pack: Pack, state: State, human: Human, strike: Strike, referee: Referee<Event>): void {
  const { position } = state;
  const { grid, car } = estateOf(pack, position);
  const { zombie, means } = strike;
  const { aimed } = human;
  const byTheDoor = car.cells.find((cell) => grid.edgeBetween(cell, zombie.at) !== undefined);
  const from = (human.where === 'car' ? byTheDoor : undefined) ?? human.at;
  const places = { from: grid.name(from), at: grid.name(zombie.at) };
  const others = bystanders(pack, position, human, means, zombie);
  human.actions -= 1;
  human.aimed = false;

  const die = referee.chance.roll('attack', 6, 'all');
  const total = die + Number(aimed);
  const dice = !means.weapon && total >= PUSHES_ON ? [die, referee.chance.roll('attack', 6, 'all')] : [die];
  const counts = dice.every((each) => each === die);
  const result =
    die === 1 ? oops(pack, position, human, means) : blow(pack, position, from, strike, counts ? total : 0);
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
  if (result === 'killed') kill(pack, state, human, zombie, referee);
  if (result === 'kicked-back') wound(pack, position, human, referee);
  if (die === 1) return;

  for (const other of [...others.zombies, ...others.humans]) {
    const stray = referee.chance.roll('stray-shot', 6, 'all');
    const hit = stray >= means.kills;
    const target = 'id' in other ? other.id : other.number;
    referee.tell({ kind: 'sprayed', target, at: grid.name(other.at), die: stray, hit });
    if (!hit) continue;
    if ('id' in other) wound(pack, position, other, referee);
    else kill(pack, state, human, other, referee);
  }
}

function offer(pack: Pack, view: View, human: Human, { zombie, means }: Strike): Offer {
  const { grid } = estateOf(pack, view);
  const friends = bystanders(pack, view, human, means, zombie).humans.map((human) => nameOf(pack, human));
  const nearest = targetsOf(pack, view, human, means).toSorted(
    (a, b) => grid.distance(human.at, a.at) - grid.distance(human.at, b.at),
  );
  const place = nearest.findIndex(({ number }) => number === zombie.number);
  const chance = percent(killChance(means, human.aimed));
  return {
    label: t(means.gun ? 'offer-shoot' : 'offer-attack', {
      zombie: zombieName(zombie),
      cell: grid.name(zombie.at),
    }),
    detail: means.weapon
      ? t('offer-attack.armed', { weapon: findName(pack, means.weapon), chance })
      : t('offer-attack.unarmed', { chance }),
    ...(place < (means.gun ? 2 : 1) && { rank: (means.weapon ? 20 : 60) + place }),
    ...(friends.length > 0 && {
      confirm: t('offer-shoot.confirm', { friends: { and: friends }, roll: means.kills }),
    }),
  };
}

export function attack(pack: Pack): HumanVerb<Strike> {
  return action(pack, {
    name: 'attack',
    title: message('verb-attack'),
    summary: message('verb-attack.summary'),
    parameters: ZOMBIE,
    targets: (position, human) => strikes(pack, position, human, meleeOf(pack, human)),
    argsOf: ({ zombie }) => [zombieWord(zombie)],
    offer: (view, human, strike) => offer(pack, view, human, strike),
    apply: (state, human, strike, referee) => resolve(pack, state, human, strike, referee),
    refuse(view, human, args) {
      const zombie = zombieCalled(view, args.join(''));
      if (!zombie) return message('refuse-no-zombie');
      const target = zombieName(zombie);
      const cause =
        human.where === 'car'
          ? message('refuse-hit-from-car', { zombie: target })
          : message('refuse-out-of-reach', {
              zombie: target,
              who: nameOf(pack, human),
              edition: view.edition,
            });
      return handsFull(pack, human) ?? cause;
    },
  });
}

export function shoot(pack: Pack): HumanVerb<Strike> {
  return action(pack, {
    name: 'shoot',
    title: message('verb-shoot'),
    summary: message('verb-shoot.summary'),
    parameters: ZOMBIE,
    targets: (position, human) => strikes(pack, position, human, gunOf(pack, position, human)),
    argsOf: ({ zombie }) => [zombieWord(zombie)],
    offer: (view, human, strike) => offer(pack, view, human, strike),
    apply: (state, human, strike, referee) => resolve(pack, state, human, strike, referee),
    refuse(view, human, args) {
      const weapon = weaponOf(pack, human);
      const gun = weapon && asWeapon(pack, weapon).gun;
      if (!weapon || !gun) return message('refuse-no-gun', { who: nameOf(pack, human) });
      if (isEmpty(pack, view, weapon)) return message('refuse-gun-empty', { gun: findName(pack, weapon) });
      const zombie = zombieCalled(view, args.join(''));
      if (!zombie) return message('refuse-no-zombie');
      if (human.where === 'car') return message('refuse-shoot-from-car');
      const distance = estateOf(pack, view).grid.distance(human.at, zombie.at);
      const cause =
        distance > gun.range
          ? message('refuse-out-of-range', {
              zombie: zombieName(zombie),
              distance,
              gun: findName(pack, weapon),
              range: gun.range,
            })
          : message('refuse-out-of-sight', { zombie: zombieName(zombie) });
      return handsFull(pack, human) ?? cause;
    },
  });
}

export function aim(pack: Pack): HumanVerb<null> {
  return action(pack, {
    name: 'aim',
    title: message('verb-aim'),
    summary: message('verb-aim.summary'),
    targets: (_, human) => when(!human.aimed && !human.carrying && human.actions > 1),
    offer(view, human) {
      const means = gunOf(pack, view, human) ?? meleeOf(pack, human);
      const odds = { aimed: percent(killChance(means, true)), unaimed: percent(killChance(means, false)) };
      const useful = means.weapon !== null && targetsOf(pack, view, human, means).length > 0;
      return { label: t('offer-aim'), detail: t('offer-aim.detail', odds), ...(useful && { rank: 25 }) };
    },
    apply(_, human, __, referee) {
      human.actions -= 1;
      human.aimed = true;
      referee.tell({ kind: 'aimed', human: human.id });
    },
    refuse: (_, human) =>
      handsFull(pack, human) ??
      message(human.aimed ? 'refuse-already-aiming' : 'refuse-no-action-after-aim', {
        who: nameOf(pack, human),
      }),
  });
}
