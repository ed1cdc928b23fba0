import { message, Refusal } from '../../language/index.ts';
import type { Match } from './match.ts';
import type { Play } from './record.ts';

export function requireInstalled({ installed, game }: Match): void {
  if (!installed) throw new Refusal(message('game-not-installed', { game: game.id }));
}

/** What a match has once it has started. */
export function playOf(match: Match): Play {
  if (match.play) return match.play;
  throw new Refusal(message(match.status === 'lobby' ? 'game-not-started' : 'game-never-started'));
}

/** Started and not over, though perhaps paused. */
export function requireRunning(match: Match): void {
  playOf(match);
  if (match.status !== 'running') throw new Refusal(message('game-is-over'));
  requireInstalled(match);
}

export function requireLive(match: Match): void {
  requireRunning(match);
  if (match.pause)
    throw new Refusal(message(match.pause.cause === 'channel' ? 'game-lost-channel' : 'game-is-paused'));
}

/** Refuses while others may still play the same deal. */
export function requireUnsealed(match: Match, now: number): void {
  const until = match.private?.sealedUntil ?? now;
  if (now < until) throw new Refusal(message('private-sealed', { when: { moment: until } }));
}
