import type { Game, Setup } from './game.ts';
import { playout, type Player } from './playout.ts';
import { seatsOf, type Seat } from './seat.ts';

/** A share of the games, with its 95% Wilson interval. */
export interface Rate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

export interface Spread {
  readonly median: number;
  readonly mean: number;
  readonly max: number;
}

export interface Report {
  readonly games: number;
  readonly winsBySeat: readonly Rate[];
  readonly rates: Readonly<Record<string, Rate>>;
  readonly spreads: Readonly<Record<string, Spread>>;
  /** The share of games in which each verb, card, place and ending came into play. */
  readonly uses: Readonly<Record<string, Rate>>;
}

export interface Trial<State> {
  readonly setup: Setup;
  readonly games: number;
  readonly firstSeed: number;
  readonly playerAt: (seat: Seat, state: State) => Player;
  readonly onProgress?: (done: number) => void;
}

export function rateOf(hits: number, trials: number): Rate {
  const z = 1.96;
  const rate = hits / trials;
  const scale = 1 + (z * z) / trials;
  const centre = (rate + (z * z) / (2 * trials)) / scale;
  const margin = (z * Math.sqrt((rate * (1 - rate)) / trials + (z * z) / (4 * trials * trials))) / scale;
  return { rate, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}

export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return {
    median: ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2,
    mean: sorted.reduce((sum, value) => sum + value, 0) / sorted.length,
    max: sorted.at(-1) ?? NaN,
  };
}

/** A fact that a game leaves out of some results is reported over the results that have it. */
export function simulate<S, V, E>(game: Game<S, V, E>, trial: Trial<S>): Report {
  const wins = seatsOf(trial.setup.seats).map(() => 0);
  const flags: Record<string, boolean[]> = {};
  const numbers: Record<string, number[]> = {};
  const content = [
    ...game.verbs.filter(({ shortcut }) => !shortcut).map(({ name }) => `verb ${name}`),
    ...(game.audit.content?.(trial.setup) ?? []),
  ];
  const uses = new Map(content.map((thing) => [thing, 0]));
  for (let index = 0; index < trial.games; index++) {
    const { state, events, verbs, moves, turns, handOffs, waits } = playout(
      game,
      trial.setup,
      trial.firstSeed + index,
      trial.playerAt,
    );
    const { winners = [], score } = game.outcome(state) ?? {};
    for (const seat of winners) wins[seat] = (wins[seat] ?? 0) + 1;
    const facts = {
      ...(score !== undefined && { score }),
      ...game.audit.facts(state),
      moves,
      turns,
      'hand-offs': handOffs,
      waits,
    };
    for (const [name, value] of Object.entries<boolean | number>(facts)) {
      if (typeof value === 'boolean') (flags[name] ??= []).push(value);
      else (numbers[name] ??= []).push(value);
    }
    const used = [...[...verbs].map((verb) => `verb ${verb}`), ...(game.audit.used?.(state, events) ?? [])];
    for (const thing of new Set(used)) uses.set(thing, (uses.get(thing) ?? 0) + 1);
    trial.onProgress?.(index + 1);
  }
  return {
    games: trial.games,
    winsBySeat: wins.map((count) => rateOf(count, trial.games)),
    rates: Object.fromEntries(
      Object.entries(flags).map(([name, all]) => [name, rateOf(all.filter(Boolean).length, all.length)]),
    ),
    spreads: Object.fromEntries(Object.entries(numbers).map(([name, all]) => [name, spreadOf(all)])),
    uses: Object.fromEntries([...uses].map(([thing, count]) => [thing, rateOf(count, trial.games)])),
  };
}
