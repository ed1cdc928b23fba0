import { at, pick, sumOf, type Random } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { cityFaults, stepsFrom } from '../faults/city.ts';
import { byExit, EXITS, perCity, type City, type Pack } from '../pack/index.ts';
import { cellsIn } from './area.ts';
import { divideLand, suits, type Lot } from './blocks.ts';
import { packOn } from './built-city.ts';
import { draftOf, landOf, lotOf, stepCostIn, type Draft } from './draft.ts';
import { isInView, layExits, layHelipad, type Places } from './exits.ts';
import { cutYards, hangDoors } from './frontage.ts';
import { layRoadblocks, laySites, layWrecks, waysOut } from './hazards.ts';
import { areAlike, journeysOf, measureOf, unlikeness, type Journey, type Measure } from './journeys.ts';
import { modelOf, needsOf, type Need } from './model.ts';
import { upsideDown, writeSketch, type Sketch } from './sketch.ts';
import { namedStreets } from './street-names.ts';

const DRAFTS = 300;
/** The share by which a way to win may differ from the length that it aims for. Each draft that fails allows a little more. */
const SLACK = { first: 0.22, more: 0.02 };
/** A new city has straighter streets, with fewer corners for zombies to come round, so its walks aim to be longer. */
const LONGER = 1.2;
const NEAREST_EXIT = 10;
const SWAPS = 120;
/** The smallest map that has room for a river, and the most of its land that the smallest lots may take. */
const ROOM = { columns: 16, rows: 11, share: 0.5 };

const modelFor = perCity(modelOf);

/** Whether the drawn city's buildings can be laid out afresh on a map of its size. */
export function canBuild(city: City): boolean {
  const { grid, buildings } = city;
  const land = landOf(grid);
  const least = sumOf(needsOf(city), ({ area }) => area);
  return (
    buildings.length > 1 &&
    grid.columns >= ROOM.columns &&
    grid.rows >= ROOM.rows &&
    least <= ROOM.share * land.width * land.height
  );
}

function measureIn(draft: Draft, places: Places): Measure {
  const floors = new Map<Lot, Cell[]>(draft.lots.map((lot) => [lot, cellsIn(draft.grid, lot.block)]));
  return measureOf(draft.grid, stepCostIn(draft), (stop) =>
    typeof stop === 'number' ? (floors.get(lotOf(draft, stop)) ?? []) : places[stop],
  );
}

function mayMoveTo({ block }: Lot, need: Need): boolean {
  return !need.outermost && suits(block, need) && 4 * block.width * block.height >= 3 * need.floor;
}

/** Buildings change lots while that makes the journeys more like the drawn city's. */
function rehouse({ lots }: Draft, journeys: readonly Journey[], measure: Measure, random: Random): void {
  const stops = new Set(journeys.flatMap((journey) => journey.stops));
  const matters = ({ need }: Lot): boolean => stops.has(need.building);
  let least = unlikeness(journeys, measure);
  for (let swaps = 0; swaps < SWAPS; swaps++) {
    const [one, other] = [pick(random, lots), pick(random, lots)];
    if (one === other || !(matters(one) || matters(other))) continue;
    if (!mayMoveTo(one, other.need) || !mayMoveTo(other, one.need)) continue;
    [one.need, other.need] = [other.need, one.need];
    const now = unlikeness(journeys, measure);
    if (now <= least) least = now;
    else [one.need, other.need] = [other.need, one.need];
  }
}

function sketchOf(
  drawn: City,
  journeys: readonly Journey[],
  slack: number,
  random: Random,
): Sketch | undefined {
  const model = modelFor(drawn);
  const division = divideLand(landOf(drawn.grid), model.needs, random);
  if (!division) return undefined;
  const draft = draftOf(drawn.grid, division);
  const helipad = layHelipad(draft, drawn.helipad.id);
  if (!hangDoors(draft, random)) return undefined;

  const escapes = journeys.slice(0, EXITS.length);
  const wanted = byExit((exit) => at(escapes, EXITS.indexOf(exit)).steps);
  const places = layExits(draft, helipad, wanted, random);
  if (!places || isInView(draft, places, [...places.pier, ...places.bridge])) return undefined;
  layRoadblocks(draft, places, wanted, random);
  const measure = measureIn(draft, places);
  if (!areAlike(escapes, measure, slack)) return undefined;
  rehouse(draft, journeys, measure, random);
  if (!areAlike(journeys, measure, slack)) return undefined;

  // Yards make up the drawn city's number of streets, of which one is the jetty.
  const yards = cutYards(draft, waysOut(draft, places), model.kinds.length - draft.ways.length - 1, random);
  const sites = laySites(draft, places, model.sites, random);
  // A small map may have no room for them all, so this gives way as the slack grows.
  if (sites.length < Math.round(model.sites * (1 + SLACK.first - slack))) return undefined;
  layWrecks(draft, model.wrecks, random);
  return {
    lots: drawn.buildings.map(({ id }) => lotOf(draft, id).block),
    river: draft.river,
    streets: namedStreets(draft, model, places.jetty, yards, random),
    patches: draft.patches,
    doors: [...draft.doors.values()],
  };
}

/** In steps from the start, with every door open. */
export function nearestExit(city: City): number {
  const steps = stepsFrom(city, Object.values(city.exits).flat(), false);
  return Math.min(...city.starts.map(steps));
}

/** A new city that passes the checks of a pack's own map. Nothing if none turns up. */
export function buildMap(pack: Pack, random: Random): string | undefined {
  const { city, grid, tokenDeck } = pack;
  const journeys = journeysOf(pack).map((journey) => ({
    ...journey,
    steps: Math.round(LONGER * journey.steps),
  }));
  for (let draft = 0; draft < DRAFTS; draft++) {
    const sketch = sketchOf(city, journeys, SLACK.first + draft * SLACK.more, random);
    if (!sketch) continue;
    const map = writeSketch(random.below(2) === 0 ? sketch : upsideDown(sketch, grid.rows));
    const built = packOn(pack, map).city;
    if (cityFaults(built, tokenDeck.length).length === 0 && nearestExit(built) >= NEAREST_EXIT) return map;
  }
  return undefined;
}
