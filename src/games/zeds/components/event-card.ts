import type { Catalogued } from '../catalogued.ts';
import type { Effect } from './effects.ts';

export const PHASES = ['refugees', 'outbreak', 'supplies', 'zeds', 'actions'] as const;
export type Phase = (typeof PHASES)[number];

export interface Card {
  readonly id: Catalogued<'card-', '.story'>;
  readonly icon: string;
  readonly effects: readonly Effect[];
}

/** An Event card as it is written down. Roads go by their initials, and one named twice moves twice. */
export interface EventDraft extends Card {
  readonly phases: readonly [
    refugees: 0 | 1 | 2,
    outbreakFrom: number | 'no',
    eatFrom: number | 'yes' | 'no',
    zedsMove: string,
    zedsArrive: string,
    actions: number,
  ];
  /** The phase at whose start the effects happen. */
  readonly when: Phase;
}
