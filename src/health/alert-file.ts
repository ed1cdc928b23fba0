import { closeSync, constants, ftruncateSync, openSync, readFileSync, writeSync } from 'node:fs';
import { z } from 'zod';
import { messageSchema } from '../language/index.ts';
import { TROUBLE_KINDS } from './troubles.ts';

/** One spell of one kind of trouble, with all its comings and goings. */
const spellSchema = z.object({
  /** `brief` is not yet worth telling, `owed` is yet to get through, and `over` has been told as over. */
  phase: z.enum(['brief', 'owed', 'told', 'over']),
  id: z.string(),
  detail: messageSchema,
  /** Null while the trouble is there. */
  quietSince: z.number().nullable(),
  /** How many spells came just before it. */
  repeats: z.int().min(0),
});

const spellsSchema = z.partialRecord(z.enum(TROUBLE_KINDS), spellSchema);

export type Spell = z.infer<typeof spellSchema>;
export type Spells = z.infer<typeof spellsSchema>;

/** The room is taken in advance and written over in place, so that it still works when the disk is full. */
const FILE_BYTES = 4096;

/** A file that is missing or damaged holds none: the worst that follows is a repeated DM. */
export function readSpells(path: string): Spells {
  try {
    return spellsSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return {};
  }
}

export function writeSpells(path: string, spells: Spells): void {
  const file = openSync(path, constants.O_WRONLY | constants.O_CREAT, 0o600);
  try {
    ftruncateSync(file, writeSync(file, JSON.stringify(spells).padEnd(FILE_BYTES), 0));
  } finally {
    closeSync(file);
  }
}
