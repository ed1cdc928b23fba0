import { z } from 'zod';

/** Only what has changed since is spelt out. The current schema checks the rest. */
const version1 = z.looseObject({
  table: z.unknown(),
  secrets: z.array(z.looseObject({ plan: z.unknown() })),
});

/** Version 1 called the position `table`, and a seat's chosen cards `plan`. Its events need no upgrade. */
export function upgradeState(stored: unknown): unknown {
  const { table, secrets, ...piles } = version1.parse(stored);
  return {
    ...piles,
    position: table,
    secrets: secrets.map(({ plan, ...cards }) => ({ ...cards, chosen: plan })),
  };
}
