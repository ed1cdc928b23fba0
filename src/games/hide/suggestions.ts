import type { Played, Suggestion } from '../../engine/index.ts';
import { message } from './locales/index.ts';

export function suggestions({ players }: Played): Suggestion[] {
  if (players === 1) return [{ label: message('suggest-rivals'), computers: 2 }];
  return [
    { label: message('suggest-quick'), options: { pace: 'quick' } },
    { label: message('suggest-ruthless'), options: { 'last-bitten': 'lose' } },
  ];
}
