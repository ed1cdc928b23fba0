import { at, type Setup } from '../../engine/index.ts';
import type { Pack } from './pack/index.ts';
import { HORDE_CARDS, zombieDeckSize } from './rules/horde.ts';

/** For one to six players: the simulator's median waits, and the rounds that its zombie cards were enough for. */
const PRINTED = { waits: [1, 11, 29, 46, 66, 88], rounds: [5, 10, 15, 20, 25, 30] };
const MEASURED: Partial<Record<string, typeof PRINTED>> = {
  chat: { waits: [1, 6, 10, 14, 16, 19], rounds: [5, 8, 13.5, 20, 25, 30] },
  quick: { waits: [1, 6, 7, 9, 10, 12], rounds: [4, 6, 8, 10, 12, 14] },
};

/** In proportion to the length of this game. */
export function expectedWaits(pack: Pack, { variant, seats, options: { pace = '' } }: Setup): number {
  const { waits, rounds } = MEASURED[pace] ?? PRINTED;
  const { start, lastTurn = Infinity } = pack.scenarios[variant] ?? {};
  const cards = start?.zombieDeckSize ?? zombieDeckSize(pack, seats, pace);
  const share = Math.min(cards / HORDE_CARDS, lastTurn) / at(rounds, seats - 1);
  return seats === 1 ? 1 : Math.ceil(at(waits, seats - 1) * share);
}
