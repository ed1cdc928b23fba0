import { sumOf, type Chance } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { estateFaults } from '../pack/faults/estate.ts';
import type { Estate, House, Pack, Place, RoomId } from '../pack/index.ts';
import type { Plan } from '../state.ts';
import { placeFurniture, placeSites } from './furnishing.ts';
import { layDrive, plant } from './grounds.ts';
import { newPlot, textOf } from './plot.ts';
import { openHouse, raiseHouse } from './rooms.ts';

const TRIES = 40;
/** By what share the humans' walking may differ from that in the drawn house. */
const LEEWAY = 0.12;

function draft(pack: Pack, drawn: Estate, hall: RoomId, chance: Chance): Plan {
  const plot = newPlot(drawn.grid, chance);
  layDrive(pack, plot, drawn);
  raiseHouse(pack, plot, drawn, hall);
  const openings = openHouse(pack, plot, drawn, hall);
  placeSites(pack, plot, drawn);
  placeFurniture(pack, plot, drawn);
  drawn.map.cellsWhere(({ kind }) => kind === 'bush').forEach(() => plant(plot, '*'));
  return { map: textOf(plot), openings };
}

/** The steps from the start to each place, and from each to the car. */
function walking({ starts, sites, car, walkTo }: Estate): number {
  const from = (cells: readonly Cell[], { posts }: Place): number =>
    Math.min(...cells.flatMap((cell) => posts.map(walkTo(cell))));
  return sumOf(sites, (site) => from(starts, site) + from(car.posts, site));
}

function isAsGood(built: Estate, drawn: Estate): boolean {
  return (
    built.places.length === drawn.places.length &&
    estateFaults(built).length === 0 &&
    Math.abs(walking(built) / walking(drawn) - 1) <= LEEWAY
  );
}

/**
 * A new house from the rooms, places and furniture of the drawn one. It must pass the checks that a pack's own
 * house does. If no draft can, there is none, and the drawn house is played.
 */
export function buildHouse(pack: Pack, { estate, random }: House, chance: Chance): Plan | undefined {
  for (let tried = 0; random && tried < TRIES; tried++) {
    const plan = draft(pack, estate, random.hall, chance);
    const isWhole = Object.keys(plan.openings).length === estate.openings.length;
    if (isWhole && isAsGood(pack.estateFrom(estate.grid.shape, plan), estate)) return plan;
  }
  return undefined;
}
