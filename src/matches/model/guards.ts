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

/** Whether others may still play the same deal. */
export function isSealed(match: Match, now: number): boolean {
  return now < (match.private?.sealedUntil ?? now);
}

export function requireUnsealed(match: Match, now: number): void {
  const moment = match.private?.sealedUntil ?? now;
  if (isSealed(match, now)) throw new Refusal(message('private-sealed', { when: { moment } }));
}

/** The board of a game that is over shows the cards that never came out. */
export function requireNoSpoilers(match: Match, now: number): void {
  if (match.status !== 'running') requireUnsealed(match, now);
}
