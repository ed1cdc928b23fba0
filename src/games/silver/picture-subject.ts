import type { Scene } from '../../engine/index.ts';
import { isInPlay, ownFigure } from './rules/figures.ts';
import type { Player } from './state.ts';
import type { View } from './view.ts';

/** What a picture is of. The picture and its alt text both go by this, so that they agree. */
export type Subject =
  | { readonly kind: 'cast' }
  | { readonly kind: 'city' }
  | { readonly kind: 'streets' | 'secrets' | 'finds'; readonly player: Player };

export function subjectOf(scene: Scene, view: View): Subject {
  const { players, question, ending } = view.position;
  if (players.length === 0) return { kind: 'cast' };
  const player = ownFigure(view);
  if (!player || scene === 'board') return { kind: 'city' };
  if (scene === 'hand') return { kind: 'secrets', player };
  if (ending) return { kind: 'city' };
  if (question?.kind === 'show' && question.seats.includes(player.seat)) return { kind: 'secrets', player };
  if (question?.kind === 'pack' && question.seat === player.seat) return { kind: 'finds', player };
  // One who has just died or fled may still have a tie to settle.
  const asked = question?.kind === 'tie' && question.seat === player.seat;
  return isInPlay(player) || asked ? { kind: 'streets', player } : { kind: 'city' };
}
