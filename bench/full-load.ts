import { resident } from './compiled.ts';
import type { Pressed } from './playing.ts';
import type { Town } from './town.ts';
import type * as Traffic from './traffic.ts';

const UPDATE = 7;

export function sizeOf(quick: boolean, minutes = quick ? 0.25 : 5) {
  const duration = minutes * 60_000;
  return quick
    ? { venues: 2000, originalsPerGame: 2, duration, presses: 100 }
    : { venues: 10_000, originalsPerGame: 10, duration, presses: 500 };
}

export type Size = ReturnType<typeof sizeOf>;

/** What Discord saw, as plain data. */
function plain<
  Seen extends { answers: Pressed[]; turns: { game: { id: string }; requests: number }[]; bare?: number },
>({ answers, turns, bare = 0, ...rest }: Seen) {
  return {
    ...rest,
    turns: turns.map(({ game, requests }) => ({ game: game.id, requests })),
    panels: answers.map(({ settledMs }) => settledMs),
    slowest: Math.max(...answers.map(({ acknowledgedMs }) => acknowledgedMs)),
    undeferred: answers.filter(({ callback }) => callback === UPDATE).length,
    asText: bare + answers.filter(({ asText }) => asText).length,
  };
}

/** The steady load with every game stored, then a burst at the same process. The town and traffic may be another checkout's. */
export async function fullLoad(
  town: Town,
  { steadyLoad, burst }: typeof Traffic,
  { duration, presses }: Size,
) {
  const { venues } = town;
  return town.withBot(await town.store(venues.length), async (session) => ({
    steady: plain(await steadyLoad(session, venues.slice(0, venues.length / 10), duration)),
    rush: plain(await burst(session, venues.slice(-presses))),
    peak: resident(session.bot.pid, 'VmHWM'),
  }));
}

export type FullLoad = Awaited<ReturnType<typeof fullLoad>>;
