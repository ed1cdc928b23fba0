import { z } from 'zod';
import { pileSchema } from '../../engine/index.ts';
import type { Cell } from '../../grid/index.ts';
import { EXITS } from './pack/index.ts';
import { NO_TIME_CARDS } from './rules/rounds/track.ts';

const count = z.int().nonnegative();
const seat = count;
const cell = z.custom<Cell>(Number.isInteger);
const item = z.string();
const exit = z.enum(EXITS);
const exitCard = z.string();
const token = z.string();
const eventId = z.string();
const infection = z.enum(['clean', 'infected']);
/** What can change hands: an item, or `special` for the mission's Special token. */
const ware = z.string();

const player = z.object({
  seat,
  character: z.string(),
  /**
   * `living` covers the secretly infected. `zombie` is a zombie player. `dead` is a corpse at `cell`.
   * `risen` is dead too, but walks as the zombie whose `body` is this seat. `fled` is off the board.
   */
  status: z.enum(['living', 'zombie', 'dead', 'risen', 'fled']),
  cell,
  /** The cells of this figure's latest turn, starting where it began. */
  trail: z.array(cell),
  health: count,
  /** The weapon held. */
  hand: item.nullable(),
  /** `packLayout` says where each item lies. */
  pack: z.array(item),
  /** How many face-down Infection cards. */
  cards: count,
  /** `early` is for leaving before a Special that must leave first, which cannot win. */
  escape: z.object({ exit, early: z.boolean() }).nullable(),
});

const zombie = z.object({
  /** Moves and pictures call it z1, z2 and so on. */
  id: count,
  cell,
  /** Where it stepped from in the latest zombie phase. */
  from: cell.nullable(),
  /** The last round in which it arrived, moved or attacked. */
  active: count,
  /** Never removed for being idle. */
  stays: z.boolean(),
  /** The dead player that it once was, whose gear it carries. */
  body: seat.nullable(),
});

const exitState = z.object({
  /** Null while face down. */
  card: exitCard.nullable(),
  /** The vehicle has left. */
  gone: z.boolean(),
});

const cause = z.enum(['street', 'indoors', 'closet', 'horde', 'event']);

/** What the game still has to do by itself, first things first. It rests only while a question is open. */
const task = z.discriminatedUnion('kind', [
  /** Each of `ranks` holds equally good cells, and is used up before the next. */
  z.object({
    kind: z.literal('place'),
    cause,
    left: count,
    ranks: z.array(z.array(cell)),
  }),
  /** `waiting` holds the zombies yet to act; the first is already chosen if `picked`. */
  z.object({
    kind: z.literal('zombies-act'),
    waiting: z.array(count).nullable(),
    picked: z.boolean(),
    /** Those that a fallen player holds back. */
    held: z.array(count).optional(),
  }),
  z.object({ kind: z.literal('heir'), seat }),
  z.object({ kind: z.enum(['next-turn', 'event', 'call-cards', 'first-turn']) }),
]);

const question = z.discriminatedUnion('kind', [
  /** A tie. Each option is a cell, a zombie or a character, as `choose` names it. */
  z.object({
    kind: z.literal('tie'),
    seat,
    about: z.enum(['place', 'order', 'step', 'victim', 'heir']),
    zombie: count.nullable(),
    options: z.array(z.string()),
  }),
  /** Loot that does not fit yet. */
  z.object({ kind: z.literal('pack'), seat, found: z.array(item) }),
  /** `seat` is writing the terms, or has `sent` them for `other` to answer. */
  z.object({
    kind: z.literal('trade'),
    seat,
    other: seat,
    gives: z.array(ware),
    asks: z.array(ware),
    sent: z.boolean(),
  }),
  /** These seats have yet to pick the Infection card that they will show. */
  z.object({ kind: z.literal('show'), seats: z.array(seat) }),
]);

const turn = z.object({
  seat,
  stamina: count,
  /** The neighbour or corpse whose exchange or search is already paid for. */
  dealing: seat.nullable(),
});

