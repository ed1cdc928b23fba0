import type { Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import type { Pack } from '../../pack/index.ts';
import type { Player, Position, State } from '../../state.ts';
import { canTurn, turnWithCard } from '../combat/infection.ts';
import { tumbleOut } from '../combat/wounds.ts';
import { livingPlayers } from '../figures.ts';
import { livingActor } from '../stamina.ts';
import { seenBy } from './chat-pace.ts';
import { verdictOf } from './victory.ts';

function lastSurvivor(position: Position): Player | undefined {
  const [last, ...others] = livingPlayers(position);
  return others.length === 0 ? last : undefined;
}

/** Whether the last one alive in the city could turn now, if infected. */
export function isLastSurvivorsChance(position: Position): boolean {
  const last = lastSurvivor(position);
  return last !== undefined && livingActor(seenBy(position, last.seat), last.seat, 1) !== undefined;
}

/**
 * Call as the game ends. An infected last survivor who would have won by turning, but never had the chance,
 * turns now. Says whether they did.
 */
export function turnLastSurvivor(pack: Pack, state: State, referee: Referee<Event>): boolean {
  const { position, hands } = state;
  const last = lastSurvivor(position);
  if (!last || state.lastHadChance || !canTurn(pack, state, last.seat)) return false;
  if (verdictOf(pack, position, hands).side === 'living') return false;
  referee.tell({ kind: 'last-infected', seat: last.seat });
  turnWithCard(pack, state, last, referee);
  tumbleOut(pack, position, last);
  return true;
}
