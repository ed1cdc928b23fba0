import type { Pack } from '../pack/index.ts';
import type { Position } from '../state.ts';
import { currentEvent } from './pieces.ts';

/** Whether the turn that is ending uses up any of a player's spell. At chat pace it must have brought Actions. */
export function countsAsCommand(pack: Pack, position: Position): boolean {
  return position.decided && (position.pace !== 'chat' || currentEvent(pack, position)?.actions !== 0);
}

/** How many turns that count make one spell of command. */
export function spellOf(pace: string | undefined): number {
  return pace === 'chat' ? 2 : 1;
}

/** How many times command has passed on, or `all` while it is shared. */
export function commandOf({ together, handovers, pace }: Position): number | 'all' {
  return together ? 'all' : Math.floor(handovers / spellOf(pace));
}
