import { z } from 'zod';
import { byId, id, words } from '../../../../engine/index.ts';
import { EXITS } from '../exits.ts';

const name = words(30).describe('Its title.');
const exit = z.enum(EXITS).describe('Which exit.');

const indoorCard = z.strictObject({
  name,
  boxes: z.int().min(0).max(5).default(0).describe('Boxes that it adds.'),
  pattern: z
    .array(z.tuple([z.int().min(0).max(5), z.int().min(-5).max(5)]))
    .max(8)
    .default([])
    .describe('A zombie at each place: cells in from the door (0 is just inside), then cells to the right.'),
  extra: z.int().min(0).max(8).default(0).describe('More zombies, anywhere inside.'),
  perLevel: z.int().min(0).max(1).default(0).describe('1 for one more for each whole infection level.'),
});

const lootingCard = z.strictObject({
  name,
  items: z.array(id).max(3).default([]).describe('Found in any building.'),
  bonus: byId(id, 16).default({}).describe('An item found as well, by named building.'),
  zombie: z.boolean().default(false).describe('A zombie bursts out and attacks.'),
});

const eventEffect = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('nextCard').describe("Discards the exit's top card."), exit }),
  z.strictObject({ kind: z.literal('turnUp').describe("Turns the exit's card face up."), exit }),
  z.strictObject({
    kind: z.literal('swarm').describe('Zombies gather at the exit, and stay.'),
    exit,
    zombies: z.int().min(1).max(10).describe('How many.'),
  }),

  z.strictObject({
    kind: z.literal('ambush').describe('A zombie appears near each living player who is outdoors.'),
    steps: z.int().min(1).max(6).describe('How far off.'),
  }),
  z.strictObject({ kind: z.literal('lurch').describe('The zombies act once more.') }),
  z.strictObject({ kind: z.literal('supply').describe('Each living player with room gets 1 ammo.') }),
]);

const eventCard = z.strictObject({
  name,
  flavour: words(120).describe('A sentence of story.'),
  news: words(80).optional().describe('Its line in a post, if not its flavour.'),
  effect: eventEffect.describe('What happens.'),
});

export const LAST_ROUND = 40;
export const round = z.int().min(0).max(LAST_ROUND);

const level = z.number().min(0).max(5).multipleOf(0.25);

const track = z.strictObject({
  last: round.describe(
    'After this round, and each later one, a No Time card is turned. Rounds count from 0.',
  ),
  level: level.default(0).describe('The infection level at the start.'),
  stamina: z.int().min(0).max(3).default(0).describe("Added to everyone's stamina."),
  marks: z
    .array(
      z.strictObject({
        round: round.describe('On reaching it, an Event is drawn and Infection cards are shown.'),
        level: level.describe('The infection level from then on.'),
      }),
    )
    .min(1)
    .max(10)
    .describe('The marked rounds, in order.'),
});

export const cardFields = {
  indoor: byId(indoorCard, 36).describe('One is drawn when a building is first opened.'),
  looting: byId(lootingCard, 36).describe('One is drawn for each box.'),
  events: byId(eventCard, 24).describe('One is drawn at each marked round.'),
  infection: z
    .strictObject({
      clean: z.int().min(0).max(12).describe('Clean cards.'),
      infected: z.int().min(0).max(6).describe('Infected cards.'),
    })
    .describe('The Infection deck, for each player after the first.'),
  noTime: z
    .strictObject({
      approaching: z.int().min(0).max(9).describe('Cards that give another round.'),
      bombs: z.int().min(1).max(5).describe('Cards that end the game.'),
    })
    .describe('The No Time deck.'),
  zombieFigures: z.int().min(1).max(40).describe('The most zombies on the board at once.'),
  tracks: z
    .strictObject({ full: track.describe('The printed length.'), short: track.describe('A short game.') })
    .describe('The rounds of a game.'),
};
