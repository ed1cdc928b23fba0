import { at, moveFrom, type Advice, type Decision, type Move, type Random } from '../../../engine/index.ts';
import { prospects } from '../computer/best.ts';
import { computer } from '../computer/index.ts';
import { WEIGHTS } from '../computer/weights.ts';
import { worthOfCard } from '../computer/zombie.ts';
import type { Pack } from '../pack/index.ts';
import { LATER } from '../pack/schema.ts';
import { picksOf } from '../rules/hand.ts';
import { stanceAfter } from '../rules/risk.ts';
import { isZombie } from '../rules/seating.ts';
import { seated, type View } from '../view.ts';

/** The least differences worth telling: in a survivor's prospects, and in the bites that a zombie expects. */
const LEAST = { pair: 0.02, card: 0.05 };

/** Nothing is gained by taking a bite that a rescue might have stopped. */
const GIVING_UP = 50;

export function retracts({ verb, args }: Move): boolean {
  return verb === 'change' || (verb === 'commit' && args[0] === LATER);
}

/** The computer neither commits ahead nor changes its mind, so it is asked what it would play from that hand. */
export function advise(
  pack: Pack,
  { view, moves, steps }: Decision<View>,
  random: Random,
): Advice | undefined {
  const played = at(steps, 0);
  if (played.verb === 'succumb') return { move: 'eat', margin: GIVING_UP };
  if (played.verb === 'eat' || played.args[0] === LATER) return undefined;
  const { player, hand, dealt } = seated(view);
  const undead = isZombie(player);
  const plain = undead
    ? dealt.map((card) => `keep ${card}`)
    : picksOf(pack, hand).map((pick) => ['play', ...pick].join(' '));
  const best = computer(pack)(view, plain.map(moveFrom), random);
  const worth = ({ args }: Move): number =>
    undead
      ? worthOfCard(pack, view, at(args, 0)) / LEAST.card
      : prospects(pack, WEIGHTS, view, stanceAfter(pack, view, args)) / LEAST.pair;
  const move = moves.find(({ verb, args }) => verb === played.verb && args.join() === best.args.join());
  return move && { move: move.text, margin: worth(move) - worth(played) };
}
