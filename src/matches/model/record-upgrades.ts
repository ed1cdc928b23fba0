import { z } from 'zod';
import { message, type Text } from '../../language/index.ts';

const format1 = z.looseObject({
  format: z.literal(1),
  participants: z.array(
    z.looseObject({
      kind: z.string(),
      userId: z.string().nullable(),
      name: z.string(),
      standing: z.string(),
      orders: z.unknown(),
      planStopped: z.string().nullable(),
    }),
  ),
  votes: z.array(z.looseObject({ motion: z.string() })),
});

/** Format 1 stored these names in English. */
function nameOf({ userId, name }: z.infer<typeof format1>['participants'][number]): Text {
  if (userId !== null) return name;
  const [, number] = /^Computer (\d+)$/.exec(name) ?? [];
  return number ? message('computer-name', { number: Number(number) }) : message('former-player');
}

/** Brings a stored record to the current format. Anything else is left for the schema to refuse. */
export function upgradeRecord(stored: unknown): unknown {
  const { data } = format1.safeParse(stored);
  if (!data) return stored;
  return {
    ...data,
    format: 2,
    participants: data.participants.map((one) => ({
      ...one,
      name: nameOf(one),
      presence: one.standing,
      standingOrders: one.orders,
      planStopped: one.planStopped && message('plan-stopped.unnamed', { reason: one.planStopped }),
    })),
    votes: data.votes.map((vote) => ({ ...vote, proposal: vote.motion })),
  };
}
