import { z } from 'zod';
import { byId, icon, id, players, scenarios, words } from '../../../../engine/index.ts';
import { EXITS } from '../exits.ts';
import { round } from './cards.ts';
import { dealt } from './city.ts';
import { gear } from './pieces.ts';

export const MOST_PLAYERS = 4;

const special = z.strictObject({
  name: words(18).describe('As it reads in a sentence, such as "the boat keys".'),
  title: words(18).optional().describe('At the start of a line, if not the same.'),
  icon: icon.describe('The emblem on its token.'),
  building: id.describe('The named building where it waits, which draws no Indoor card.'),
  guards: z.int().min(0).max(8).default(0).describe('Zombies inside with it, the first at the door.'),
  person: z
    .boolean()
    .default(false)
    .describe('Costs the holder 1 stamina a turn, and is lost if they fall alone.'),
  unlocks: z.enum(['heliport', 'pier']).optional().describe('The vehicle that will not leave without it.'),
  leavesFirst: z.boolean().default(false).describe('Anyone who leaves the city before it does loses.'),
  fetch: words(44).optional().describe('The goal until it is found.'),
  bring: words(30).optional().describe('The goal once it is found.'),
  spoilt: words(100).optional().describe('Closes a lost game in which it left the city.'),
  failed: words(100).optional().describe('Closes a lost game in which it did not.'),
});

const start = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('streets').describe("On the map's start cells.") }),
  z.strictObject({
    kind: z.literal('helicopter').describe('Aboard the helicopter, with its building open.'),
  }),
  z.strictObject({
    kind: z.literal('buildings').describe('Shared among buildings, which are open and empty.'),
    buildings: z.array(id).min(1).max(4).describe('Named buildings. The slowest characters get the first.'),
  }),
]);

const faceUp = z
  .partialRecord(z.enum(EXITS), id)
  .default({})
  .describe('Exit cards that start face up, by exit.');

const mission = z.strictObject({
  name: words(40).describe('Its title.'),
  summary: words(100).describe('One line for the lobby.'),
  goal: words(110).describe('What the players must do.'),
  rules: words(800).optional().describe('What /rules adds to the goal.'),
  triumph: words(120).optional().describe('Closes a game that the living win.'),
  players: players.default({ min: 1, max: MOST_PLAYERS }),
  waits: z
    .int()
    .min(1)
    .max(60)
    .default(13)
    .describe("Turns for each player in a usual game, for the lobby's estimate."),
  special: id.optional().describe('What must be fetched.'),
  start: start.default({ kind: 'streets' }).describe('Where the players begin.'),
  faceUp,
  dealt: z.partialRecord(z.enum(EXITS), dealt).default({}).describe('Another size of stack, by exit.'),
  cast: z.array(id).min(1).max(9).optional().describe('The characters on offer, if not all.'),
  gear: byId(gear, 9).default({}).describe('More starting items, by character.'),
  anyoneFlies: z.boolean().default(false).describe('The helicopter needs no pilot.'),
  infectionCards: z.int().min(0).max(3).default(0).describe('Dealt to each player at the start.'),
  fever: z
    .strictObject({
      clean: z.int().min(0).max(6).describe('Clean cards held at the start, with one infected.'),
      spare: z.int().min(0).max(20).describe('Clean cards left to win by healing, one each time.'),
    })
    .optional()
    .describe('For one player, who is infected, cannot turn, and loses on showing the infected card.'),
});

const cell = z.string().max(4);

const opening = z.strictObject({
  mission: id.optional().describe('Whose settings apply. The first by default.'),
  round: round.default(0).describe('The first round, which sets the infection level.'),
  figures: z
    .array(
      z.strictObject({
        character: id.describe('Who.'),
        cell: cell.describe('Where, such as H12.'),
        health: z.int().min(1).max(9).optional().describe('If not full.'),
        gear: gear.optional().describe('In place of their own.'),
      }),
    )
    .max(4)
    .default([])
    .describe('By seat, and the first plays first. With none, players pick and start as in the mission.'),
  zombies: z.array(cell).max(40).default([]).describe('A zombie on each of these cells.'),
  opened: z.array(id).max(40).default([]).describe('Buildings that are open, with no Indoor card.'),
  faceUp,
});

export const TALLIES = ['escapees', 'roundsLeft', 'health', 'items', 'buildings'] as const;

export const missionFields = {
  missions: byId(mission, 12).describe('The first is the default.'),
  specials: byId(special, 12).default({}).describe('What missions send the players to fetch.'),
  scenarios: scenarios(opening, TALLIES),
};
