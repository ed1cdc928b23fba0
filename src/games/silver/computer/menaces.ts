import { distanceField, type Cell, type Field, type Obstacles } from '../../../grid/index.ts';
import type { Pack } from '../pack/index.ts';
import { livingPlayers, undeadCells } from '../rules/figures.ts';
import { bearsLiving, isBarricaded, isSealed } from '../rules/movement/ground.ts';
import { SCENT_RANGE } from '../rules/zombies/hunting.ts';
import type { Player, Position } from '../state.ts';

/** Roughly a zombie player's stamina. */
const PLAYER_ACTIONS = 5;

export interface Menace {
  readonly cell: Cell;
  /** As far as it could bite in this round or stand ready to in the next. */
  readonly steps: Field;
  /** Attacks or steps that it gets before the player's next turn. */
  readonly actions: number;
  readonly health: number;
  /** How far it is from the nearest other living player. */
  readonly distraction: number;
}

export function menacesNear(pack: Pack, position: Position, player: Player): Menace[] {
  const living = livingPlayers(position);
  const obstacles: Obstacles = {
    blocksEdge: (edge) => isSealed(pack, position, edge) || isBarricaded(pack, position, edge),
    blocksCell: (cell) => !bearsLiving(pack, position, cell),
  };
  return undeadCells(position)
    .filter((cell) => pack.grid.distance(cell, player.cell) <= position.turn.stamina + SCENT_RANGE)
    .map((cell) => {
      const turned = position.players.find((one) => one.status === 'zombie' && one.cell === cell);
      const actions = turned ? PLAYER_ACTIONS : living.length;
      return {
        cell,
        steps: distanceField(pack.grid, [cell], obstacles, actions + 2),
        actions,
        health: turned?.health ?? 1,
        distraction: Math.min(
          ...living.map((other) => (other === player ? Infinity : pack.grid.distance(other.cell, cell))),
        ),
      };
    });
}

/** The steps that it needs to stand next to a cell. */
export function approachOf(pack: Pack, menace: Menace, cell: Cell): number {
  const steps = menace.steps(cell);
  return Math.max(0, steps - (pack.grid.distance(menace.cell, cell) < steps ? 2 : 1));
}

/** Expected wounds from one zombie, with those that would fall on a nearer friend counting for less. */
export function woundsFrom(pack: Pack, menace: Menace, cell: Cell): number {
  const gap = pack.grid.distance(menace.cell, cell);
  const bites = Math.max(0, menace.actions - approachOf(pack, menace, cell));
  return (bites / 3) * (menace.distraction < gap ? 0.3 : menace.distraction === gap ? 0.6 : 1);
}
