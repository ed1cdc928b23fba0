import type { Message, Move, Plans } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import { nameOf, placeName } from '../names.ts';
import { figureInHand, figuresOf, humanCalled, isConscious, isOverloaded } from '../rules/figures.ts';
import { furthestAlong, walkOf, wayTo } from '../rules/humans/walking.ts';
import { estateOf, fullActions } from '../rules/setting.ts';
import { allSearched } from '../rules/victory.ts';
import { dangerMap } from '../rules/zombies/danger.ts';
import type { View } from '../view.ts';
import { recap } from '../wording/story/news.ts';
import type { Pack } from '../pack/index.ts';

const HOLD = 'hold';

/** What has happened since the plan was made that its maker would want to hear of. */
function news(pack: Pack, queued: View, view: View): Message | undefined {
  const danger = dangerMap(pack, view);
  for (const human of view.humans) {
    const before = humanCalled(queued, human.id) ?? human;
    const who = nameOf(pack, human);
    if (isConscious(before) && !isConscious(human)) return message('stop-down', { who });
    if (human.seat !== view.viewer || !isConscious(human)) continue;
    if (human.lives < before.lives) return message('stop-wounded', { who });
    if (isOverloaded(pack, human)) return message('stop-two-weapons', { who });
    if (danger(human.at) > 0) return message('stop-zombie-close', { who });
  }
  return allSearched(pack, view) && !allSearched(pack, queued) ? message('stop-car-opened') : undefined;
}

function nextStep(pack: Pack, plan: string, view: View): string | { stop: Message } {
  const { places, grid } = estateOf(pack, view);
  const place = places.find(({ id }) => id === plan);
  const human = figureInHand(pack, view, view.viewer);
  if (!place || !human) return 'end';
  const who = nameOf(pack, human);
  const values = { who, place: placeName(pack, place.id) };
  if (place.posts.includes(human.at)) return { stop: message('stop-arrived', values) };
  if (human.where === 'car') return { stop: message('stop-in-car', { who }) };
  const danger = dangerMap(pack, view);
  const to = furthestAlong(wayTo(pack, view, place.posts), human.at, walkOf(pack, view, human), danger);
  if (to === undefined) return { stop: message('stop-no-nearer', values) };
  if (danger(to) > 0) return { stop: message('stop-zombies-on-way', values) };
  return `move ${human.id} ${grid.name(to).toLowerCase()}`;
}

/** A plan is for all of a player's humans. */
export function plans(pack: Pack): Plans<View, Event> {
  return {
    question: 'turn',
    available(view) {
      const mine = figuresOf(view, view.viewer).filter(isConscious);
      if (mine.length === 0 || view.ending) return [];
      const { car, sites } = estateOf(pack, view);
      const untried = sites.filter(({ id }) => mine.some(({ searched }) => !searched.includes(id)));
      return [
        { id: HOLD, label: message('plan-hold') },
        ...[car, ...untried].map(({ id }) => ({
          id,
          label: message('plan-head-for', { place: placeName(pack, id) }),
        })),
      ];
    },
    obstacle(plan, view) {
      const actions = fullActions(pack, view);
      const humans = view.humans.map((human) => ({ ...human, actions: isConscious(human) ? actions : 0 }));
      const next: View = { ...view, side: 'humans', humans };
      const step = nextStep(pack, plan, next);
      return news(pack, next, next) ?? (typeof step === 'string' ? undefined : step.stop);
    },
    recap: (events) => recap(pack, events),
    follow(plan, queued, view, moves): Move | { stop: Message } {
      const stop = news(pack, queued, view);
      if (stop) return { stop };
      const step = nextStep(pack, plan, view);
      if (typeof step !== 'string') return step;
      return moves.find(({ text }) => text === step) ?? { stop: message('stop-no-move') };
    },
  };
}
