import { z } from 'zod';
import { pileSchema } from '../../engine/index.ts';
import type { Cell, Edge } from '../../grid/index.ts';
import { FULL_LIVES } from './rules/editions.ts';

const cell = z.custom<Cell>(Number.isInteger);
const edge = z.custom<Edge>(Number.isInteger);
const count = z.int().min(0);
const id = z.string();

const human = z.object({
  id,
  seat: count,
  where: z.enum(['ground', 'carried', 'car', 'dead']),
  /** The carrier's cell while carried, and a cell of the car while in it. */
  at: cell,
  lives: count.max(FULL_LIVES),
  actions: count,
  aimed: z.boolean(),
  /** An Oops has ended their turn, so even what is free must wait for the next round. */
  slipped: z.literal(true).optional(),
  carrying: id.nullable(),
  items: z.array(id),
  searched: z.array(id),
});

/** What a zombie has been told to go for. */
const goal = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['hunt', 'hold']) }),
  z.object({ kind: z.literal('human'), id }),
  z.object({ kind: z.literal('place'), id }),
  z.object({ kind: z.literal('cell'), cell }),
]);

const zombie = z.object({
  number: count,
  at: cell,
  goal,
  /** Only those that walked in from the edge count against the limit. */
  origin: z.enum(['edge', 'surprise', 'resident', 'risen']),
});

/** All that everyone can see. */
export const positionSchema = z.object({
  edition: z.enum(['square', 'hex']),
  /** The pack's house or scenario, unless it has the id of the edition. */
  variant: id.optional(),
  /** Only in a random house: its whole layout, which `readHouse` reads. */
  map: z.string().optional(),
  dropsStay: z.boolean(),
  sealingWins: z.boolean(),
  /** Only at chat pace. */
  chat: z
    .object({
      /** The last round in which the zombie player was awaited, and whether the car was open then. */
      askedIn: count,
      knowsCarOpen: z.boolean(),
      /** The fallen players who have had their say this round. */
      haunted: z.array(count),
    })
    .optional(),
  zombieSeat: count,
  round: count,
  side: z.enum(['humans', 'zombies']),
  humans: z.array(human),
  zombies: z.array(zombie),
  /** The zombie whose goal is being chosen. */
  picked: count.nullable(),
  barricades: z.array(edge),
  lying: z.array(z.object({ item: id, at: cell })),
  /** One entry for each Oops that a gun has had since it was loaded. */
  misfires: z.array(id),
  /** Event cards that have been drawn and have yet to take effect. */
  pending: z.array(id),
  discards: z.array(id),
  kills: count,
  ending: z.enum(['escaped', 'sealed', 'fallen', 'overrun']).nullable(),
});

/** Its shape alone. `saves.ts` checks its ids and cells against the pack. */
export const stateSchema = z.object({
  position: positionSchema,
  deck: pileSchema(id),
  /** One token for each place that nobody has searched, in an edition that has Keys. */
  hiding: pileSchema(z.enum(['keys', 'nothing'])),
});

export type Human = z.infer<typeof human>;
export type Goal = z.infer<typeof goal>;
export type Zombie = z.infer<typeof zombie>;
export type Position = z.infer<typeof positionSchema>;
export type Ending = NonNullable<Position['ending']>;
export type State = z.infer<typeof stateSchema>;
