import { at } from '../../../engine/index.ts';
import { SIDES, type Area, type Side } from './area.ts';

const NAMINGS = ['street', 'lane', 'yard'] as const;
const PATCHES = ['~', '=', 'Y', '#', '?', '*', 'X'] as const;

/** It takes the name of one of the pack's streets, or is the lane or the yard of one of its buildings. */
export interface Naming {
  readonly kind: (typeof NAMINGS)[number];
  readonly index: number;
}

export interface Patch extends Area {
  /** As in a pack's map. */
  readonly mark: (typeof PATCHES)[number];
}

/** In one side of a cell of floor. */
export interface Doorway {
  readonly x: number;
  readonly y: number;
  readonly side: Side;
}

/**
 * A city of the same size as the drawn one, in the order of painting: a street cuts into a lot or the river.
 * Walls follow from the floors.
 */
export interface Sketch {
  /** In the order of the pack's buildings. */
  readonly lots: readonly Area[];
  readonly river: Area;
  readonly streets: readonly (Area & { readonly name: Naming })[];
  readonly patches: readonly Patch[];
  readonly doors: readonly Doorway[];
}

export function upsideDown({ lots, river, streets, patches, doors }: Sketch, rows: number): Sketch {
  const flip = <One extends Area>(area: One): One => ({ ...area, y: rows - area.y - area.height });
  return {
    lots: lots.map(flip),
    river: flip(river),
    streets: streets.map(flip),
    patches: patches.map(flip),
    doors: doors.map(({ x, y, side }) => ({ x, y: rows - 1 - y, side: at([2, 1, 0, 3] as const, side) })),
  };
}

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

const digitsOf = ({ x, y, width, height }: Area): number[] => [x, y, width, height];

function areaOf(digits: readonly number[]): Area {
  return { x: at(digits, 0), y: at(digits, 1), width: at(digits, 2), height: at(digits, 3) };
}

/** Five lists, with one character for each number. Saved games hold this, so its meaning must never change. */
export function writeSketch({ lots, river, streets, patches, doors }: Sketch): string {
  return [
    lots.flatMap(digitsOf),
    digitsOf(river),
    streets.flatMap((street) => [...digitsOf(street), NAMINGS.indexOf(street.name.kind), street.name.index]),
    patches.flatMap((patch) => [...digitsOf(patch), PATCHES.indexOf(patch.mark)]),
    doors.flatMap(({ x, y, side }) => [x, y, side]),
  ]
    .map((numbers) => numbers.map((number) => DIGITS.charAt(number)).join(''))
    .join('-');
}

/** Throws if the text is damaged. */
export function readSketch(text: string): Sketch {
  const lists = text.split('-').map((list) => Array.from(list, (digit) => DIGITS.indexOf(digit)));
  const entries = (list: number, size: number): number[][] => {
    const digits = at(lists, list);
    if (digits.includes(-1) || digits.length % size !== 0) throw new RangeError('The map is damaged');
    return Array.from({ length: digits.length / size }, (_, index) =>
      digits.slice(index * size, (index + 1) * size),
    );
  };
  return {
    lots: entries(0, 4).map(areaOf),
    river: areaOf(at(entries(1, 4), 0)),
    streets: entries(2, 6).map((digits) => ({
      ...areaOf(digits),
      name: { kind: at(NAMINGS, at(digits, 4)), index: at(digits, 5) },
    })),
    patches: entries(3, 5).map((digits) => ({ ...areaOf(digits), mark: at(PATCHES, at(digits, 4)) })),
    doors: entries(4, 3).map((digits) => ({
      x: at(digits, 0),
      y: at(digits, 1),
      side: at(SIDES, at(digits, 2)),
    })),
  };
}
