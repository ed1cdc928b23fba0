import { at, type Seat } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { Player, Position, Zombie } from '../state.ts';
import type { View } from '../view.ts';
import type { Pack } from '../pack/index.ts';

export function playerOf(position: Position, seat: Seat): Player {
  return at(position.players, seat);
}

/** Undefined for a spectator, and until everyone has picked a character. */
export function ownFigure({ position, me }: View): Player | undefined {
  return me === null ? undefined : position.players[me];
}

export function currentPlayer(position: Position): Player {
  return playerOf(position, position.turn.seat);
}

export function isInPlay({ status }: Player): boolean {
  return status === 'living' || status === 'zombie';
}

/** The secretly infected count as living. */
export function livingPlayers(position: Position): Player[] {
  return position.players.filter(({ status }) => status === 'living');
}

export function livingAt(position: Position, cell: Cell): Player[] {
  return position.players.filter((player) => player.status === 'living' && player.cell === cell);
}

/** Zombies and zombie players alike. */
export function undeadCells(position: Position): Cell[] {
  const cells = position.zombies.map(({ cell }) => cell);
  for (const { status, cell } of position.players) if (status === 'zombie') cells.push(cell);
  return cells;
}

/** Where anything stands or lies, bodies included. */
export function occupiedCells({ players, zombies }: Position): Cell[] {
  return [...players.filter(({ status }) => status !== 'fled'), ...zombies].map(({ cell }) => cell);
}

export function isOccupied(position: Position, cell: Cell): boolean {
  return (
    position.zombies.some((zombie) => zombie.cell === cell) ||
    position.players.some((player) => player.cell === cell && isInPlay(player))
  );
}

export function zombieTag({ id }: Pick<Zombie, 'id'>): string {
  return `z${id}`;
}

export function playerTagged(position: Position, word: string | undefined): Player | undefined {
  return position.players.find(({ character }) => character === word);
}

export function missingHealth(pack: Pack, player: Player): number {
  return pack.characters.get(player.character).health - player.health;
}
