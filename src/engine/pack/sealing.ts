import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Game } from '../game.ts';
import { words } from './fields.ts';
import type { GamePack, Ruleset, SealedPack } from './ruleset.ts';

export const PACK_FORMAT = 1;

export const packHead = {
  format: z.literal(PACK_FORMAT).describe('The version of the pack format'),
  game: z.string().describe('The game that this pack is for'),
  name: words(40).describe('As the lobby shows it'),
  summary: words(100).describe('What is different about it, in a line'),
};

const contentSchema = z.object({ ...packHead, components: z.unknown() });

export type PackContent = z.infer<typeof contentSchema>;

/** 128 bits, so that a button can carry it. */
export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

export function seal(content: PackContent, pictures: SealedPack['pictures'] = {}): SealedPack {
  const { format, game, name, summary, components } = content;
  const json = JSON.stringify({ format, game, name, summary, components });
  return { hash: hashOf(json), json, pictures };
}

/** Throws if this is not a pack of that game. */
export function unseal<Components>(
  ruleset: Ruleset<Components>,
  { json }: Pick<SealedPack, 'json'>,
): PackContent & { components: Components } {
  return contentSchema
    .extend({ game: z.literal(ruleset.id), components: ruleset.schema })
    .parse(JSON.parse(json));
}

export function gameFrom<Components, Made extends Game>(
  ruleset: Ruleset<Components, Made>,
  sealed: SealedPack,
): Made & { pack: GamePack } {
  const { name, summary, components } = unseal(ruleset, sealed);
  return { ...ruleset.make(components, sealed.hash), pack: { name, summary, sealed, ruleset } };
}
