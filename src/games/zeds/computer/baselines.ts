import { at, pick, type Baseline, type Move } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { space } from '../pack/map.ts';
import { isChoosingHero } from '../rules/setup.ts';
import { inActionPhase } from '../rules/turn/agenda.ts';
import type { View } from '../view.ts';
import { appraise } from './appraise.ts';
import { bestMove } from './choice.ts';
import { mindsOf } from './mind.ts';

type Player = Baseline<View>;

/** The easy level spends one Action in so many on whatever comes to mind. */
const LAPSE = 8;

export function levels(pack: Pack): Record<'easy' | 'normal', Player> {
  const { normal } = mindsOf(pack);
  return {
    easy: {
      summary: `as normal, but one Action in ${LAPSE} is any that seems to gain something`,
      play(view, moves, random) {
        const lapses = inActionPhase(view.position) && random.below(LAPSE) === 0;
        const useful = lapses ? appraise(normal, view.position) : [];
        const whims = moves.filter((move) => useful.some(({ text }) => text === move.text));
        return whims.length > 0 ? pick(random, whims) : bestMove(normal, view, moves, random);
      },
    },
    normal: {
      summary: 'weighs one Action at a time, and does not plan',
      play: (view, moves, random) => bestMove(normal, view, moves, random),
    },
  };
}

/** Most are the best level, forbidden some of its moves. */
export function baselines(pack: Pack): Record<string, Player> {
  const forbidding = (summary: string, isForbidden: (move: Move, view: View) => boolean): Player => ({
    summary,
    play(view, moves, random) {
      const allowed = moves.filter((move) => !isForbidden(move, view));
      return bestMove(mindsOf(pack).best, view, allowed.length > 0 ? allowed : moves, random);
    },
  });
  const leavesTown = ({ verb, args }: Move): boolean =>
    (verb === 'move' || verb === 'attack') && space(pack, at(args, 1)).step > 1;
  const leaders = pack.heroIds.map((id): [string, Player] => [
    `first-${id}`,
    forbidding(
      `always chooses ${id} first`,
      ({ args }, { position }) => isChoosingHero(position) && args[0] !== id,
    ),
  ]);
  return {
    'stay-in-town': forbidding('never sends a unit to a space outside town', leavesTown),
    'never-attack': forbidding('fights hand to hand only in defence', ({ verb }) => verb === 'attack'),
    'no-science': forbidding('never researches', ({ verb }) => verb === 'research' || verb === 'trial'),
    'trigger-happy': {
      summary: 'fires whenever it can, forages otherwise, and never moves',
      play: (_, moves, random) =>
        ['fire', 'forage', 'end'].flatMap((wanted) => moves.filter(({ verb }) => verb === wanted))[0] ??
        pick(random, moves),
    },
    ...Object.fromEntries(leaders),
  };
}
