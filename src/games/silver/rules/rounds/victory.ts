import { at, type Seat } from '../../../../engine/index.ts';
import type { Ending, Infection, Position } from '../../state.ts';
import { livingPlayers } from '../figures.ts';
import { openExits } from '../movement/exits.ts';
import { hasFever } from '../traits.ts';
import type { Pack } from '../../pack/index.ts';

/** From public facts only: the game never ends early because of what someone holds. */
export function endingOf(pack: Pack, position: Position): Ending | null {
  if (position.ending) return position.ending;
  if (position.special?.status === 'lost') return 'escort-lost';
  if (livingPlayers(position).length === 0) return 'nobody-left';
  return openExits(pack, position).length === 0 ? 'no-exit' : null;
}

export interface Verdict {
  readonly side: 'living' | 'infected' | 'zombies' | 'nobody';
  readonly winners: readonly Seat[];
}

/** One who left early neither wins nor, if infected, changes anything for the rest. */
export function seatsThatFled({ players }: Position): Seat[] {
  return players.flatMap(({ seat, escape }) => (escape && !escape.early ? [seat] : []));
}

export function verdictOf(pack: Pack, position: Position, hands: readonly (readonly Infection[])[]): Verdict {
  const { players, ending } = position;
  const fled = seatsThatFled(position);
  const undead = players.flatMap(({ seat, status }) => (status === 'zombie' ? [seat] : []));
  const isInfected = (seat: Seat): boolean => at(hands, seat).includes('infected');
  if (!hasFever(pack, position) && fled.some(isInfected)) {
    return { side: 'infected', winners: [...fled.filter(isInfected), ...undead].sort((a, b) => a - b) };
  }
  if (fled.length > 0) return { side: 'living', winners: fled };
  return undead.length > 0 && ending !== 'no-exit'
    ? { side: 'zombies', winners: undead }
    : { side: 'nobody', winners: [] };
}
