import { at, type Advice, type Decision, type Move, type Random } from '../../../engine/index.ts';
import { dutyOf } from '../computer/best/duties.ts';
import { stopsOf, type Stop } from '../computer/best/footwork.ts';
import { wantedGoals } from '../computer/best/horde.ts';
import { outlookOf } from '../computer/best/outlook.ts';
import { HORDE_WEIGHTS, HUMAN_WEIGHTS } from '../computer/best/weights.ts';
import { strategies } from '../computer/index.ts';
import type { Pack } from '../pack/index.ts';
import { figureInHand, humanCalled } from '../rules/figures.ts';
import { legsOf } from '../rules/humans/heading.ts';
import { walkOf } from '../rules/humans/walking.ts';
import { estateOf } from '../rules/setting.ts';
import { goalWord } from '../rules/zombies/march.ts';
import type { View } from '../view.ts';

/** The least differences worth telling: in a human's steps of progress, and in zombies with other orders. */
const LEAST = { steps: 3, zombies: 2 };

export function stepsOf(
  pack: Pack,
  view: View,
  { verb, args: [who = '', where = ''], text }: Move,
): string[] {
  if (verb === 'direct' || verb === 'unleash')
    return [`pick ${who}`, `order ${where}`, ...(verb === 'unleash' ? ['advance'] : [])];
  const human = verb === 'head' ? humanCalled(view, who) : undefined;
  const leg = human && legsOf(pack, view, [human]).find(({ errand }) => errand.id === where);
  return [leg ? `move ${who} ${estateOf(pack, view).grid.name(leg.to).toLowerCase()}` : text];
}

/** Orders can be changed until the horde advances, so only that is weighed. An Event card left unused counts too. */
function hordeMargin(pack: Pack, view: View, steps: readonly Move[], best: Move): number {
  const astray = [...wantedGoals(pack, HORDE_WEIGHTS[view.edition], view)].filter(
    ([zombie, goal]) => goalWord(pack, view, goal) !== goalWord(pack, view, zombie.goal),
  );
  const ordered = steps.filter(({ verb }) => verb === 'order').length;
  return (astray.length - ordered) / LEAST.zombies + Number(best.verb === 'raise' || best.verb === 'smash');
}

/** The computer rates the places where the human in hand can spend a turn, so only walking and stopping are weighed. */
function humanMargin(pack: Pack, view: View, played: Move, best: Move): number {
  const human = figureInHand(pack, view, view.viewer);
  if (!human || (played.verb !== 'end' && played.args[0] !== human.id)) return 0;
  const weights = HUMAN_WEIGHTS[view.edition];
  if (human.where === 'car') return best.verb === 'start' ? weights.arriving / LEAST.steps : 0;
  const outlook = outlookOf(pack, weights, view, human, dutyOf(pack, weights, view, human));
  const stops = stopsOf(pack, weights, view, human, outlook);
  const { grid } = estateOf(pack, view);
  const stopOf = ({ verb, args }: Move): Stop =>
    stops.find(({ cell }) => verb === 'move' && cell === grid.cell(at(args, 1))) ?? at(stops, 0);
  const [own, better] = [stopOf(played), stopOf(best)];
  // Someone who has actions left is credited with the best that they could still do with them.
  const left = played.verb === 'move' ? own.left : 0;
  const onward = walkOf(pack, view, { ...human, at: own.cell, actions: left });
  const ends = stops.filter(({ cell }) => onward.cells.includes(cell));
  const worth = Math.max(own.using(left), ...ends.map(({ cell, using }) => using(left - onward.cost(cell))));
  return (better.using(better.left) - worth) / LEAST.steps;
}

export function advise(
  pack: Pack,
  { view, moves, steps }: Decision<View>,
  random: Random,
): Advice | undefined {
  const last = at(steps, steps.length - 1);
  if (!['advance', 'move', 'rest', 'end'].includes(last.verb)) return undefined;
  const best = strategies(pack).computer(view, moves, random);
  if (best.text === last.text) return undefined;
  const margin =
    last.verb === 'advance' ? hordeMargin(pack, view, steps, best) : humanMargin(pack, view, last, best);
  return { move: best.text, margin };
}
