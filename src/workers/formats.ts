import type { Scene } from '../engine/index.ts';
import type { Compression } from '../render/encode.ts';

export interface Format extends Compression {
  /** The most pixels across. */
  readonly width: number;
}

/** Glanced at, and three pictures in four: twice the width that a phone gives it. */
const GLANCED: Format = { width: 720, quality: 65, budget: 70_000 };

export const FORMATS: Record<Scene | 'cover' | 'standings' | 'luck', Format> = {
  panel: GLANCED,
  hand: { ...GLANCED, budget: 100_000 },
  cover: GLANCED,
  luck: { width: 1080, quality: 65, budget: 200_000 },
  /** Stays in the channel to be enlarged and studied: three times the width that a phone gives it. */
  board: { width: 1080, quality: 56, budget: 200_000 },
  standings: { width: 1080, quality: 65, budget: 200_000 },
  /** Sent once in a game, to be kept and shared. */
  ending: { width: 1200, quality: 70, budget: 300_000 },
};
