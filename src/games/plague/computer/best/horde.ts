import { bestOf, sumOf, type Message } from '../../../../engine/index.ts';
import { message } from '../../locales/index.ts';
import { KEYS, type Pack } from '../../pack/index.ts';
import { ZOMBIE_ACTIONS } from '../../rules/editions.ts';
import { humanCalled, isConscious, zombieWord } from '../../rules/figures.ts';
import { nearestTo, stepsTo, strayKeys } from '../../rules/humans/destinations.ts';
import { estateOf } from '../../rules/setting.ts';
import { unsearchedSites } from '../../rules/victory.ts';
import { smashable } from '../../rules/zombies/breaking-in.ts';
import { zombieActions } from '../../rules/zombies/danger.ts';
import { goalValues, groupFor, GROUPS } from '../../rules/zombies/goals.ts';
import { goalWord, prey } from '../../rules/zombies/march.ts';
import { roomsToRaiseIn } from '../../rules/zombies/rooms.ts';
import type { Goal, Human, Zombie } from '../../state.ts';
import type { View } from '../../view.ts';
import type { Wish } from '../wish.ts';
import type { HordeWeights } from './weights.ts';

const HUNT: Goal = { kind: 'hunt' };

/**
 * Humans outrun zombies, so the horde waits at the car, where they must come, and chases only those close by. The result
 * does not depend on the goals that the zombies have now, so giving the orders comes to an end.
 */
export function wantedGoals(pack: Pack, weights: HordeWeights, view: View): Map<Zombie, Goal> {
  const { car, walkTo } = estateOf(pack, view);
  const awake = prey(view).filter(isConscious);
  const sites = unsearchedSites(pack, view);
  const wanted = new Map<Zombie, Goal>();
  const gap = ({ at }: Zombie, human: Human): number =>
    human.where === 'car' ? 1 + stepsTo(pack, view, at, car) : walkTo(human.at)(at);
  const reach = zombieActions(pack, view);
  const holder = prey(view).find(({ items }) => items.includes(KEYS));
  const quarry = holder && !isConscious(holder) ? [...awake, holder] : awake;
  const chase = (zombie: Zombie, range: number): Goal | undefined => {
    const near = quarry.filter((human) => gap(zombie, human) <= range);
    const lure = (human: Human): number =>
      (gap(zombie, human) <= reach ? reach : 0) + (human === holder ? weights.keyHolder : 0);
    const victim = bestOf(near, (human) => lure(human) - gap(zombie, human));
    // Hunting comes to the same, and needs no new order, when the victim is the nearest.
    const isNearest = (one: Human): boolean =>
      prey(view).every(
        (other) =>
          other === one ||
          gap(zombie, other) >
            (quarry.includes(other) && one !== holder
              ? gap(zombie, one) - 1
              : Math.max(reach, gap(zombie, one))),
      );
    return victim && (isNearest(victim) ? HUNT : { kind: 'human', id: victim.id });
  };
  const guardCar = (share: number): void => {
    const posted = [...wanted.values()].filter((goal) => 'id' in goal && goal.id === car.id).length;
    const count = Math.max(0, Math.round(share * view.zombies.length) - posted);
    const spare = view.zombies.filter((zombie) => !wanted.has(zombie));
    for (const zombie of nearestTo(pack, view, spare, car).slice(0, count))
      wanted.set(zombie, { kind: 'place', id: car.id });
  };

  for (const zombie of view.zombies) {
    const guarded = [car, ...sites].find(({ posts }) => posts.includes(zombie.at));
    const isAtDriver = guarded === car && holder?.where === 'car';
    const isOnKeys = view.lying.some(({ item, at }) => item === KEYS && at === zombie.at);
    const goal = chase(zombie, weights.scent + reach - ZOMBIE_ACTIONS);
    if (isOnKeys) wanted.set(zombie, { kind: 'hold' });
    else if (guarded && !isAtDriver) wanted.set(zombie, { kind: 'place', id: guarded.id });
    else if (goal) wanted.set(zombie, goal);
  }
  if (!strayKeys(pack, view)) guardCar(sites.length > 1 ? weights.carGuards : weights.openCarGuards);
  for (const zombie of view.zombies)
    if (!wanted.has(zombie)) wanted.set(zombie, chase(zombie, Infinity) ?? HUNT);
  return wanted;
}

function reasonFor(pack: Pack, view: View, goal: Goal): Message {
  const { target } = goalValues(pack, view, goal);
  if (goal.kind === 'place')
    return message(goal.id === 'car' ? 'why-guard-car' : 'why-guard', { place: target });
  if (goal.kind !== 'human') return message(goal.kind === 'hold' ? 'why-sit' : 'why-hunt');
  return message(humanCalled(view, goal.id)?.items.includes(KEYS) ? 'why-holder' : 'why-chase', {
    who: target,
  });
}

/** The one order that puts most zombies right: for a group if that beats one for a single zombie. */
function* orderWishes(pack: Pack, weights: HordeWeights, view: View): Generator<Wish> {
  const wanted = [...wantedGoals(pack, weights, view)].map(([zombie, goal]) => ({
    zombie,
    goal,
    word: goalWord(pack, view, goal),
  }));
  const astray = wanted.filter(({ zombie, word }) => word !== goalWord(pack, view, zombie.goal));
  const wordFor = new Map(wanted.map(({ zombie, word }) => [zombie, word]));
  const sendings = [...new Map(astray.map(({ word, goal }) => [word, goal]))].flatMap(([word, goal]) =>
    GROUPS.filter((group) => group === 'all' || ('id' in goal && group <= view.zombies.length)).map(
      (group) => ({
        text: `send ${group} ${word}`,
        goal,
        gain: sumOf(
          groupFor(pack, view, group, goal),
          (zombie) =>
            Number(wordFor.get(zombie) === word) -
            Number(wordFor.get(zombie) === goalWord(pack, view, zombie.goal)),
        ),
      }),
    ),
  );
  const sending = bestOf(sendings, ({ gain }) => gain);
  if (sending && sending.gain > 1) yield { text: sending.text, why: reasonFor(pack, view, sending.goal) };
  for (const { zombie, goal, word } of astray)
    yield {
      text: zombie.number === view.picked ? `order ${word}` : `pick ${zombieWord(zombie)}`,
      why: reasonFor(pack, view, goal),
    };
}

export function* hordeWishes(pack: Pack, weights: HordeWeights, view: View): Generator<Wish> {
  const { car } = estateOf(pack, view);
  const needs = [car, ...unsearchedSites(pack, view)].flatMap(({ posts }) => posts);
  const humans = prey(view)
    .filter(isConscious)
    .map(({ at }) => at);
  const room = bestOf(
    roomsToRaiseIn(pack, view),
    ({ middle }) => -stepsTo(pack, view, middle, { posts: [...needs, ...humans] }),
  );
  if (room) yield { text: `raise ${room.id}`, why: message('why-raise') };
  const opening = bestOf(
    smashable(pack, view),
    (each) => -Math.min(...view.zombies.map(({ at }) => stepsTo(pack, view, at, each))),
  );
  if (opening) yield { text: `smash ${opening.id}`, why: message('why-smash') };
  yield* orderWishes(pack, weights, view);
  yield { text: 'advance', why: message('why-advance') };
}
