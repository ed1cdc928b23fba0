import { bestOf, type Message } from '../../../../engine/index.ts';
import { message } from '../../locales/index.ts';
import { nameOf, placeName } from '../../names.ts';
import { KEYS, type Pack } from '../../pack/index.ts';
import { figureInHand, isConscious, isOverloaded } from '../../rules/figures.ts';
import { canDrive } from '../../rules/humans/car.ts';
import { stepsTo, strayKeys } from '../../rules/humans/destinations.ts';
import { isPending } from '../../rules/pending.ts';
import { estateOf, fullActions, lastRoundOf } from '../../rules/setting.ts';
import { armsReach } from '../../rules/space.ts';
import { allSearched, unsearchedSites } from '../../rules/victory.ts';
import { zombieActions } from '../../rules/zombies/danger.ts';
import type { Human } from '../../state.ts';
import type { View } from '../../view.ts';
import type { Wish } from '../wish.ts';
import { dutyOf, isBlocked, wouldCarry } from './duties.ts';
import { barricadeWorth, footwork } from './footwork.ts';
import { outlookOf } from './outlook.ts';
import { aimedFirst, strikeFrom } from './strikes.ts';
import { partingWishes, supplyWishes } from './supplies.ts';
import type { HumanWeights } from './weights.ts';

/** A driver who is in no danger waits for a friend this many steps from a door. */
const WAIT_FOR = 6;
/** The fallen are carried to the car from this many rounds' walk away. */
const CARRY_ROUNDS = 2;
/** A free barricade is kept until it would cost nearby zombies more than this many steps in all. */
const PLANKS_DELAY = 4;

function staying(human: Human, why: Message): Wish[] {
  return [`rest ${human.id}`, 'end'].map((text) => ({ text, why }));
}

function* fromTheCar(pack: Pack, view: View, human: Human): Generator<Wish> {
  const { car, grid } = estateOf(pack, view);
  const coming = view.humans.find(
    (other) =>
      other.where === 'ground' && isConscious(other) && stepsTo(pack, view, other.at, car) <= WAIT_FOR,
  );
  const isCalm = view.zombies.every(({ at }) => stepsTo(pack, view, at, car) > 2 * zombieActions(pack, view));
  // Every third round the driver tries anyway, so that a friend who never comes cannot hold the car.
  const waits = coming && isCalm && view.round % 3 > 0 && view.round < lastRoundOf(pack, view) - 1;
  // The last action buys one try, or a passenger's whole turn of them.
  const relief = view.humans.find(
    (other) => other.where === 'car' && other.id !== human.id && other.actions > 1,
  );
  if (!waits && relief && human.actions === 1)
    yield {
      text: `give ${human.id} ${KEYS} ${relief.id}`,
      why: message('why-relay', { who: nameOf(pack, relief) }),
    };
  if (!waits) yield { text: `start ${human.id}`, why: message('why-start') };
  const strike = strikeFrom(pack, view, human, human.at, () => 1);
  if (strike) yield aimedFirst(human, strike);
  for (const door of strayKeys(pack, view) ? car.posts : [])
    yield { text: `leave ${human.id} ${grid.name(door).toLowerCase()}`, why: message('why-keys') };
  if (waits && canDrive(view, human))
    yield* staying(human, message('why-hold-car', { who: nameOf(pack, coming) }));
}

function* onFoot(pack: Pack, weights: HumanWeights, view: View, human: Human): Generator<Wish> {
  const { car, grid, openings } = estateOf(pack, view);
  const duty = dutyOf(pack, weights, view, human);
  const outlook = outlookOf(pack, weights, view, human, duty);
  const wounds = outlook.wounds(human.at);
  const values = { who: nameOf(pack, human), place: duty.name };

  if (isPending(pack, view, 'barricade')) {
    const open = openings.filter(({ edge }) => !view.barricades.includes(edge));
    const best = bestOf(open, (opening) => barricadeWorth(pack, weights, view, opening));
    if (best && barricadeWorth(pack, weights, view, best) > weights.delay * PLANKS_DELAY)
      yield {
        text: `barricade ${human.id} ${best.id}`,
        why: message('why-barricade', { opening: placeName(pack, best.id) }),
      };
  }
  const isBoarding = duty.kind !== 'keys' && allSearched(pack, view) && car.posts.includes(human.at);
  if (isBoarding && human.actions > 1) yield { text: `board ${human.id}`, why: message('why-board') };
  yield* supplyWishes(pack, view, human, wounds);
  if (isBoarding) yield { text: `board ${human.id}`, why: message('why-board') };
  if (unsearchedSites(pack, view).some(({ posts }) => posts.includes(human.at)))
    yield { text: `search ${human.id}`, why: message('why-search-here') };
  if (duty.kind === 'arm' && duty.posts.includes(human.at))
    yield { text: `search ${human.id}`, why: message('why-arm', values) };

  const isNear = duty.kind === 'board' && outlook.way(human.at) <= CARRY_ROUNDS * fullActions(pack, view);
  if ((isNear && wounds < 1) || (duty.kind === 'rescue' && wouldCarry(pack, view) && !isBlocked(view, car)))
    for (const { id } of view.humans)
      yield { text: `lift ${human.id} ${id}`, why: message('why-lift', { who: nameOf(pack, id) }) };
  if (human.carrying && (duty.kind !== 'board' || isBlocked(view, car)))
    for (const cell of armsReach(pack, view, human))
      yield { text: `lower ${human.id} ${grid.name(cell).toLowerCase()}`, why: message('why-lower') };

  const step = footwork(pack, weights, view, human, outlook);
  if (step) yield step;
}

export function* partyWishes(pack: Pack, weights: HumanWeights, view: View): Generator<Wish> {
  const human = figureInHand(pack, view, view.viewer);
  if (!human) return;
  if (isOverloaded(pack, human)) yield* partingWishes(pack, view, human);
  if (human.where === 'car') {
    yield* supplyWishes(pack, view, human, 0);
    yield* fromTheCar(pack, view, human);
  } else {
    yield* onFoot(pack, weights, view, human);
  }
  yield* staying(human, message('why-stay', { who: nameOf(pack, human) }));
}
