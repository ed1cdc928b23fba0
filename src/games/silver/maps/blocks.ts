import { at, bestOf, pick, sumOf, type Random } from '../../../engine/index.ts';
import { grown, span, type Area, type Side } from './area.ts';
import type { Need } from './model.ts';

export const ROAD = 2;
const ALLEY = 1;
const SHARED_WALL = 0;

/** Land that is to be built on. */
export interface Block extends Area {
  /** By side: the lanes of the street that runs along it, or 0. */
  readonly fronts: readonly number[];
}

export interface Lot {
  readonly block: Block;
  need: Need;
}

/** A street, with its junctions. */
export interface Way extends Area {
  readonly lanes: number;
  readonly runs: 'east' | 'south';
}

export interface Division {
  readonly lots: readonly Lot[];
  /** Each before those that lead off it. */
  readonly ways: readonly Way[];
}

interface Cut {
  readonly parts: readonly [Block, Block];
  /** Nothing where the parts share a wall. */
  readonly way?: Way;
}

/** By the way that a cut runs: the sides that it runs along, those that it joins, and the least cells on either hand, by lot. */
const CUTS = {
  east: { near: 0, far: 2, ends: [3, 1], least: [2, 3, 3] },
  south: { near: 3, far: 1, ends: [0, 2], least: [3, 4, 4, 4] },
} as const;
/** The smaller part of a cut has at least this share. */
const EVENNESS = 0.28;
/** On a narrower roof the Heliport's sign may cover a neighbour's name. */
const HELIPAD_SIGN = 6;

const sizeOf = ({ width, height }: Area): number => width * height;

export function suits(area: Area, need: Need): boolean {
  return area.width >= need.width && area.height >= need.height && sizeOf(area) >= need.area;
}

/** Roads part districts. Alleys part small blocks while there is land to spare; then neighbours share a wall. */
function lanesAmong(buildings: number, { fronts }: Block, hasSpare: boolean): number {
  if (buildings >= 5 || (buildings >= 3 && !fronts.includes(ALLEY))) return ROAD;
  return hasSpare || buildings >= 3 ? ALLEY : SHARED_WALL;
}

function cutAlong(block: Block, runs: Way['runs'], lanes: number, random: Random): Cut | undefined {
  const { near, far, ends, least } = CUTS[runs];
  const { fronts } = block;
  const room = (runs === 'east' ? block.height : block.width) - lanes;
  const smallest = Math.max(pick(random, least), Math.round(room * EVENNESS));
  if (room < 2 * smallest) return undefined;
  const hasEnd = ends.some((side) => at(fronts, side) > 0);
  if (!hasEnd && lanes !== ROAD) return undefined;

  const first = pick(random, span(smallest, room - 2 * smallest + 1));
  const part = (side: Side, lost: number): Block => {
    const { x, y, width, height } = grown(block, side, -lost - lanes);
    return { x, y, width, height, fronts: fronts.with(side, lanes) };
  };
  const parts = [part(far, room - first), part(near, first)] as const;
  if (lanes === SHARED_WALL) return { parts };
  const gap = grown(grown(block, near, -first), far, first - room);
  const { x, y, width, height } = ends.reduce((area, side) => grown(area, side, at(fronts, side)), gap);
  return { parts, way: { x, y, width, height, lanes, runs } };
}

/** Across its length if that can be done, with a narrower street if the one that it deserves will not fit. */
function cutUp(block: Block, widest: number, random: Random): Cut | undefined {
  const isLong = block.width * 10 > block.height * (11 + random.below(13));
  for (const runs of isLong ? (['south', 'east'] as const) : (['east', 'south'] as const)) {
    if (runs === 'east' && block.width > 2.5 * block.height) continue;
    for (let lanes = widest; lanes >= Math.max(SHARED_WALL, widest - 1); lanes--) {
      const cut = cutAlong(block, runs, lanes, random);
      if (cut) return cut;
    }
  }
  return undefined;
}

/** Those with the most to spare first, if the largest were to go to the largest buildings. */
function byExcess(blocks: readonly Block[], floors: readonly number[]): Block[] {
  return blocks
    .toSorted((a, b) => sizeOf(b) - sizeOf(a))
    .map((block, rank) => ({ block, excess: sizeOf(block) / at(floors, rank) }))
    .sort((a, b) => b.excess - a.excess)
    .map(({ block }) => block);
}

/** The hardest to please choose first, and each takes the block that is nearest its own size. */
function allot(blocks: readonly Block[], needs: readonly Need[]): Lot[] | undefined {
  const free = new Set(blocks);
  const lots: Lot[] = [];
  const urgency = ({ outermost, area, width }: Need): number => (outermost ? Infinity : area + width);
  for (const need of needs.toSorted((a, b) => urgency(b) - urgency(a))) {
    const block = bestOf(
      [...free].filter((one) => suits(one, need) && (!need.outermost || one.y === 0)),
      (one) =>
        -Math.abs(sizeOf(one) - need.floor) - (need.outermost && one.width < HELIPAD_SIGN ? need.floor : 0),
    );
    if (!block) return undefined;
    free.delete(block);
    lots.push({ block, need });
  }
  return lots;
}

/** Cuts a block in two, again and again, until each building has a lot on a street. Nothing if they do not fit. */
export function divideLand(land: Block, needs: readonly Need[], random: Random): Division | undefined {
  const floors = needs.map(({ floor }) => floor).sort((a, b) => b - a);
  let blocks = [land];
  const ways: Way[] = [];
  const cutOne = (block: Block): boolean => {
    const buildings = (needs.length * sizeOf(block)) / sizeOf(land);
    const hasSpare = sumOf(blocks, sizeOf) > sumOf(needs, ({ floor }) => floor);
    const cut = cutUp(block, block === land ? ROAD : lanesAmong(buildings, block, hasSpare), random);
    if (!cut) return false;
    blocks = [...blocks.filter((other) => other !== block), ...cut.parts];
    if (cut.way) ways.push(cut.way);
    return true;
  };
  while (blocks.length < needs.length) if (!byExcess(blocks, floors).some(cutOne)) return undefined;
  const lots = allot(blocks, needs);
  return lots && { lots, ways };
}
