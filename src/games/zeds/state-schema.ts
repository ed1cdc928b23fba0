import { z } from 'zod';
import { pileSchema } from '../../engine/index.ts';
import { PHASES } from './pack/cards.ts';
import { TRAITS } from './pack/counters.ts';
import { CONDITIONS, MODIFIERS } from './pack/effects.ts';
import type { Pack } from './pack/index.ts';
import { DIFFICULTY_IDS } from './pack/tables.ts';
import { HASTES, ONCE_A_TURN, type State, type Step } from './state.ts';

const count = z.number().int();
const haste = z.enum(HASTES).optional();

type Ids = Record<'spaceId' | 'unitId' | 'foeId' | 'folkId' | 'road' | 'card', z.ZodType<string>>;

function stepOf<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
): z.ZodObject<{ kind: z.ZodLiteral<Kind> } & Shape> {
  return z.object({ kind: z.literal(kind), ...shape });
}

function stepSchema({ spaceId, unitId, foeId, folkId, road, card }: Ids): z.ZodType<Step> {
  const ids = z.array(foeId);
  const place = { card, path: z.array(count) };
  const fight = { at: spaceId, from: spaceId.nullable() };
  return z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['hero', 'turn', 'actions', 'dusk', 'outbreak', 'shortage', 'arrivals']) }),
    z.object({ kind: z.enum(['replenish', 'discharge', 'patch']), count }),
    stepOf('phase', { phase: z.enum(PHASES) }),
    stepOf('flee', { count, done: z.array(folkId) }),
    stepOf('welcome', { id: folkId }),
    stepOf('march', { roads: z.array(road), haste }),
    stepOf('advance', { ids, strides: z.array(z.object({ id: foeId, from: spaceId, to: spaceId })), haste }),
    stepOf('stench', { id: foeId }),
    stepOf('clashes', { spaces: z.array(spaceId) }),
    stepOf('clash', fight),
    stepOf('result', { ...fight, unit: unitId, column: count, row: count }),
    stepOf('hits', { ids, hits: count, superWeapon: z.boolean().optional() }),
    stepOf('wound', { unit: unitId, hits: count }),
    stepOf('repel', { ids, from: spaceId }),
    stepOf('retreat', { unit: unitId, from: spaceId, to: spaceId }),
    stepOf('press-on', { ids, at: spaceId }),
    stepOf('effect', { ...place, road: road.nullable() }),
    stepOf('where', { ...place, fate: card }),
    stepOf('fate', { card, road }),
    stepOf('find', { finds: z.array(z.object({ supplies: count, ammo: count })) }),
  ]);
}

/** Every id must be one of the pack's. */
export function stateSchema(pack: Pack): z.ZodType<State> {
  const ids = {
    spaceId: z.enum([...pack.spaces.keys()]),
    unitId: z.enum([...pack.heroIds, ...pack.civilianIds]),
    foeId: z.enum([...pack.zedIds, 'raiders']),
    folkId: z.enum([...pack.villages, 'vips']),
    road: z.enum(pack.roads),
    card: z.enum([...pack.cards.keys()]),
  };
  const { spaceId, unitId, foeId, folkId, road } = ids;
  const [event, fate] = [z.enum([...pack.events.keys()]), z.enum([...pack.fates.keys()])];
  const flag = z.boolean();
  const position = z.object({
    scenario: z.enum([...pack.sieges.keys()]).optional(),
    difficulty: z.enum(DIFFICULTY_IDS),
    together: flag,
    pace: z.literal('chat').optional(),
    handovers: count,
    decided: flag,
    events: z.array(event),
    actions: count,
    acted: flag,
    modifiers: z.record(z.enum(MODIFIERS), count),
    conditions: z.array(z.enum(CONDITIONS)),
    used: z.array(z.enum(ONCE_A_TURN)),
    speechGiven: flag,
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
    units: z.array(
      z.object({ id: unitId, at: spaceId, hits: count, released: flag, moved: flag, restoring: flag }),
    ),
    reserve: z.array(z.enum(pack.heroIds)),
    fallen: z.array(unitId),
    foes: z.array(z.object({ id: foeId, at: spaceId, hits: count, traits: z.array(z.enum(TRAITS)) })),
    cup: z.array(foeId),
    kills: count,
    folk: z.array(z.object({ id: folkId, at: spaceId, fleeing: flag, moved: flag })),
    camp: z.array(folkId),
    gone: z.array(folkId),
    chaos: z.array(spaceId),
    barricades: z.array(spaceId),
    held: z.array(fate),
    drawn: z.array(fate),
    fateDiscards: z.array(fate),
    agenda: z.array(stepSchema(ids)),
    result: z.enum(['won', 'lost']).nullable(),
    breach: road.optional(),
    undrawn: z.array(event),
  });
  return z.object({ position, eventDeck: pileSchema(event), fateDeck: pileSchema(fate) });
}
