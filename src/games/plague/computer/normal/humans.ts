import { bestOf } from '../../../../engine/index.ts';
import { KEYS, type FindId, type Supply } from '../../pack/index.ts';
import { isEmpty } from '../../rules/combat/weapons.ts';
import { FULL_LIVES } from '../../rules/editions.ts';
import { figureInHand, isConscious, isOverloaded, weaponOf } from '../../rules/figures.ts';
import { asSupply, asWeapon, effectOf, findsOf, isSupply, isWeapon } from '../../rules/finds.ts';
import { canDrive } from '../../rules/humans/car.ts';
import { stepsTo, strayKeys } from '../../rules/humans/destinations.ts';
import { estateOf } from '../../rules/setting.ts';
import { allSearched, unsearchedSites } from '../../rules/victory.ts';
import { dangerMap } from '../../rules/zombies/danger.ts';
import type { Human } from '../../state.ts';
import type { View } from '../../view.ts';
import { bestStrike, manoeuvre } from './tactics.ts';
import type { Pack } from '../../pack/index.ts';

/** A driver who is not under attack waits for a friend this many steps from a door. */
const WAIT_FOR = 6;

function quality(pack: Pack, view: View, id: FindId): number {
  const { melee = 7, gun } = asWeapon(pack, id);
  return 7 - melee + (gun && !isEmpty(pack, view, id) ? 7 - gun.kills : 0);
}

function* partWithWeapon(pack: Pack, view: View, human: Human): Generator<string> {
  const worse =
    bestOf(
      human.items.filter((find) => isWeapon(pack, find)),
      (id) => -quality(pack, view, id),
    ) ?? '';
  for (const { id } of view.humans) yield `give ${human.id} ${worse} ${id}`;
  yield `drop ${human.id} ${worse}`;
}

/** In the pack's order. */
function suppliesOf(pack: Pack, { items }: Human): FindId[] {
  return items.some((find) => isSupply(pack, find))
    ? findsOf(pack, 'supply').filter((item) => items.includes(item))
    : [];
}

function* tend(pack: Pack, view: View, human: Human): Generator<string> {
  for (const patient of view.humans.toSorted((a, b) => a.lives - b.lives)) {
    for (const item of suppliesOf(pack, human)) {
      const effect = asSupply(pack, item);
      if (effect.kind !== 'heal' || patient.lives > FULL_LIVES - 2) continue;
      yield patient.id === human.id ? `use ${human.id} ${item}` : `use ${human.id} ${item} ${patient.id}`;
    }
    if (!isConscious(patient)) yield `take ${human.id} ${KEYS} ${patient.id}`;
  }
  const weapon = weaponOf(pack, human);
  const uses = (kind: Supply['kind']): string[] =>
    suppliesOf(pack, human).flatMap((item) =>
      effectOf(pack, item).kind === kind ? `use ${human.id} ${item}` : [],
    );
  if (weapon && isEmpty(pack, view, weapon)) yield* uses('reload');
  if (!weapon) for (const { item } of view.lying) yield `take ${human.id} ${item}`;
  if (uses('hurry').length > 0 && (allSearched(pack, view) || dangerMap(pack, view)(human.at) > 2))
    yield* uses('hurry');
}

function* fromTheCar(pack: Pack, view: View, human: Human): Generator<string> {
  const { car, grid } = estateOf(pack, view);
  const besieged = car.posts.some((door) => view.zombies.some(({ at }) => at === door));
  const coming = view.humans.some(
    (other) =>
      other.where === 'ground' && isConscious(other) && stepsTo(pack, view, other.at, car) <= WAIT_FOR,
  );
  const calm = !besieged && car.posts.every((door) => dangerMap(pack, view)(door) === 0);
  // Every third round the driver tries anyway, so that a friend who never comes cannot hold the car.
  if (canDrive(view, human) && !(coming && calm && view.round % 3 > 0)) yield `start ${human.id}`;
  const strike = bestStrike(pack, view, human, human.at, car.posts);
  if (strike) yield strike.text;
  if (strayKeys(pack, view))
    for (const door of car.posts) yield `leave ${human.id} ${grid.name(door).toLowerCase()}`;
}

function* onFoot(pack: Pack, view: View, human: Human): Generator<string> {
  const { car, openings } = estateOf(pack, view);
  const danger = dangerMap(pack, view)(human.at);
  if (!strayKeys(pack, view)) yield `board ${human.id}`;
  const fresh = unsearchedSites(pack, view).some(({ posts }) => posts.includes(human.at));
  if (fresh || (view.findsLeft > 0 && (!weaponOf(pack, human) || (danger === 0 && !allSearched(pack, view)))))
    yield `search ${human.id}`;
  if (allSearched(pack, view) && danger === 0 && stepsTo(pack, view, human.at, car) <= WAIT_FOR)
    for (const { id } of view.humans) yield `lift ${human.id} ${id}`;

  const step = manoeuvre(pack, view, human);
  if (step) yield step;
  for (const { id, inside } of openings) {
    const shut = danger > 0 && inside === human.at && !allSearched(pack, view);
    if (shut) yield `barricade ${human.id} ${id}`;
    else if (danger === 0) yield `unbar ${human.id} ${id}`;
  }
}

export function* humanWishes(pack: Pack, view: View): Generator<string> {
  const human = figureInHand(pack, view, view.viewer);
  if (!human) return;
  if (isOverloaded(pack, human)) yield* partWithWeapon(pack, view, human);
  yield* tend(pack, view, human);
  yield* human.where === 'car' ? fromTheCar(pack, view, human) : onFoot(pack, view, human);
  yield `rest ${human.id}`;
  yield 'end';
}
