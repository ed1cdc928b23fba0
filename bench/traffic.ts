import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../src/engine/index.ts';
import { quickRandom } from '../src/engine/random.ts';
import { processorTime, resident } from './compiled.ts';
import { movesMade, outboxEmpty, poise, poiseAll, press, type Poised, type Pressed } from './playing.ts';
import type { Session, Venue } from './town.ts';

export const MOVES_A_SECOND = 15;
const ACTIVE = 100;
const POST = 'POST /channels/:channel/messages';

interface Turn {
  game: Game;
  /** Those that count against Discord's limit, from the press that ends it to the next such. */
  requests: number;
}

/** Presses buttons, and notes all that Discord sees in return. Times are in milliseconds from the press. */
function watch(session: Session, venues: readonly Venue[]) {
  const places = new Map(
    venues.flatMap((venue) => [venue.channel, ...venue.players.map(({ dm }) => dm)].map((id) => [id, venue])),
  );
  const pressedAt = new Map<Venue, number[]>();
  const latestTurn = new Map<Venue, Turn>();
  const movesBefore = new Map<Venue, number>();
  const seen = {
    answers: [] as Pressed[],
    boards: [] as number[],
    dms: [] as number[],
    turns: [] as Turn[],
    requests: 0,
    uploads: 0,
    /** Posts and DMs that came without a picture. */
    bare: 0,
    uploadedBytes: 0,
  };
  const posts: { venue: Venue; at: number }[] = [];
  const stop = session.sandbox.onRequest(({ global, route, channelId, files, status }) => {
    const venue = places.get(channelId);
    if (global) seen.requests += 1;
    if (global && latestTurn.has(venue)) latestTurn.get(venue).requests += 1;
    if (status >= 300) return;
    seen.uploads += files.length;
    seen.uploadedBytes += files[0]?.bytes.length ?? 0;
    if (route !== POST) return;
    if (files.length === 0) seen.bare += 1;
    if (channelId === venue.channel) posts.push({ venue, at: performance.now() });
    else seen.dms.push(performance.now() - pressedAt.get(venue).at(-1));
  });
  const postedMoves = session.db
    .prepare<[string, number], number>(
      'SELECT number FROM Move WHERE tableId = ? AND number > ? AND posted ORDER BY 1',
    )
    .pluck();

  return {
    prepare({ venue }: Poised): void {
      if (!movesBefore.has(venue)) movesBefore.set(venue, movesMade(session, venue));
    },
    async press(poised: Poised): Promise<Pressed> {
      const { venue, endsTurn } = poised;
      pressedAt.set(venue, [...(pressedAt.get(venue) ?? []), performance.now()]);
      if (endsTurn) {
        const turn = { game: venue.game, requests: 0 };
        latestTurn.set(venue, turn);
        seen.turns.push(turn);
      }
      const answer = await press(session, poised, true);
      seen.answers.push(answer);
      return answer;
    },
    /** Matches each post with the press that called for it, and counts the moves that were stored. */
    async finish() {
      await outboxEmpty(session);
      stop();
      let applied = 0;
      for (const [venue, before] of movesBefore) {
        applied += movesMade(session, venue) - before;
        const arrivals = posts.filter((post) => post.venue === venue);
        for (const [index, number] of postedMoves.all(venue.matchId, before).entries())
          seen.boards.push((arrivals[index]?.at ?? Infinity) - pressedAt.get(venue)[number - before - 1]);
      }
      return { ...seen, applied };
    },
  };
}

/**
 * Moves arrive at random moments, whether or not the last has been answered, each at the table that has waited
 * longest. Whoever is next then opens their panel, and a game that ends gives its place to another of its kind.
 */
export async function steadyLoad(session: Session, venues: readonly Venue[], duration: number) {
  const { pid } = session.bot;
  const random = quickRandom(1);
  const ready = await poiseAll(session, venues.slice(0, ACTIVE), random);
  const spare = venues.slice(ACTIVE);
  const watcher = watch(session, venues);
  const count = (duration / 1000) * MOVES_A_SECOND;
  const moments = Array.from({ length: count }, () => random.below(duration)).sort((a, b) => a - b);

  async function move(poised: Poised): Promise<void> {
    const { venue, person } = poised;
    watcher.prepare(poised);
    const { message } = await watcher.press(poised);
    const another = () =>
      spare.splice(
        spare.findIndex(({ game }) => game === venue.game),
        1,
      )[0];
    ready.push(
      (await poise(session, venue, random, { person, panel: message })) ??
        (await poise(session, another(), random)),
    );
  }

  const memory: number[] = [];
  const sampler = setInterval(() => memory.push(resident(pid, 'VmRSS')), 1000);
  const before = processorTime(pid);
  const began = performance.now();
  const moves: Promise<void>[] = [];
  for (const moment of moments) {
    await sleep(Math.max(0, began + moment - performance.now()));
    // With every table still waiting for the bot, the move is lost to the count, which fails the run.
    if (ready.length > 0) moves.push(move(ready.shift()));
  }
  clearInterval(sampler);
  await Promise.all(moves);
  const seen = await watcher.finish();
  const after = processorTime(pid);
  return {
    ...seen,
    count,
    memory,
    processor: { all: after.all - before.all, main: after.main - before.main },
  };
}

/** One press at each venue, all sent before any can be answered. */
export async function burst(session: Session, venues: readonly Venue[]) {
  const poised = await poiseAll(session, venues, quickRandom(2));
  const watcher = watch(session, venues);
  for (const one of poised) watcher.prepare(one);
  await Promise.all(poised.map(watcher.press));
  return watcher.finish();
}
