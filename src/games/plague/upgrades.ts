import { z } from 'zod';
import type { Event } from './events.ts';
import type { OpeningId } from './pack/index.ts';
import { positionSchema } from './state.ts';
import type { View } from './view.ts';

/** The words that version 1 stored. They stay as they are, whatever the catalogue says. */
const OPENINGS_V1 = new Map<string, OpeningId>([
  ['front door', 'front-door'],
  ['back door', 'back-door'],
  ['side door', 'side-door'],
  ['lounge window', 'lounge-window'],
  ['bedroom window', 'bedroom-window'],
  ['kitchen window', 'kitchen-window'],
  ['south window', 'south-window'],
  ['study window', 'study-window'],
]);

/** Version 1 kept a zombie's goal under `order`. */
const positionV1 = z.looseObject({
  zombies: z.array(
    z.looseObject({ order: z.unknown() }).transform(({ order, ...zombie }) => ({ ...zombie, goal: order })),
  ),
});
const stateV1 = z.looseObject({ position: positionV1 });
const openingEventV1 = z.object({ opening: z.string() });

const viewSchema = positionSchema.extend({
  viewer: z.union([z.number(), z.literal('spectator')]),
  findsLeft: z.number(),
});

/** A damaged state is passed on as it is, for the game's schema to say where the damage lies. */
export function upgradeState(stored: unknown): unknown {
  return stateV1.safeParse(stored).data ?? stored;
}

export function upgradeView(stored: unknown): View {
  return viewSchema.parse(positionV1.parse(stored));
}

/** Events have no schema, and differ from those of version 1 only in how they give an opening. */
export function upgradeEvent(stored: unknown): Event {
  const event = stored as Event;
  const opening = OPENINGS_V1.get(openingEventV1.safeParse(stored).data?.opening ?? '');
  return opening && 'opening' in event ? { ...event, opening } : event;
}
