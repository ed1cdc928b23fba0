import { z } from 'zod';
import { byId, icon, id, words, picture } from '../../../../engine/index.ts';

const hit = z.int().min(2).max(8).describe('The least roll of a d8 that hits.');

const use = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('weapon').describe('Held in the hand to attack.'),
    hit,
    range: z.int().min(1).max(8).default(1).describe('In cells.'),
    dry: z.int().min(0).max(7).default(0).describe('A roll this low or lower spends ammo. 0 needs none.'),
  }),
  z.strictObject({
    kind: z.literal('heal').describe('Used up to restore health.'),
    health: z.int().min(1).max(9).describe('How much.'),
  }),
  z.strictObject({ kind: z.literal('block').describe('Barricades a door.') }),
  z.strictObject({ kind: z.literal('reload').describe('Lets any firearm shoot.') }),
]);

function size(widest: number, tallest: number): z.ZodType<{ width: number; height: number }> {
  return z.strictObject({
    width: z.int().min(1).max(widest).describe('In squares.'),
    height: z.int().min(1).max(tallest).describe('In squares.'),
  });
}

const item = z.strictObject({
  name: words(14).describe('As it reads after "the".'),
  title: words(14).optional().describe('At the start of a line, if not the same.'),
  one: words(20).optional().describe('One of them, if not "a" and the name.'),
  plural: words(16).optional().describe('Several, if not the name and "s".'),
  icon: icon.describe('Its emblem.'),
  size: size(4, 2).describe('Its footprint in a backpack. It may be turned.'),
  stock: z.int().min(0).max(40).describe('How many are in play.'),
  fullStock: z.int().min(0).max(40).optional().describe('How many with the whole box in play, if more.'),
  use: use.describe('What it does.'),
});

const skill = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('fly').describe('Flies the helicopter, and peeks at the helipad.') }),
  z.strictObject({
    kind: z.literal('treat').describe('Heals by these amounts, and may heal a neighbour.'),
    self: z.int().min(1).max(9).describe('Health restored to themselves.'),
    others: z.int().min(1).max(9).describe('Health restored to a neighbour.'),
  }),
  z.strictObject({
    kind: z.literal('wreck').describe('Clears barricades cheaply.'),
    cost: z.int().min(1).max(2).describe('Stamina for each.'),
  }),
  z.strictObject({
    kind: z.literal('scavenge').describe('Starts with the items on some Looting cards.'),
    cards: z.int().min(1).max(4).describe('How many.'),
  }),
  z.strictObject({
    kind: z.literal('brawl').describe('Hits more easily with anything that needs no ammo.'),
    bonus: z.int().min(1).max(3).describe('Added to the roll.'),
  }),
  z.strictObject({
    kind: z.literal('cheer').describe('Friends who start a turn near gain stamina.'),
    range: z.int().min(1).max(9).describe('In cells.'),
    stamina: z.int().min(1).max(2).describe('How much.'),
  }),
]);

export const gear = z.array(id).max(6);

const character = z.strictObject({
  name: words(14).describe('As it reads after "the".'),
  icon: icon.describe('The emblem on their figure.'),
  picture: picture.optional().describe('A portrait for their sheet.'),
  health: z.int().min(1).max(9).describe('Wounds that kill them.'),
  stamina: z.int().min(3).max(8).describe('Steps and actions each turn.'),
  backpack: size(4, 3).describe('The grid that holds all but the weapon in hand.'),
  gear: gear.default([]).describe('The items that they start with.'),
  skill: skill.optional().describe('What they alone can do.'),
  about: words(70).optional().describe('The line on their sheet, in place of the wording of their skill.'),
});

export const pieceFields = {
  characters: byId(character, 9).describe('Who can be played.'),
  fists: z.strictObject({ hit }).describe('The attack of someone with no weapon.'),
  items: byId(item, 12).describe('Weapons, and exactly one item of each other use.'),
};