const chat = z.object({
  /** The turns of this round that have not ended, each with the question that holds it up. */
  turns: z.array(z.object({ turn, question: question.nullable() })),
  /** What each player who has died or fled asks of the horde, until they ask something else. */
  haunts: z.array(z.object({ seat, other: seat, spares: z.boolean() })),
});

/** All that lies face up. The state and every view share it. */
export const positionSchema = z.object({
  mission: z.string(),
  /** Only in a random city: its whole layout, which `packOn` reads. */
  map: z.string().optional(),
  rules: z.object({
    short: z.boolean(),
    anyoneFlies: z.boolean(),
    askTies: z.boolean(),
    unguarded: z.literal(true).optional(),
  }),
  /** By seat. */
  picks: z.array(z.string().nullable()),
  /** By seat. Empty until everyone has picked a character. */
  players: z.array(player),
  zombies: z.array(zombie),
  /** In the order of `city.buildings`. `boxes` counts the closed ones. */
  buildings: z.array(z.object({ checked: z.boolean(), explored: z.boolean(), boxes: count })),
  /** In the order of `city.doors`. */
  doors: z.array(z.object({ open: z.boolean(), barricades: count })),
  /** In the order of `city.sites`. Null while face down. */
  sites: z.array(token.nullable()),
  exits: z.record(exit, exitState),
  /** The pilot has had the secret look at the Heliport card. */
  looked: z.boolean(),
  /** The mission's Special token. It is `waiting` in its building until someone walks in. */
  special: z
    .object({ status: z.enum(['waiting', 'held', 'safe', 'lost']), holder: seat.nullable() })
    .nullable(),
  /** Door rolls are never short of barricades, so that count can fall below 0. */
  stock: z.record(item, z.int()),
  /** From 0, and past the end of the track while No Time cards are turned. */
  round: count,
  level: z.number(),
  /** Event cards drawn so far, oldest first. */
  events: z.array(eventId),
  first: seat,
  /** At chat pace, the turn in which the latest move was made; in a view, the viewer's own. */
  turn,
  question: question.nullable(),
  /** Only at chat pace. */
  chat: chat.optional(),

  /** Why the game ended. */
  ending: z.enum(['nobody-left', 'bombed', 'no-exit', 'escort-lost', 'fever']).nullable(),
});

/** Its shape alone. `savedState` also checks it against a pack. */
export const stateSchema = z.object({
  position: positionSchema,
  agenda: z.array(task),
  /** Each seat's Infection cards. */
  hands: z.array(z.array(infection)),
  /** The card that each seat has picked to show, until all turn over together. */
  picked: z.array(z.array(infection)),
  /** What the pilot saw. */
  look: exitCard.nullable(),
  piles: z.object({
    infection: pileSchema(infection),
    indoor: pileSchema(count),
    looting: pileSchema(count),
    events: pileSchema(eventId),
    noTime: pileSchema(z.enum(NO_TIME_CARDS)),
    sites: z.array(pileSchema(token)),
    spareTokens: pileSchema(token),
    exits: z.record(exit, pileSchema(exitCard)),
    /** Exit cards left in the box or discarded. */
    spareExits: z.record(exit, pileSchema(exitCard)),
  }),
  discards: z.object({
    infection: z.array(infection),
    indoor: z.array(count),
    looting: z.array(count),
    noTime: z.array(z.enum(NO_TIME_CARDS)),
  }),
  /** Seats that became zombie players, in order. */
  turned: z.array(seat),
  /** The last one alive in the city has, since being the last, been free to act with stamina to turn. */
  lastHadChance: z.boolean(),
});

export type State = z.infer<typeof stateSchema>;
export type Position = z.infer<typeof positionSchema>;
export type Player = z.infer<typeof player>;
export type Zombie = z.infer<typeof zombie>;
export type Task = z.infer<typeof task>;
export type Tie = Extract<Question, { kind: 'tie' }>;
export type Question = z.infer<typeof question>;
export type Infection = z.infer<typeof infection>;
export type Ware = z.infer<typeof ware>;
export type Cause = z.infer<typeof cause>;
export type Ending = NonNullable<Position['ending']>;

export type OpenTurn = z.infer<typeof chat>['turns'][number];
