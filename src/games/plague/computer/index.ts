import type { Game, Random, Strategy } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack } from '../pack/index.ts';
import { figureInHand } from '../rules/figures.ts';
import type { State } from '../state.ts';
import type { View } from '../view.ts';
import { campWishes, rushWishes } from './baselines.ts';
import { hordeWishes } from './best/horde.ts';
import { partyWishes } from './best/humans.ts';
import { HORDE_WEIGHTS, HUMAN_WEIGHTS } from './best/weights.ts';
import { humanWishes } from './normal/humans.ts';
import { zombieWishes } from './normal/zombies.ts';
import { granted, type Wish } from './wish.ts';

type Wishes = (view: View, random: Random) => Iterable<string | Wish>;

/** Each side lists what it would like to do, best first, and takes the first that it is offered. */
function playing(humans: Wishes, zombies: Wishes): Strategy<View> {
  return (view, moves, random) =>
    granted((view.viewer === view.zombieSeat ? zombies : humans)(view, random), moves);
}

export function bestWishes(pack: Pack, view: View): Iterable<Wish> {
  return view.viewer === view.zombieSeat
    ? hordeWishes(pack, HORDE_WEIGHTS[view.edition], view)
    : partyWishes(pack, HUMAN_WEIGHTS[view.edition], view);
}

export function strategies(
  pack: Pack,
): Required<Pick<Game<State, View, Event>, 'computer' | 'levels' | 'baselines'>> {
  const best: Wishes = (view) => bestWishes(pack, view);
  const normal: Wishes = (view) => humanWishes(pack, view);
  const dawdling: Wishes = (view, random) => {
    const human = figureInHand(pack, view, view.viewer);
    return [...(human && random.below(6) === 0 ? [`rest ${human.id}`] : []), ...normal(view, random)];
  };
  const advancing: Wishes = () => ['advance'];
  const rushing: Wishes = (view) => rushWishes(pack, view);
  return {
    computer: playing(best, best),
    levels: {
      easy: { summary: 'humans dawdle, and zombies only hunt', play: playing(dawdling, advancing) },
      normal: {
        summary: 'cautious humans, and a few guards',
        play: playing(normal, (view) => zombieWishes(pack, view)),
      },
    },
    baselines: {
      rush: {
        summary: 'humans run for each place and the car, blind to danger; zombies play their best',
        play: playing(rushing, best),
      },
      advance: { summary: 'zombies only advance; humans play their best', play: playing(best, advancing) },
      camp: { summary: 'zombies all go to the car; humans play their best', play: playing(best, campWishes) },
    },
  };
}
