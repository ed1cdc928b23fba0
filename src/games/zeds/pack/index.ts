import { z } from 'zod';
import { cardShape, printCards, type Cards } from './cards.ts';
import { counterShape, punchCounters, type Counters } from './counters.ts';
import { mapShape, surveyTown, type TownMap } from './map.ts';
import { planSiege, scenariosSchema, type Siege } from './sieges.ts';
import { readMeleeRow, tableShape, type MeleeResult } from './tables.ts';

export const componentsSchema = z.strictObject({
  ...mapShape,
  ...counterShape,
  ...cardShape,
  ...tableShape,
  scenarios: scenariosSchema,
});

export type Components = z.infer<typeof componentsSchema>;

type AsWritten = Pick<Components, 'town' | 'figures' | keyof typeof tableShape>;

/** The components, as the rules look them up. */
export interface Pack extends AsWritten, TownMap, Counters, Cards {
  readonly hash: string;
  readonly meleeResults: readonly (readonly MeleeResult[])[];
  /** By variant. */
  readonly sieges: ReadonlyMap<string, Siege>;
}

export function packOf(components: Components, hash: string): Pack {
  return {
    ...components,
    ...surveyTown(components),
    ...punchCounters(components),
    ...printCards(components),
    hash,
    meleeResults: components.melee.map(readMeleeRow),
    sieges: new Map([
      ['standard', planSiege(components)],
      ...Object.entries(components.scenarios).map(
        ([id, scenario]) => [id, planSiege(components, scenario)] as const,
      ),
    ]),
  };
}
