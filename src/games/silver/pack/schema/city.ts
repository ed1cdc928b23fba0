import { z } from 'zod';
import { byId, icon, id, textMap, words } from '../../../../engine/index.ts';

const cellName = z.string().max(4);

const building = z.strictObject({
  name: words(16).describe('As it reads after "the".'),
  mark: z.string().length(1).describe('The letter or digit of its floor in the map. Letter case counts.'),
  boxes: z.int().min(0).max(9).default(0).describe('Boxes that it starts with.'),
  sign: z
    .strictObject({
      icon: icon.describe('The emblem on its roof.'),
      colour: z
        .string()
        .regex(/^#[0-9a-fA-F]{6}$/)
        .describe("Its roof's colour, such as '#3f6a9c'."),
    })
    .optional()
    .describe('Makes it a named building, where Looting cards may give an extra.'),
  floor: z.enum(['floorboards', 'tiles']).default('floorboards').describe('How it looks once opened.'),
});

const street = z.strictObject({
  name: words(24).describe('Its name.'),
  from: cellName.describe('Its north-west corner, junctions included, such as A5.'),
  to: cellName.describe('Its south-east corner.'),
});

const count = z.int().min(1).max(20).default(1).describe('How many there are.');

const token = z.strictObject({
  count,
  effect: z
    .discriminatedUnion('kind', [
      z.strictObject({ kind: z.literal('clear').describe('The way is open.') }),
      z.strictObject({ kind: z.literal('blocked').describe('Rubble fills the site.') }),
      z.strictObject({
        kind: z.literal('horde').describe('Zombies fill the site.'),
        zombies: z.int().min(1).max(10).describe('How many.'),
      }),
    ])
    .describe('What is found when it turns over.'),
});

const cardName = words(40).describe('What is seen, such as "a boat with 2 seats".');
export const dealt = z
  .int()
  .min(1)
  .max(10)
  .describe('How many cards form the stack. Only the top one counts.');

const guards = z
  .array(z.int().min(0).max(16))
  .length(4)
  .default([0, 0, 0, 0])
  .describe(
    "Zombies that appear, and stay, when it is seen to be open or the helipad's building is opened: with one, two, three and four players alive.",
  );

const vehicle = z.strictObject({
  dealt,
  guards,
  cards: byId(
    z.strictObject({ name: cardName, seats: z.int().min(0).max(4).describe('0 for no way out.'), count }),
    8,
  ).describe('Its cards.'),
});

const bridge = z.strictObject({
  dealt,
  guards,
  cards: byId(
    z.strictObject({ name: cardName, standing: z.boolean().describe('Whether it can be crossed.'), count }),
    8,
  ).describe('Its cards.'),
});

export const cityFields = {
  map: textMap.describe('The file that holds the map.'),
  helipad: id.describe('The building that the helipad is walled in with.'),
  buildings: byId(building, 40).describe('Every building on the map.'),
  streets: byId(street, 60).describe('Every street, alley and niche, as a rectangle of cells.'),
  tokens: byId(token, 12).describe('The Exploration tokens.'),
  exits: z
    .strictObject({
      heliport: vehicle.describe('The helicopter.'),
      pier: vehicle.describe('The boat.'),
      bridge: bridge.describe('The bridge.'),
    })
    .describe('The cards of the three exits.'),
};
