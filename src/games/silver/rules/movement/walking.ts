import type { Referee } from '../../../../engine/index.ts';
import { reach, type Cell, type Obstacles, type Reach } from '../../../../grid/index.ts';
import { grid } from '../../components/city.ts';
import type { Event } from '../../events.ts';
import type { Player, Position, State } from '../../state.ts';
import { isOccupied, livingAt, livingPlayers, undeadCells } from '../figures.ts';
import { collectSpecial } from '../special.ts';
import { spend } from '../stamina.ts';
import { everyoneLooks, lookAround } from './exploration.ts';
import { bearsLiving, bearsUndead, isBarricaded, isSealed, seatsAt, swingDoor, vehicleAt } from './ground.ts';

/** Only the living may pass through the living. */
export function obstaclesFor(position: Position, player: Player): Obstacles {
  const living = player.status === 'zombie' ? livingPlayers(position).map(({ cell }) => cell) : [];
  const figures = new Set([...undeadCells(position), ...living]);
  const bears = player.status === 'living' ? bearsLiving : bearsUndead;
  return {
    blocksEdge: (edge) => isSealed(position, edge) || isBarricaded(position, edge),
    blocksCell(cell) {
      const vehicle = vehicleAt(cell);
      if (vehicle && livingAt(position, cell).length >= seatsAt(position, vehicle)) return true;
      return figures.has(cell) || !bears(position, cell);
    },
  };
}

export function reachOf(position: Position, player: Player, steps: number): Reach {
  return reach(grid, player.cell, steps, obstaclesFor(position, player));
}

/** Of a cell within reach. Only a vehicle holds more than one figure. */
export function canStopAt(position: Position, cell: Cell): boolean {
  return vehicleAt(cell) !== undefined || !isOccupied(position, cell);
}

/** Puts a figure on the next cell, with all that follows from it. Says whether anything came into view. */
export function arrive(state: State, player: Player, cell: Cell, referee: Referee<Event>): boolean {
  const opened = swingDoor(state.position, player.cell, cell);
  player.cell = cell;
  collectSpecial(state.position, player, referee);
  return opened ? everyoneLooks(state, referee) : lookAround(state, player, referee);
}

/** Walks a route at 1 stamina a step, halting where something is revealed. Says whether it reached the end. */
export function walk(state: State, player: Player, route: readonly Cell[], referee: Referee<Event>): boolean {
  const { position } = state;
  const path = [player.cell];
  // The walk is told before what it revealed, though its length is only known afterwards.
  const discoveries: Parameters<Referee<Event>['tell']>[] = [];
  const deferred: Referee<Event> = { ...referee, tell: (...told) => discoveries.push(told) };
  let surprised = false;
  for (const cell of route) {
    const free = canStopAt(position, cell);
    spend(position, 1);
    path.push(cell);
    player.trail.push(cell);
    surprised = arrive(state, player, cell, deferred) || surprised;
    if (surprised && free) break;
  }
  const halted = path.length <= route.length;
  if (route.length > 0) referee.tell({ kind: 'walked', seat: player.seat, path, halted });
  for (const told of discoveries) referee.tell(...told);
  return !halted;
}
