import { at, type Names } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { roundsLeft } from '../rules/horde.ts';
import { isZombie, survivorsOf } from '../rules/seating.ts';
import { bestSurvivors, winnersOf } from '../rules/winning.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';

export function winnerText(pack: Pack, position: Position, names: Names): string {
  const lived = survivorsOf(position).length > 0 ? winnersOf(pack, position) : [];
  return t('poster-title', { count: lived.length, who: { and: lived.map(names) } });
}

/** What wins the game for this viewer, and who is nearest to it. At the end, who has won. */
export function goalText(pack: Pack, { position, own }: View, names: Names): string {
  if (position.over) return winnerText(pack, position, names);
  const survivors = survivorsOf(position).length;
  if (position.players.length === 1) return t('goal-solo');
  if (own && isZombie(own.player)) return t('goal-horde', { survivors });
  const leaders = bestSurvivors(pack, position);
  if (leaders.length !== 1)
    return leaders.length === survivors
      ? t('goal-level')
      : t('goal-shared', { count: leaders.length, who: { and: leaders.map(names) } });
  const leader = at(leaders, 0);
  return t('goal-leader', { who: names(leader), you: leader === own?.seat });
}

export function roundsLeftText({ position }: View): string {
  return t('rounds-left', { left: roundsLeft(position), solo: position.players.length === 1 });
}

/** Both, for where there is no picture. */
export function goalLine(pack: Pack, view: View, names: Names): string {
  return t('board-goal', { goal: goalText(pack, view, names), rounds: roundsLeftText(view) });
}
