import { z } from 'zod';
import { pileSchema } from '../../engine/index.ts';
import { FOE_IDS, TRAITS, UNIT_IDS } from './components/counters.ts';
import { DIFFICULTY_IDS } from './components/difficulty.ts';
import { CONDITIONS } from './components/effects.ts';
import { PHASES } from './components/event-card.ts';
import { HERO_IDS } from './components/heroes.ts';
import { ROADS, SPACE_IDS } from './components/map.ts';

const count = z.number().int();
const spaceId = z.enum(SPACE_IDS);
const unitId = z.enum(UNIT_IDS);
const foeId = z.enum(FOE_IDS);
const road = z.enum(ROADS);
const card = z.string();
/** Villagers go by the space of their village. */
const folkId = z.enum([...SPACE_IDS, 'vips']);

const unit = z.object({
  id: unitId,
  at: spaceId,
  /** Civilians with four hits lie in the Hospital. */
  hits: count,
  /** Civilians stay in their village until Zeds enter it. */
  released: z.boolean(),
  moved: z.boolean(),
  /** It ended a move in Chaos, and will clear it if it is still there when the turn ends. */
  restoring: z.boolean(),
});

const foe = z.object({ id: foeId, at: spaceId, hits: count, traits: z.array(z.enum(TRAITS)) });
const folk = z.object({ id: folkId, at: spaceId, fleeing: z.boolean(), moved: z.boolean() });
const stride = z.object({ id: foeId, from: spaceId, to: spaceId });
/** Why Zeds take a further step in one turn. */
const haste = z.enum(['doubled', 'fast', 'frenzy']);
const find = z.object({ supplies: count, ammo: count });
const place = { card, path: z.array(count) };

/** `from` is where an attacking player unit came from, and null when it defends. */
const fight = { at: spaceId, from: spaceId.nullable() };

function stepOf<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> {
  return z.object({ kind: z.literal(kind), ...shape });
}

const step = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('hero') }),
  z.object({ kind: z.literal('turn') }),
  z.object({ kind: z.literal('actions') }),
  z.object({ kind: z.literal('dusk') }),
  z.object({ kind: z.literal('outbreak') }),
  z.object({ kind: z.literal('shortage') }),
  z.object({ kind: z.literal('arrivals') }),
  stepOf('phase', { phase: z.enum(PHASES) }),
  stepOf('flee', { count, done: z.array(folkId) }),
  stepOf('welcome', { id: folkId }),
  stepOf('replenish', { count }),
  stepOf('discharge', { count }),
  stepOf('patch', { count }),
  stepOf('march', { roads: z.array(road), haste: haste.optional() }),
  stepOf('advance', { ids: z.array(foeId), strides: z.array(stride), haste: haste.optional() }),
  stepOf('stench', { id: foeId }),
  stepOf('clashes', { spaces: z.array(spaceId) }),
  stepOf('clash', fight),
  stepOf('result', { ...fight, unit: unitId, column: count, row: count }),
  stepOf('hits', { ids: z.array(foeId), hits: count, superWeapon: z.boolean().optional() }),
  stepOf('wound', { unit: unitId, hits: count }),
  stepOf('repel', { ids: z.array(foeId), from: spaceId }),
  stepOf('retreat', { unit: unitId, from: spaceId, to: spaceId }),
  stepOf('press-on', { ids: z.array(foeId), at: spaceId }),
  stepOf('effect', { ...place, road: road.nullable() }),
  stepOf('where', { ...place, fate: card }),
  stepOf('fate', { card, road }),
  stepOf('find', { finds: z.array(find) }),
]);

/** Everything that lies face up: all of the game but the order of its two decks. */
const position = z.object({
  difficulty: z.enum(DIFFICULTY_IDS),
  /** Whether the whole crew may act at once. */
  together: z.boolean(),
  /** Counts the turns in which a player moved, so that a turn with no decision skips nobody. */
  handovers: count,
  /** Whether a player has moved in this turn. */
  decided: z.boolean(),

  /** The last is the current Event, so the length is the turn. */
  events: z.array(card),
  /** How many Actions are left to spend. */
  actions: count,
  /** Whether the Action Phase is past its start. */
  acted: z.boolean(),
  modifiers: z.object({ melee: count, gunfire: count, forage: count, science: count, pace: count }),
  conditions: z.array(z.enum(CONDITIONS)),
  /** Once-a-turn abilities that have been used. */
  used: z.array(z.enum(['initiative', 'leadership', 'hand-loads', 'live-trial', 'equip'])),
  speechGiven: z.boolean(),

  supplies: count,
  ammo: count,
  infection: count,
  research: count,
  bestResearch: count,
  component: z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['unknown', 'delivered']) }),
    z.object({ kind: z.literal('lying'), at: spaceId }),
    z.object({ kind: z.literal('carried'), by: unitId }),
  ]),

  units: z.array(unit),
  reserve: z.array(z.enum(HERO_IDS)),
  fallen: z.array(unitId),
  foes: z.array(foe),
  cup: z.array(foeId),
  kills: count,
  folk: z.array(folk),
  camp: z.array(folkId),
  /** Eaten, or armed and sent back out. */
  gone: z.array(folkId),
  chaos: z.array(spaceId),
  barricades: z.array(spaceId),

  held: z.array(card),
  /** Fate cards that have named their road and whose own event is still to come. */
  drawn: z.array(card),
  fateDiscards: z.array(card),

  /** What is still to happen this turn, next last. The game rests on a step that has several answers. */
  agenda: z.array(step),
  result: z.enum(['won', 'lost']).nullable(),
  /** The road by which the Zeds broke in. Games lost in release 0.1.0 do not say. */
  breach: road.optional(),
  /** The Event cards never drawn, turned up in order once the game is over. */
  undrawn: z.array(card),
});

export const stateSchema = z.object({ position, eventDeck: pileSchema(card), fateDeck: pileSchema(card) });

export type State = z.infer<typeof stateSchema>;
export type Position = State['position'];
export type Unit = z.infer<typeof unit>;
export type Foe = z.infer<typeof foe>;
export type Folk = z.infer<typeof folk>;
export type FolkId = Folk['id'];
export type Stride = z.infer<typeof stride>;
export type Haste = z.infer<typeof haste>;
export type Step = z.infer<typeof step>;
export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;
