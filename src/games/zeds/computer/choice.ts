import { at, bestOf, pick, type Move, type Random } from '../../../engine/index.ts';
import { heroOf } from '../pack/counters.ts';
import { textOf } from '../rules/actions/action.ts';
import { equip } from '../rules/actions/lead-and-equip.ts';
import { card } from '../rules/actions/play-card.ts';
import { isChoosingHero } from '../rules/setup.ts';
import { inActionPhase } from '../rules/turn/agenda.ts';
import { replies, wordsFor } from '../rules/turn/choose.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { appraise } from './appraise.ts';
import { imagine, worthOf } from './look-ahead.ts';
import type { Mind } from './mind.ts';

function answerGains(mind: Mind, position: Position, random: Random): Map<string, number> {
  const { pack } = mind;
  return new Map(
    replies(pack, position).map(({ pick: answer }, index) => [
      ['choose', ...wordsFor(answer)].join(' '),
      imagine(mind, position, random, position.agenda.length - 1, (play) => {
        const reply = at(replies(pack, play.position), index);
        play.position.agenda.pop();
        reply.answer.act(play);
      }),
    ]),
  );
}

function actionGains(mind: Mind, position: Position, random: Random): Map<string, number> {
  const { pack } = mind;
  const gains = new Map([['end', 0]]);
  for (const { text, gain } of appraise(mind, position)) gains.set(text, gain);
  let now: number | undefined;
  // Cards and the camp are free, so any gain at all puts them before the next Action.
  for (const action of [card, equip]) {
    for (const id of action.options(pack, position)) {
      const after = imagine(mind, position, random, position.agenda.length, (play) =>
        action.carryOut(pack, play, id),
      );
      now ??= worthOf(mind, position);
      gains.set(textOf(action, id), after > now ? 500 : -1);
    }
  }
  return gains;
}

/** Any of the Heroes whom the pack recommends, or else its first. */
function firstHero({ pack, variesHero }: Mind, moves: readonly Move[], random: Random): Move {
  const sound = moves.filter(({ args }) => variesHero && heroOf(pack, at(args, 0)).recommended);
  return sound.length > 0 ? pick(random, sound) : at(moves, 0);
}

/** How the computer rates each move, by its text. An Action that gains nothing is left out. */
export function gainsOf(mind: Mind, position: Position, random: Random): Map<string, number> {
  return (inActionPhase(position) ? actionGains : answerGains)(mind, position, random);
}

/** Takes the move that most improves the position, with the true odds. */
export function bestMove(mind: Mind, { position }: View, moves: readonly Move[], random: Random): Move {
  if (isChoosingHero(position)) return firstHero(mind, moves, random);
  const gains = gainsOf(mind, position, random);
  return bestOf(moves, ({ text }) => gains.get(text) ?? -Infinity) ?? at(moves, 0);
}
