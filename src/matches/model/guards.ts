import { Refusal } from '../../language/refusal.ts';
import { playOf } from './saves.ts';
import type { Match } from './match.ts';

/** Started and not over, though perhaps paused. */
export function requireRunning(match: Match): void {
  playOf(match);
  if (match.status !== 'running') throw new Refusal('This game is over. Start another with `/game new`.');
}

export function requirePlaying(match: Match): void {
  requireRunning(match);
  if (match.pause?.cause === 'channel') {
    throw new Refusal(
      'This game is paused because I could not post in its channel. Use `/game resume` there once I can, or `/game move` in another.',
    );
  }
  if (match.pause) throw new Refusal('This game is paused. Use `/game resume` to carry on.');
}
