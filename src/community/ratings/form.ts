import { z } from 'zod';
import { at } from '../../engine/index.ts';
import { placesOf, type Contest } from './skill.ts';

const GAMES_KEPT = 5;

/** A place or, where everyone shared the first, how they fared together. */
const resultSchema = z.union([z.number(), z.enum(['left', 'won', 'lost'])]);

export type Result = z.infer<typeof resultSchema>;

/** Oldest first. */
export function readForm(json = '[]'): Result[] {
  return z.array(resultSchema).parse(JSON.parse(json));
}

function resultAt({ decided, finishers }: Contest, index: number): Result {
  const { left, won } = at(finishers, index);
  if (left) return 'left';
  if (decided && finishers.every(({ placing }) => placing === 1)) return won ? 'won' : 'lost';
  return at(placesOf(finishers), index);
}

export function formAfter(json: string | undefined, contest: Contest, index: number): string {
  return JSON.stringify([...readForm(json), resultAt(contest, index)].slice(-GAMES_KEPT));
}
