import { bestOf } from '../../../engine/index.ts';
import { isWeapon, SUPPLIES, SUPPLY_IDS, WEAPONS, type WeaponId } from '../components/finds.ts';
import { FULL_LIVES } from '../components/humans.ts';
import { isEmpty } from '../rules/combat/weapons.ts';
import { estateOf, figureInHand, isConscious, isOverloaded, weaponOf } from '../rules/figures.ts';
import { canDrive } from '../rules/humans/car.ts';
import { stepsTo, strayKeys } from '../rules/humans/destinations.ts';
import { allSearched, unsearchedSites } from '../rules/victory.ts';
import { dangerMap } from '../rules/zombies/danger.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { bestStrike, manoeuvre } from './tactics.ts';

/** A driver who is not under attack waits for a friend this many steps from a door. */
const WAIT_FOR = 6;

function quality(view: View, id: WeaponId): number {
  const { melee = 7, gun } = WEAPONS[id];
  return 7 - melee + (gun && !isEmpty(view, id) ? 7 - gun.kills : 0);
}

function* partWithWeapon(view: View, human: Human): Generator<string> {
  const worse = bestOf(human.items.filter(isWeapon), (id) => -quality(view, id)) ?? '';
  for (const { id } of view.humans) yield `give ${human.id} ${worse} ${id}`;
  yield `drop ${human.id} ${worse}`;
}

function* tend(view: View, human: Human): Generator<string> {
  for (const patient of view.humans.toSorted((a, b) => a.lives - b.lives)) {
    for (const item of SUPPLY_IDS) {
      const { effect } = SUPPLIES[item];
      if (effect.kind !== 'heal' || patient.lives > FULL_LIVES - 2 || !human.items.includes(item)) continue;
      yield patient.id === human.id ? `use ${human.id} ${item}` : `use ${human.id} ${item} ${patient.id}`;
    }
    if (!isConscious(patient)) yield `take ${human.id} keys ${patient.id}`;
  }
  const weapon = weaponOf(human);
  if (weapon && isEmpty(view, weapon)) yield `use ${human.id} ammo`;
  if (!weapon) for (const { item } of view.lying) yield `take ${human.id} ${item}`;
  if (human.items.includes('drink') && (allSearched(view) || dangerMap(view)(human.at) > 2))
    yield `use ${human.id} drink`;
}

function* fromTheCar(view: View, human: Human): Generator<string> {
  const { car, grid } = estateOf(view);
  const besieged = car.posts.some((door) => view.zombies.some(({ at }) => at === door));
  const coming = view.humans.some(
    (other) => other.where === 'ground' && isConscious(other) && stepsTo(view, other.at, car) <= WAIT_FOR,
  );
  const calm = !besieged && car.posts.every((door) => dangerMap(view)(door) === 0);
  // Every third round the driver tries anyway, so that a friend who never comes cannot hold the car.
  if (canDrive(view, human) && !(coming && calm && view.round % 3 > 0)) yield `start ${human.id}`;
  const strike = bestStrike(view, human, human.at, car.posts);
  if (strike) yield strike.text;
  if (strayKeys(view))
    for (const door of car.posts) yield `leave ${human.id} ${grid.name(door).toLowerCase()}`;
}

function* onFoot(view: View, human: Human): Generator<string> {
  const { car, openings } = estateOf(view);
  const danger = dangerMap(view)(human.at);
  if (!strayKeys(view)) yield `board ${human.id}`;
  const fresh = unsearchedSites(view).some(({ posts }) => posts.includes(human.at));
  if (fresh || (view.findsLeft > 0 && (!weaponOf(human) || (danger === 0 && !allSearched(view)))))
    yield `search ${human.id}`;
  if (allSearched(view) && danger === 0 && stepsTo(view, human.at, car) <= WAIT_FOR)
    for (const { id } of view.humans) yield `lift ${human.id} ${id}`;

  const step = manoeuvre(view, human);
  if (step) yield step;
  for (const { id, inside } of openings) {
    const shut = danger > 0 && inside === human.at && !allSearched(view);
    if (shut) yield `barricade ${human.id} ${id}`;
    else if (danger === 0) yield `unbar ${human.id} ${id}`;
  }
}

export function* humanWishes(view: View): Generator<string> {
  const human = figureInHand(view, view.viewer);
  if (!human) return;
  if (isOverloaded(human)) yield* partWithWeapon(view, human);
  yield* tend(view, human);
  yield* human.where === 'car' ? fromTheCar(view, human) : onFoot(view, human);
  yield `rest ${human.id}`;
  yield 'end';
}
