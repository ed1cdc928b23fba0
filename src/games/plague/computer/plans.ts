import type { Move, Plans } from '../../../engine/index.ts';
import { dangerMap } from '../rules/zombies/danger.ts';
import {
  estateOf,
  figureInHand,
  figuresOf,
  humanCalled,
  isConscious,
  isOverloaded,
  nameOf,
} from '../rules/figures.ts';
import { allSearched } from '../rules/victory.ts';
import { furthestAlong, walkOf, wayTo } from '../rules/humans/walking.ts';
import type { View } from '../view.ts';

const HOLD = 'hold';

/** What has happened since the plan was made that its maker would want to hear of. */
function news(queued: View, view: View): string | undefined {
  const danger = dangerMap(view);
  for (const human of view.humans) {
    const before = humanCalled(queued, human.id) ?? human;
    if (isConscious(before) && !isConscious(human)) return `${nameOf(human)} is down.`;
    if (human.seat !== view.viewer || !isConscious(human)) continue;
    if (human.lives < before.lives) return `${nameOf(human)} has been wounded.`;
    if (isOverloaded(human)) return `${nameOf(human)} must choose a weapon.`;
    if (danger(human.at) > 0) return `A zombie is close to ${nameOf(human)}.`;
  }
  return allSearched(view) && !allSearched(queued) ? 'The car has opened.' : undefined;
}

function nextStep(plan: string, view: View): string | { stop: string } {
  const { places, grid } = estateOf(view);
  const place = places.find(({ id }) => id === plan);
  const human = figureInHand(view, view.viewer);
  if (!place || !human) return 'end';
  if (place.posts.includes(human.at)) return { stop: `${nameOf(human)} has reached the ${place.name}.` };
  if (human.where === 'car') return { stop: `${nameOf(human)} is in the car.` };
  const danger = dangerMap(view);
  const to = furthestAlong(wayTo(view, place.posts), human.at, walkOf(view, human), danger);
  if (to === undefined) return { stop: `${nameOf(human)} can get no nearer to the ${place.name}.` };
  if (danger(to) > 0) return { stop: `There are zombies on ${nameOf(human)}'s way to the ${place.name}.` };
  return `move ${human.id} ${grid.name(to).toLowerCase()}`;
}

/** A plan is for all of a player's humans. */
export const plans: Plans<View> = {
  question: 'turn',
  available(view) {
    const mine = figuresOf(view, view.viewer).filter(isConscious);
    if (mine.length === 0 || view.ending) return [];
    const { car, sites } = estateOf(view);
    const untried = sites.filter(({ id }) => mine.some(({ searched }) => !searched.includes(id)));
    return [
      { id: HOLD, label: 'Hold here' },
      ...[car, ...untried].map(({ id, name }) => ({ id, label: `Head for the ${name}` })),
    ];
  },
  follow(plan, queued, view, moves): Move | { stop: string } {
    const stop = news(queued, view);
    if (stop) return { stop };
    const step = nextStep(plan, view);
    if (typeof step !== 'string') return step;
    return moves.find(({ text }) => text === step) ?? { stop: 'The plan no longer fits.' };
  },
};
