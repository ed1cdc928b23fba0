import { CHALLENGE, type LayoutInput, type OfferedMove } from '../../../engine/index.ts';
import { quickRandom } from '../../../engine/random.ts';
import { computer } from '../computer/index.ts';
import type { Pack } from '../pack/index.ts';
import { isChoosingHero } from '../rules/setup.ts';
import type { View } from '../view.ts';

/** What the computer would do. A button reads as advice, so an attack that has no rank, being reckless, is left out. */
export function suggestion(pack: Pack, { view, moves }: LayoutInput<View>): OfferedMove | undefined {
  // A challenge has no hints, and this one would play to par.
  if (view.position.scenario === CHALLENGE) return undefined;
  // The question points a newcomer to the first Hero, where the computer would vary its choice.
  if (isChoosingHero(view.position)) return moves[0];
  const sound = moves.filter(
    ({ shortcut, verb, rank }) => !shortcut && (verb !== 'attack' || rank !== undefined),
  );
  const { text } = computer(pack, view, sound, quickRandom(0));
  return moves.find((move) => move.text === text);
}
