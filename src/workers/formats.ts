import type { Scene } from '../engine/index.ts';

export interface Format {
  /** The most pixels across. */
  readonly width: number;
  /** Of its JPEG, from 0 to 100. */
  readonly quality: number;
}

/** Glanced at, and three pictures in four: twice the width that a phone gives it. */
const GLANCED: Format = { width: 720, quality: 72 };

export const FORMATS: Record<Scene | 'cover' | 'standings' | 'luck', Format> = {
  panel: GLANCED,
  hand: GLANCED,
  cover: GLANCED,
  luck: { width: 1080, quality: 72 },
  /** Stays in the channel to be enlarged and studied: three times the width that a phone gives it. */
  board: { width: 1080, quality: 62 },
  standings: { width: 1080, quality: 72 },
  /** Sent once in a game, to be kept and shared. */
  ending: { width: 1200, quality: 80 },
};
