import { LRUCache } from 'lru-cache';
import { liveDice, unspent, type Spent } from '../../engine/dice.ts';
import { copy } from '../../engine/index.ts';
import { begin, type Step } from '../../engine/play.ts';
import type { PrivateOpening } from './open.ts';

interface Dealt {
  readonly step: Step<unknown, unknown>;
  readonly spent: Spent;
}

/** Everyone opens a day's challenge from one seed, and dealing it may mean building a city. */
const recent = new LRUCache<string, Dealt>({ max: 4 });

/** How a private match starts. Matches may share it, since a state is only ever replaced. */
export function dealt({ game, setup, position, streams = false }: PrivateOpening, seed: string): Dealt {
  if (position !== undefined) {
    const step = { state: copy(position), events: [], looks: [], turnEnded: true, undoable: false };
    return { step, spent: unspent(streams) };
  }
  const deal = (): Dealt => {
    const { dice, spent } = liveDice(seed, unspent(streams));
    return { step: begin(game, setup, dice), spent: spent() };
  };
  if (!streams) return deal();
  const key = JSON.stringify([game.id, game.pack?.sealed.hash, setup, seed]);
  const known = recent.get(key) ?? deal();
  recent.set(key, known);
  return known;
}
