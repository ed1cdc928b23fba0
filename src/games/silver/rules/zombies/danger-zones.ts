import { bestOf } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { perCity, type City, type Street } from '../../pack/index.ts';
import type { Player, Position } from '../../state.ts';
import { livingPlayers } from '../figures.ts';
import { bearsUndead, inSight } from '../movement/ground.ts';
import type { Pack } from '../../pack/index.ts';

const SPAWN_RANGE = 5;

/** Where one street opens off the side of another. */
interface Mouth {
  /** The side street's first cells. */
  readonly cells: readonly Cell[];
  /** The way that leads deeper in. */
  readonly side: number;
  /** All of the side street on this side of the junction. */
  readonly arm: ReadonlySet<Cell>;
}

export interface DangerZone {
  /** Its space nearest to the player. */
  readonly first: Cell;
  /** The space behind that one, if the street goes on. */
  readonly second: Cell | undefined;
  readonly distance: number;
}

function mouthsOff({ grid, streets }: City, street: Street): Mouth[] {
  const crossing = streets.filter(
    (other) => other.runs !== street.runs && other.cells.some((cell) => street.cells.includes(cell)),
  );
  return crossing.flatMap((other) =>
    (street.runs === 'east' ? [0, 2] : [1, 3]).flatMap((side) => {
      const beyond = (cells: readonly Cell[]): Cell[] =>
        cells.flatMap((cell) => {
          const to = grid.step(cell, side)?.to;
          return to !== undefined && other.cells.includes(to) && !street.cells.includes(to) ? [to] : [];
        });
      const cells = beyond(street.cells);
      const arm = new Set<Cell>();
      for (let row = cells; row.length > 0; row = beyond(row)) for (const cell of row) arm.add(cell);
      return cells.length > 0 ? [{ cells, side, arm }] : [];
    }),
  );
}

const mouthsByCell = perCity((city) => {
  const all = city.streets.map((street) => ({ street, mouths: mouthsOff(city, street) }));
  return city.grid.cells.map((cell) =>
    all.flatMap(({ street, mouths }) => (street.cells.includes(cell) ? mouths : [])),
  );
});

/** The openings off the player's street that are in range and were not walked this turn, nearest first. */
export function dangerZones(
  pack: Pack,
  position: Position,
  { cell, trail }: Pick<Player, 'cell' | 'trail'>,
): DangerZone[] {
  const offset = (other: Cell): number =>
    Math.abs(pack.grid.column(other) - pack.grid.column(cell)) +
    Math.abs(pack.grid.row(other) - pack.grid.row(cell));
  const zones = new Map<Cell, DangerZone>();
  for (const { cells, side, arm } of mouthsByCell(pack.city)[cell] ?? []) {
    const first = bestOf(cells, (other) => -offset(other));
    if (first === undefined || !bearsUndead(pack, position, first) || trail.some((step) => arm.has(step)))
      continue;
    const distance = pack.grid.distance(cell, first);
    const behind = pack.grid.step(first, side)?.to;
    const second = behind !== undefined && arm.has(behind) ? behind : undefined;
    if (distance <= SPAWN_RANGE) zones.set(first, { first, second, distance });
  }
  return [...zones.values()].sort((a, b) => a.distance - b.distance);
}

function isWatched(pack: Pack, position: Position, cell: Cell): boolean {
  return livingPlayers(position).some((player) => inSight(pack, position, player.cell, cell));
}

export function hotSpots(
  pack: Pack,
  position: Position,
  player: Pick<Player, 'cell' | 'trail'>,
): DangerZone[] {
  return dangerZones(pack, position, player).filter(({ first }) => !isWatched(pack, position, first));
}

/** First spaces from nearest to farthest, then second spaces likewise. Equally near ones share a rank. */
export function spawnRanks(pack: Pack, position: Position, player: Player): Cell[][] {
  const spots = hotSpots(pack, position, player);
  const tiers = [...new Set(spots.map(({ distance }) => distance))].map((tier) =>
    spots.filter(({ distance }) => distance === tier),
  );
  return [
    ...tiers.map((tier) => tier.map(({ first }) => first)),
    ...tiers.map((tier) =>
      tier.flatMap(({ second }) =>
        second === undefined || isWatched(pack, position, second) ? [] : [second],
      ),
    ),
  ];
}

export function spawnCount({ level }: Pick<Position, 'level'>): number {
  return 1 + Math.floor(level);
}
