import type { Referee } from '../../../../engine/index.ts';
import { reach, type Cell, type Obstacles, type Reach } from '../../../../grid/index.ts';
import type { Event } from '../../events.ts';
import type { Player, Position, State } from '../../state.ts';
import { isOccupied, livingAt, livingPlayers, undeadCells } from '../figures.ts';
import { collectSpecial } from '../special.ts';
import { spend } from '../stamina.ts';
import { everyoneLooks, lookAround } from './exploration.ts';
import { bearsLiving, bearsUndead, isBarricaded, isSealed, seatsAt, swingDoor, vehicleAt } from './ground.ts';
import type { Pack } from '../../pack/index.ts';

/** Only the living may pass through the living. */
export function obstaclesFor(pack: Pack, position: Position, player: Player): Obstacles {
  const living = player.status === 'zombie' ? livingPlayers(position).map(({ cell }) => cell) : [];
  const figures = new Set([...undeadCells(position), ...living]);
  const bears = player.status === 'living' ? bearsLiving : bearsUndead;
  return {
    blocksEdge: (edge) => isSealed(pack, position, edge) || isBarricaded(pack, position, edge),
    blocksCell(cell) {
      const vehicle = vehicleAt(pack, cell);
      if (vehicle && livingAt(position, cell).length >= seatsAt(pack, position, vehicle)) return true;
      return figures.has(cell) || !bears(pack, position, cell);
    },
  };
}

export function reachOf(pack: Pack, position: Position, player: Player, steps: number): Reach {
  return reach(pack.grid, player.cell, steps, obstaclesFor(pack, position, player));
}

/** Of a cell within reach. Only a vehicle holds more than one figure. */
export function canStopAt(pack: Pack, position: Position, cell: Cell): boolean {
  return vehicleAt(pack, cell) !== undefined || !isOccupied(position, cell);
}

/** Puts a figure on the next cell, with all that follows from it. Says whether anything came into view. */
export function arrive(
  pack: Pack,
  state: State,
  player: Player,
  cell: Cell,
  referee: Referee<Event>,
): boolean {
  const opened = swingDoor(pack, state.position, player.cell, cell);
  player.cell = cell;
  collectSpecial(pack, state.position, player, referee);
  return opened ? everyoneLooks(pack, state, referee) : lookAround(pack, state, player, referee);
}

/** Walks a route at 1 stamina a step, halting where something is revealed. Says whether it reached the end. */
export function walk(
  pack: Pack,
  state: State,
  player: Player,
  route: readonly Cell[],
  referee: Referee<Event>,
): boolean {
  const { position } = state;
  const path = [player.cell];
  // The walk is told before what it revealed, though its length is only known afterwards.
  const discoveries: Parameters<Referee<Event>['tell']>[] = [];
  const deferred: Referee<Event> = { ...referee, tell: (...told) => discoveries.push(told) };
  let surprised = false;
  for (const cell of route) {
    const free = canStopAt(pack, position, cell);
    spend(position, 1);
    path.push(cell);
    player.trail.push(cell);
    surprised = arrive(pack, state, player, cell, deferred) || surprised;
    if (surprised && free) break;
  }
  const halted = path.length <= route.length;
  if (route.length > 0) referee.tell({ kind: 'walked', seat: player.seat, path, halted });
  for (const told of discoveries) referee.tell(...told);
  return !halted;
}
