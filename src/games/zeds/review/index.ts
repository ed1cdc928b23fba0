import type { Reviewer } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import type { State } from '../state.ts';
import type { View } from '../view.ts';
import { advise, stepsOf } from './choices.ts';
import { gambles, KINDS } from './luck.ts';

export function reviewer(pack: Pack): Reviewer<State, View, Event> {
  return {
    kinds: KINDS,
    roundOf: ({ position }) => position.events.length,
    roundName: (round) => message('review-round', { round }),
    gambles: (past) => gambles(pack, past),
    stepsOf: (view, move) => stepsOf(pack, view, move),
    advise: (decision, random) => advise(pack, decision, random),
  };
}
