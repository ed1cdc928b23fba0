import type { Position } from '../state.ts';

/** How many turns in which a player moved make one spell of command. */
export function spellOf(pace: string | undefined): number {
  return pace === 'chat' ? 2 : 1;
}

/** How many times command has passed on, or `all` while it is shared. */
export function commandOf({ together, handovers, pace }: Position): number | 'all' {
  return together ? 'all' : Math.floor(handovers / spellOf(pace));
}
