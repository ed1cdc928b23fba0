import { z } from 'zod';
import { id, scenarios } from '../../../engine/index.ts';
import { cardLists } from './cards.ts';

const MAX_PLAYERS = 6;

/** The variant that every pack has. */
export const STANDARD = 'standard';

/** Typed in place of cards, to take back a commitment. */
export const LATER = 'later';

/** What a scenario can score. All are the first seat's. */
export const TALLIES = ['stars', 'survived', 'won', 'richest', 'rounds', 'lead', 'bitten'] as const;

const deckSize = z.strictObject({
  perPlayer: z.int().min(1).max(20).describe('Cards for each player.'),
  extra: z.int().min(0).max(20).default(0).describe('Cards on top of those.'),
});

const cards = (max: number, meaning: string): z.ZodDefault<z.ZodArray<typeof id>> =>
  z.array(id).max(max).default([]).describe(meaning);

const seat = z.strictObject({
  character: id.optional().describe('Who they are. Dealt at random if left out.'),
  zombie: z.boolean().default(false).describe('Whether they start in the horde.'),
  hand: cards(2, 'Survivor cards in place of the two that are dealt before the first round.'),
  loot: cards(20, 'Loot that they hold.'),
});

const start = z.strictObject({
  seats: z.array(seat).max(MAX_PLAYERS).default([]).describe('The first seats, in order.'),
  first: z.int().min(1).max(MAX_PLAYERS).optional().describe('The seat that plays first, counted from 1.'),
  zombieDeckSize: z.int().min(1).max(120).optional().describe('How many zombie cards are in play.'),
  survivorDeck: cards(60, 'The top of the survivor deck, first drawn first.'),
  zombieDeck: cards(60, 'The top of the zombie deck, first drawn first.'),
  lootDeck: cards(60, 'The top of the loot deck, first drawn first.'),
});

export const componentsSchema = z.strictObject({
  maxPlayers: z
    .int()
    .min(1)
    .max(MAX_PLAYERS)
    .default(MAX_PLAYERS)
    .describe('The most players that the decks have cards for.'),
  drawAhead: z
    .boolean()
    .default(false)
    .describe(
      'Whether survivors who play in turn see their cards when the round begins, and may commit early.',
    ),
  zombieDeck: z
    .strictObject({
      printed: deckSize.describe('By the printed rules.'),
      chat: z
        .array(z.int().min(1).max(120))
        .max(MAX_PLAYERS)
        .optional()
        .describe('The most at chat pace, for one player, two and so on. Otherwise it is as printed.'),
      quick: deckSize.describe('At the quick pace.'),
    })
    .describe('How many zombie cards a game is played with. It ends when they run out.'),
  ...cardLists,
  scenarios: scenarios(start, TALLIES),
});

export type Components = z.infer<typeof componentsSchema>;
export type Scenario = Components['scenarios'][string];
export type Start = z.infer<typeof start>;
export type Tally = (typeof TALLIES)[number];
