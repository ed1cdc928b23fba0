import type { Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Event } from '../../events.ts';
import type { Position, State, Task, Zombie } from '../../state.ts';
import { addZombie } from '../combat/wounds.ts';
import { currentPlayer } from '../figures.ts';
import { cellWord, isFreeForZombie } from '../movement/ground.ts';
import { settle, type Answer } from '../rounds/ties.ts';
import { biteAtOnce } from './zombie-phase.ts';
import type { Pack } from '../../pack/index.ts';

type Placement = Extract<Task, { kind: 'place' }>;

/** A dead player who rises keeps their own figure. */
export function figuresLeft(pack: Pack, { zombies }: Position): number {
  return pack.zombieFigures - zombies.filter(({ body }) => body === null).length;
}

function bestFreeCells(pack: Pack, position: Position, ranks: Placement['ranks']): Cell[] {
  for (const rank of ranks) {
    const free = rank.filter((cell) => isFreeForZombie(pack, position, cell));
    if (free.length > 0) return free;
  }
  return [];
}

/** Zombies for which there is no room or no figure are not placed. Says whether the task is done. */
export function placeZombies(
  pack: Pack,
  state: State,
  task: Placement,
  answer: Answer,
  referee: Referee<Event>,
): boolean {
  const { position } = state;
  const { cause } = task;
  const tie = { seat: position.turn.seat, about: 'place', zombie: null } as const;
  const placed: Zombie[] = [];
  while (task.left > 0 && figuresLeft(pack, position) > 0) {
    const cells = bestFreeCells(pack, position, task.ranks);
    const cell =
      cells.length > 0 ? settle(position, answer, tie, cells, (cell) => cellWord(pack, cell)) : undefined;
    if (cell === undefined) break;
    placed.push(addZombie(position, cell, cause === 'event'));
    task.left -= 1;
  }
  if (placed.length > 0)
    referee.tell({ kind: 'appeared', cause, zombies: placed.map(({ id, cell }) => ({ id, cell })) });
  if (cause === 'closet')
    for (const zombie of placed) biteAtOnce(pack, state, zombie, currentPlayer(position), referee);
  return position.question === null;
}
