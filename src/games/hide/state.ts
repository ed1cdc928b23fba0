import { z } from 'zod';
import { pileSchema } from '../../engine/index.ts';
import { CHARACTER_IDS } from './components/characters.ts';
import { LOOT_IDS } from './components/loot-cards.ts';
import { SURVIVOR_IDS } from './components/survivor-cards.ts';
import { ZOMBIE_IDS } from './components/zombie-cards.ts';

const count = z.int().nonnegative();
const seat = count.max(5);
const survivorCard = z.enum(SURVIVOR_IDS);
const zombieCard = z.enum(ZOMBIE_IDS);
const lootCard = z.enum(LOOT_IDS);
const flips = z.array(z.int().min(1).max(6));

const player = z.object({
  character: z.enum(CHARACTER_IDS),
  /** The round in which they joined the horde. */
  bittenIn: count.nullable(),
  /** How far they are with this round's cards. */
  stage: z.enum(['waiting', 'choosing', 'done']),
  /** Taken back into hand after last round, so everyone has seen them. */
  kept: z.array(survivorCard),
  played: z.array(survivorCard),
  loot: z.array(lootCard),
});

const fight = z.object({ weapon: survivorCard.nullable(), zombie: flips, survivor: flips, bar: flips });

/** What the attack did to one target. Someone `cornered` has lost the fight and may yet eat a Protein Bar. */
const strike = z.object({
  seat,
  hiding: survivorCard.nullable(),
  fight: fight.nullable(),
  verdict: z.enum(['hidden', 'found', 'survived', 'cornered', 'bitten']),
});

const attack = z.object({
  round: count,
  /** `by` is the zombie player who laid the card, or null for the horde's own. */
  cards: z.array(z.object({ card: zombieCard, by: seat.nullable() })),
  targets: z.array(seat),
  strikes: z.array(strike),
});

/** All that lies face up. */
const position = z.object({
  quick: z.boolean(),
  lastBittenLose: z.boolean(),
  over: z.boolean(),
  round: count,
  /** How many zombie cards are played this round, and how many that leaves in the deck. */
  threat: count,
  cardsLeft: count,
  first: seat,
  target: seat,
  players: z.array(player),
  /** The attack under way, or else the latest. */
  attack: attack.nullable(),
  /** The zombie cards that never came out, turned up when the game ends. */
  unplayed: z.array(zombieCard),
});

/** What only one seat knows. */
const secrets = z.object({
  drawn: z.array(survivorCard),
  /** At the quick pace, the cards chosen and not yet shown. They are still counted in the hand. */
  chosen: z.array(survivorCard),
  /** A zombie player's two cards, and then the one that is to go under the deck. */
  dealt: z.array(zombieCard),
  laid: z.array(zombieCard),
});

export const stateSchema = z.object({
  position,
  secrets: z.array(secrets),
  survivorDeck: pileSchema(survivorCard),
  survivorDiscards: pileSchema(survivorCard),
  zombieDeck: pileSchema(zombieCard),
  horde: pileSchema(zombieCard),
  boxed: pileSchema(zombieCard),
  zombieDiscards: z.array(zombieCard),
  lootDeck: pileSchema(lootCard),
  lootDiscards: z.array(lootCard),
});

export type State = z.infer<typeof stateSchema>;
export type Position = z.infer<typeof position>;
export type Player = z.infer<typeof player>;
export type Secrets = z.infer<typeof secrets>;
export type Attack = z.infer<typeof attack>;
export type Strike = z.infer<typeof strike>;
export type Fight = z.infer<typeof fight>;
