import type { Suggestion } from '../../engine/index.ts';
import { message } from './locales/index.ts';

export function suggestions(): Suggestion[] {
  return [
    { label: message('suggest-hexes'), variant: 'hex' },
    { label: message('suggest-house'), options: { map: 'random' } },
  ];
}
