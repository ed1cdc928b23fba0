import type { QueueRow } from '../../store/queue.ts';

type Wish = Pick<QueueRow, 'channelId' | 'game' | 'pace' | 'players' | 'fillAt'>;

export function wantSameGame(a: Omit<Wish, 'players' | 'fillAt'>, b: Wish): boolean {
  return a.channelId === b.channelId && a.game === b.game && a.pace === b.pace;
}

/** The largest table of people that is big enough for each of them. */
function ofPeople<T extends Wish>(waiting: readonly T[], most: number): T[] | undefined {
  for (let size = Math.min(most, waiting.length); size > 1; size--) {
    const willing = waiting.filter(({ players }) => players <= size);
    if (willing.length >= size) return willing.slice(0, size);
  }
  return undefined;
}

/** Once anyone's wait is over, all who would play with computers come too, sooner than leave each to play alone. */
function withComputers<T extends Wish>(waiting: readonly T[], now: number): T[] | undefined {
  const willing = waiting.filter(({ fillAt }) => fillAt !== null);
  return willing.some(({ fillAt }) => Number(fillAt) <= now) ? willing : undefined;
}

/** Parts a queue, longest waiting first, into those who can play together now. `mostIn` is a game's largest table. */
export function partiesIn<T extends Wish>(
  queue: readonly T[],
  mostIn: (game: string) => number,
  now: number,
): T[][] {
  const parties: T[][] = [];
  const kinds = new Map<string, T[]>();
  for (const one of queue) {
    const kind = `${one.channelId} ${one.game} ${one.pace}`;
    kinds.set(kind, [...(kinds.get(kind) ?? []), one]);
  }
  for (let waiting of kinds.values()) {
    const most = mostIn(waiting[0]?.game ?? '');
    for (;;) {
      const party = ofPeople(waiting, most) ?? withComputers(waiting, now)?.slice(0, most);
      if (!party) break;
      parties.push(party);
      waiting = waiting.filter((one) => !party.includes(one));
    }
  }
  return parties;
}

/** How many seats a party's table has, and from when computers take those that are empty. */
export function tableFor(party: readonly Wish[]): { seats: number; fillAt: number | null } {
  const times = party.flatMap(({ fillAt }) => fillAt?.getTime() ?? []);
  return {
    seats: Math.max(party.length, ...party.map(({ players }) => players)),
    fillAt: times.length === party.length ? Math.min(...times) : null,
  };
}
