import { z } from 'zod';
import { byId, icon, id, scenarios, words } from '../../../engine/index.ts';
import { FULL_LIVES, MOST_HUMANS } from '../rules/editions.ts';
import { findSchema } from './finds.ts';
import { cellName, furnitureSchema, houseSchema, openingSchema, roomSchema, siteSchema } from './houses.ts';

export type HumanId = string;

const actions = z.int().min(1).max(6);

const human = z.strictObject({
  name: words(10).describe('Its first letter is written on the piece'),
  icon: icon.describe('Their portrait'),
});

const placedHuman = z.strictObject({
  at: cellName.describe('Where they stand'),
  lives: z.int().min(0).max(FULL_LIVES).default(FULL_LIVES).describe('At 0 they are unconscious'),
  items: z.array(id).max(6).default([]).describe('Finds, taken out of the deck, or keys'),
});

const start = z.strictObject({
  house: id.optional().describe('By default, the first'),
  firstPlayer: z
    .enum(['humans', 'zombies'])
    .optional()
    .describe('The side of the first player. By default, the table chooses'),
  humans: byId(placedHuman, MOST_HUMANS)
    .optional()
    .describe('The only humans in play. By default, as in any game'),
  zombies: z.array(cellName).max(30).optional().describe('Where they stand. By default, as in any game'),
  arrivals: z
    .int()
    .min(0)
    .max(4)
    .optional()
    .describe("How many zombies arrive each turn. By default, the house's number"),
  searched: z.array(id).max(8).default([]).describe('The places that everyone has searched'),
  barricades: z.array(id).max(15).default([]).describe('The doors and windows that are barricaded'),
  top: z.array(id).max(12).default([]).describe('The first finds to be drawn, in order'),
});

export const TALLIES = ['escaped', 'lives', 'dead', 'kills', 'searched', 'barricades', 'roundsLeft'] as const;

export const componentsSchema = z.strictObject({
  actions: z
    .strictObject({ square: actions.describe('On squares'), hex: actions.describe('On hexes') })
    .describe('Actions for each human each round'),
  woundsOn: z.int().min(2).max(6).describe('The least roll with which a zombie wounds'),
  lastRound: z.int().min(1).max(60).describe('The zombies win when this round ends'),
  humans: byId(human, MOST_HUMANS).describe('The five figures. Up to four players share the first four'),
  finds: byId(findSchema, 36).describe('The deck that a search draws from'),
  houses: byId(houseSchema, 12).describe('Each is a variant in the lobby'),
  rooms: byId(roomSchema, 26).describe('The rooms of all houses'),
  sites: byId(siteSchema, 26).describe('The search places of all houses'),
  furniture: byId(furnitureSchema, 20).describe('What else may fill a cell'),
  openings: byId(openingSchema, 60).describe('The names of the doors and windows of all houses'),
  scenarios: scenarios(start, TALLIES),
});

export type Components = z.infer<typeof componentsSchema>;
export type Scenario = Components['scenarios'][string];
export type Start = z.infer<typeof start>;
export type Tally = (typeof TALLIES)[number];
