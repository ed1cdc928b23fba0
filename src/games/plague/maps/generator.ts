import type { Random } from '../../../engine/index.ts';
import type { Grid } from '../../../grid/index.ts';
import { estateFaults } from '../pack/faults/estate.ts';
import type { House, Pack } from '../pack/index.ts';
import { isWhole, readHouse, writeHouse } from './built-house.ts';
import { furnish } from './furnishing.ts';
import { layDrive, plantGarden } from './grounds.ts';
import { areAlike, journeysOf } from './journeys.ts';
import { modelOf, type Model } from './model.ts';
import { openHouse } from './openings.ts';
import { newPlot, textOf } from './plot.ts';
import { raiseHouse } from './rooms.ts';

const DRAFTS = 100;

function draftOf(grid: Grid, model: Model, random: Random): string | undefined {
  const plot = newPlot(grid, random);
  layDrive(plot, model);
  raiseHouse(plot, model);
  const openings = openHouse(plot, model);
  if (!openings || !furnish(plot, model)) return undefined;
  plantGarden(plot, model);
  return writeHouse(openings, textOf(plot));
}

/**
 * A new house with all that the drawn one has and about as much walking, which passes the checks of a pack's
 * own map. Nothing if none turns up.
 */
export function buildMap(pack: Pack, house: House, random: Random): string | undefined {
  if (!house.random) return undefined;
  const drawn = house.estate;
  const [model, journeys] = [modelOf(pack, house, house.random.hall), journeysOf(drawn)];
  for (let draft = 0; draft < DRAFTS; draft++) {
    const map = draftOf(drawn.grid, model, random);
    if (map === undefined) continue;
    const built = readHouse(pack, drawn.grid, map);
    if (isWhole(built, drawn) && areAlike(journeysOf(built), journeys) && estateFaults(built).length === 0)
      return map;
  }
  return undefined;
}
