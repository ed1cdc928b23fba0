import type { Exit, Pack } from '../../pack/index.ts';
import type { Position, State } from '../../state.ts';
import { livingPlayers } from '../figures.ts';
import { isExplored, ringsAround } from '../movement/ground.ts';
import { missionOf } from '../traits.ts';

/** Queues a crowd at an exit. Nothing can stand in a building that is shut, so one may wait at its doors. */
export function gatherAt(pack: Pack, { position, agenda }: State, exit: Exit, left: number): void {
  const { helipad, exits } = pack.city;
  const shutOut = exit === 'heliport' && !isExplored(position, helipad.id);
  const origins = shutOut ? helipad.doors.map(({ outside }) => outside) : exits[exit];
  agenda.unshift({ kind: 'place', cause: 'event', left, ranks: ringsAround(pack, position, origins, 6) });
}

/** How many zombies finding this exit would bring out. One that the mission has face up has none. */
export function guardsOf(pack: Pack, position: Position, exit: Exit): number {
  return position.rules.unguarded || missionOf(pack, position).faceUp[exit]
    ? 0
    : (pack.guards[exit][livingPlayers(position).length - 1] ?? 0);
}

export function postGuards(pack: Pack, state: State, exit: Exit): void {
  const guards = guardsOf(pack, state.position, exit);
  if (guards > 0) gatherAt(pack, state, exit, guards);
}
