import { z } from 'zod';
import { byId, icon, id, textMap, words } from '../../../engine/index.ts';

export type RoomId = string;
export type SiteId = string;
export type OpeningId = string;
/** A search place, a door or window, or `car`. */
export type PlaceId = string;

/** Clockwise, as an estate lists its rims. */
export const SIDES = ['north', 'east', 'south', 'west'] as const;

export const cellName = z
  .string()
  .regex(/^[A-Za-z]\d{1,2}$/, 'Name a cell by its letter and number, such as H12.');
const mark = z
  .string()
  .regex(/^[!-~]$/, 'A mark is one letter, digit or sign.')
  .describe('What stands for it on a map');
const name = words(16).describe('As it stands after "the"');

export const roomSchema = z.strictObject({
  name,
  mark,
  floor: z
    .enum(['floorboards', 'tiles', 'asphalt', 'pavement', 'rubble'])
    .default('floorboards')
    .describe('How it is drawn'),
  outbuilding: z
    .boolean()
    .default(false)
    .describe('It is no part of the house, so it may stand open, and has no door or window to barricade'),
});

export const siteSchema = z.strictObject({
  name,
  mark,
  icon: icon.describe('Drawn once it has been searched'),
  partOfCar: z.boolean().default(false).describe('The car is drawn over this cell too'),
});

export const furnitureSchema = z.strictObject({
  name,
  mark,
  icon: icon.describe('Drawn on each of its cells'),
  colour: z.enum(['brown', 'dark', 'red', 'blue', 'grey']).default('brown').describe('How it is drawn'),
});

export const openingSchema = z.strictObject({
  name,
  faces: z.enum(SIDES).optional().describe('The side of a random house that its name puts it on'),
});

export const houseSchema = z.strictObject({
  name: words(40).describe('In the lobby'),
  summary: words(100).describe('One line for the lobby'),
  grid: z
    .enum(['square', 'hex'])
    .describe('The shape of its cells, which also chooses the edition of the rules'),
  map: textMap.describe('The file that draws it'),
  zombies: z
    .strictObject({
      first: z.int().min(0).max(20).describe('How many start on the board'),
      from: z.enum(SIDES).default('east').describe('The edge on which they start'),
      eachTurn: z.int().min(0).max(4).describe('How many arrive each turn, at a random edge'),
      perHuman: z.int().min(0).max(7).describe('None arrive while there are this many for each human'),
    })
    .describe('The size of the horde'),
  waits: z
    .int()
    .min(1)
    .max(200)
    .default(35)
    .describe("The median waits on people in a game, for the lobby's estimate"),
  random: z
    .strictObject({ hall: id.describe('The room that runs through the house') })
    .optional()
    .describe('Offers a new house each game, built from the rooms, places and furniture of this one'),
  openings: byId(cellName, 15).describe('Each door and window, and the cell just inside it'),
});

export type HouseSheet = z.infer<typeof houseSchema>;
