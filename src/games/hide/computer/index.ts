import { at, pick, type Baseline, type StandingOrder, type Strategy } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { stanceAfter } from '../rules/risk.ts';
import { RESCUE } from '../rules/round.ts';
import { isZombie } from '../rules/seating.ts';
import { seated, type View } from '../view.ts';
import { rescueName } from '../wording/cards.ts';
import { prospects } from './best.ts';
import { worthOfPlay } from './normal.ts';
import { isBetterBitten } from './rescue.ts';
import { playingBy } from './strategy.ts';
import { WEIGHTS, type Weights } from './weights.ts';

export function computer(pack: Pack, weights: Weights = WEIGHTS): Strategy<View> {
  const play = playingBy(pack, (view, pair) => prospects(pack, weights, view, stanceAfter(pack, view, pair)));
  return (view, moves, random) => {
    const succumb = moves.find(({ verb }) => verb === 'succumb');
    return succumb && isBetterBitten(pack, view) ? succumb : play(view, moves, random);
  };
}

export function levels(pack: Pack): Record<'easy' | 'normal', Baseline<View>> {
  const normal = playingBy(pack, (view, pair) => worthOfPlay(pack, view, pair));
  return {
    easy: {
      summary: 'plays any of its cards, but eats when it can',
      play: (_, moves, random) => moves.find(({ verb }) => verb === 'eat') ?? pick(random, moves),
    },
    normal: { summary: 'weighs its own risk against the lead; always the first button', play: normal },
  };
}

export function standingOrders(pack: Pack): StandingOrder<View>[] {
  if (!pack.rescue) return [];
  const alwaysEat: StandingOrder<View> = {
    id: RESCUE,
    label: message('standing-order-eat', { rescue: rescueName(pack) }),
    question: RESCUE,
    applies: (view) => !isZombie(seated(view).player),
    answer: (_, moves) =>
      at(
        moves.filter(({ verb }) => verb === 'eat'),
        0,
      ),
  };
  return [alwaysEat];
}
