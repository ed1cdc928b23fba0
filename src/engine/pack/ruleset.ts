import type { z } from 'zod';
import type { Words } from '../../language/index.ts';
import type { Challenge } from '../challenge/challenge.ts';
import type { Game } from '../game.ts';

export interface PackFault {
  /** From the top of the components. In a map, it ends with the index of the row. */
  readonly path: readonly (string | number)[];
  readonly message: string;
}

/** A game without its components. */
export interface Ruleset<Components = unknown, Made extends Game = Game> {
  readonly id: string;
  /** Its output is plain JSON that parses to itself. Matches store it, so a new field needs a default. */
  readonly schema: z.ZodType<Components>;
  /** All that the schema cannot see. A pack with none never crashes the game or leaves it without an end. */
  faults(components: Components): readonly PackFault[];
  /** `hash` tells this pack's cached pictures from another's. */
  make(components: Components, hash: string): Made;
  /** Without it, the game has no turn as the daily challenge. */
  readonly challenge?: Challenge<Components>;
}

/** A pack as it is stored and sent to other threads, with no tie to the files that it came from. */
export interface SealedPack {
  /** Of `json`, which holds the hash of each picture. */
  readonly hash: string;
  readonly json: string;
  /** In base64, by hash. */
  readonly pictures: Readonly<Record<string, string>>;
}

/** What a game was made from. */
export interface GamePack {
  readonly name: Words;
  readonly summary: Words;
  readonly sealed: SealedPack;
  readonly ruleset: Ruleset;
}

export function defineRuleset<Components, Made extends Game>(
  ruleset: Ruleset<Components, Made>,
): Ruleset<Components, Made> {
  return ruleset;
}
