import { z } from 'zod';
import { pileSchema } from '../../engine/index.ts';
import type { Cell, Edge } from '../../grid/index.ts';
import { EDITION_IDS, EDITIONS } from './components/editions.ts';
import { PLACE_IDS, SITE_IDS } from './components/estate.ts';
import { FIND_IDS, ITEM_IDS, WEAPON_IDS } from './components/finds.ts';
import { FULL_LIVES, HUMAN_IDS } from './components/humans.ts';

const grids = Object.values(EDITIONS).map(({ estate }) => estate.grid);
const cell = z.custom<Cell>((value) => grids.some((grid) => grid.isCell(value)));
const edge = z.custom<Edge>((value) => grids.some((grid) => grid.isEdge(value)));
const count = z.int().min(0);
const humanId = z.enum(HUMAN_IDS);

const human = z.object({
  id: humanId,
  seat: count,
  where: z.enum(['ground', 'carried', 'car', 'dead']),
  /** The carrier's cell while carried, and a cell of the car while in it. */
  at: cell,
  lives: count.max(FULL_LIVES),
  actions: count,
  aimed: z.boolean(),
  /** An Oops has ended their turn, so even what is free must wait for the next round. */
  slipped: z.literal(true).optional(),
  carrying: humanId.nullable(),
  items: z.array(z.enum(ITEM_IDS)),
  searched: z.array(z.enum(SITE_IDS)),
});

/** What a zombie has been told to go for. */
const goal = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['hunt', 'hold']) }),
  z.object({ kind: z.literal('human'), id: humanId }),
  z.object({ kind: z.literal('place'), id: z.enum(PLACE_IDS) }),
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
  edition: z.enum(EDITION_IDS),
  dropsStay: z.boolean(),
  sealingWins: z.boolean(),
  zombieSeat: count,
  round: count,
  side: z.enum(['humans', 'zombies']),
  humans: z.array(human),
  zombies: z.array(zombie),
  /** The zombie whose goal is being chosen. */
  picked: count.nullable(),
  barricades: z.array(edge),
  lying: z.array(z.object({ item: z.enum(ITEM_IDS), at: cell })),
  /** One entry for each Oops that a gun has had since it was loaded. */
  misfires: z.array(z.enum(WEAPON_IDS)),
  /** Event cards that have been drawn and have yet to take effect. */
  pending: z.array(z.enum(['stench', 'resident', 'smash', 'planks'])),
  discards: z.array(z.enum(FIND_IDS)),
  kills: count,
  ending: z.enum(['escaped', 'sealed', 'fallen', 'overrun']).nullable(),
});

export const stateSchema = z.object({
  position: positionSchema,
  deck: pileSchema(z.enum(FIND_IDS)),
  /** One token for each place that nobody has searched, in an edition that has Keys. */
  hiding: pileSchema(z.enum(['keys', 'nothing'])),
});

export type Human = z.infer<typeof human>;
export type Goal = z.infer<typeof goal>;
export type Zombie = z.infer<typeof zombie>;
export type Position = z.infer<typeof positionSchema>;
export type Ending = NonNullable<Position['ending']>;
export type State = z.infer<typeof stateSchema>;
