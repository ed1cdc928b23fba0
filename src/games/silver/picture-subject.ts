import type { Scene } from '../../engine/index.ts';
import { currentPlayer, isInPlay, ownFigure } from './rules/figures.ts';
import type { Player } from './state.ts';
import type { Hands, View } from './view.ts';

/** What a picture is of. The picture and its alt text both go by this, so that they agree. */
export type Subject =
  | { readonly kind: 'cast' }
  | { readonly kind: 'city' }
  | { readonly kind: 'poster'; readonly hands: Hands }
  | { readonly kind: 'streets' | 'sheet' | 'cards' | 'finds'; readonly player: Player };

export function subjectOf(scene: Scene, view: View): Subject {
  const { position, hands } = view;
  const { players, question } = position;
  if (players.length === 0) return { kind: 'cast' };
  if (scene === 'ending' && hands) return { kind: 'poster', hands };
  const player = ownFigure(view);
  if (scene === 'hand' && player) return { kind: 'sheet', player };
  if (scene !== 'panel') return { kind: 'city' };
  if (!player) return { kind: 'streets', player: currentPlayer(position) };
  if (question?.kind === 'show' && question.seats.includes(player.seat)) return { kind: 'cards', player };
  if (question?.kind === 'pack' && question.seat === player.seat) return { kind: 'finds', player };
  // One who has just died or fled may still have a tie to settle. Otherwise they watch whoever is playing.
  const asked = question?.kind === 'tie' && question.seat === player.seat;
  return { kind: 'streets', player: isInPlay(player) || asked || hands ? player : currentPlayer(position) };
}
