import type { Played, Suggestion } from '../../engine/index.ts';
import { message } from './locales/index.ts';

/**
 * Each adds one thing to those before: an escort, an escort who must leave first,
 * the fever, suspicion, too few seats.
 */
export const LADDER = ['standard', 'daughter', 'vip', 'keep-running', 'watch-your-back', 'freedom'];

/** A win leads up the ladder. A loss leaves the mission to try again, in a short game or a new city. */
export function suggestions({ variant, won }: Played): Suggestion[] {
  const place = LADDER.indexOf(variant);
  const above = won && place >= 0 ? LADDER.slice(place + 1) : [];
  return [
    ...above.map((mission) => ({ label: message('suggest-mission'), variant: mission })),
    ...(won ? [] : [{ label: message('suggest-short'), options: { length: 'short' } }]),
    { label: message('suggest-city'), options: { map: 'random' } },
  ];
}
