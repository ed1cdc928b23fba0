import { at, counted, seatsOf, word, type Game } from '../engine/index.ts';
import { playerRange, setupFault, setupFor, variantOf } from '../engine/setup.ts';
import { simulate, type Rate, type Report } from '../engine/simulate.ts';
import type { Player } from '../engine/playout.ts';
import { BEST, strategiesOf } from '../engine/strategies.ts';
import { gameCalled, gameWithPack } from './choose-game.ts';
import { UsageProblem } from './problem.ts';
import { progress } from './progress.ts';

export interface SimulateFlags {
  readonly games: number;
  readonly seed: number;
  readonly players?: number;
  readonly variant?: string;
  readonly option?: readonly string[];
  readonly random?: string;
  readonly strategy?: readonly string[];
  readonly pack?: string;
  readonly uses?: boolean;
  readonly json?: boolean;
}

function randomSeats(flag: string | undefined, seats: number): number[] {
  if (flag === 'all') return seatsOf(seats);
  const listed = flag?.split(',').map((seat) => (/^\s*\d+\s*$/.test(seat) ? Number(seat) : NaN)) ?? [];
  if (listed.every((seat) => seatsOf(seats).includes(seat))) return listed;
  throw new UsageProblem(`--random takes "all", or seats from 0 to ${seats - 1} with commas between.`);
}

function pairIn(typed: string, usage: string): [name: string, value: string] {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(typed.toLowerCase().replace(/\s/g, '')) ?? [];
  if (name && value) return [name, value];
  throw new UsageProblem(`${usage}, not "${typed}".`);
}

/** By seat. One that is named for itself goes before `all`, in whichever order they are given. */
function playersFor(game: Game, flags: SimulateFlags, seats: number): Player[] {
  const known = strategiesOf(game);
  const random = randomSeats(flags.random, seats);
  const named = new Map<string, string>();
  for (const typed of flags.strategy ?? []) {
    const [seat, name] = pairIn(typed, '--strategy takes SEAT=NAME');
    if (seat !== 'all' && !seatsOf(seats).map(String).includes(seat))
      throw new UsageProblem(
        `In --strategy, SEAT is "all" or a number from 0 to ${seats - 1}, not "${seat}".`,
      );
    if (!known.has(name)) {
      const list = [...known].map(([id, { summary }]) => `  ${id}: ${summary}`);
      throw new UsageProblem(
        [`There is no strategy "${name}". ${word(game.name)} has these:`, ...list].join('\n'),
      );
    }
    if ((named.get(seat) ?? (random.includes(Number(seat)) ? 'random' : name)) !== name)
      throw new UsageProblem(
        `Two strategies are given for ${seat === 'all' ? 'all seats' : `seat ${seat}`}. Keep one.`,
      );
    named.set(seat, name);
  }
  return seatsOf(seats).map(
    (seat) => named.get(String(seat)) ?? (random.includes(seat) ? 'random' : (named.get('all') ?? BEST)),
  );
}

function tableOf(report: Report, uses: boolean): string {
  const share = (value: number): string => `${(value * 100).toFixed(1)}%`;
  const rate = ({ rate, low, high }: Rate): string =>
    `${share(rate).padStart(6)}  (95%: ${share(low)} to ${share(high)})`;
  const rows = [
    ...report.winsBySeat.map((wins, seat) => [`seat ${seat} wins`, rate(wins)] as const),
    ...Object.entries(report.rates).map(([name, value]) => [name, rate(value)] as const),
    ...Object.entries(report.spreads).map(
      ([name, { median, mean, max }]) =>
        [name, `median ${median}, mean ${mean.toFixed(1)}, most ${max}`] as const,
    ),
    ...Object.entries(uses ? report.uses : {}).map(([name, value]) => [name, rate(value)] as const),
  ];
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, value]) => `${name.padEnd(width)}  ${value}`).join('\n');
}

export function runSimulation(games: readonly Game[], id: string, flags: SimulateFlags): string {
  const usual = gameCalled(games, id);
  const game = flags.pack === undefined ? usual : gameWithPack(games, flags.pack);
  if (game.id !== usual.id) throw new UsageProblem(`That is a pack for ${game.id}, not for ${usual.id}.`);
  const variantId = flags.variant ?? game.variants[0].id;
  const variant = variantOf(game, variantId) ?? game.variants[0];
  const { min, max } = variant.players;
  const players = flags.players ?? Math.max(min, Math.min(4, max));
  const chosen = Object.fromEntries(
    (flags.option ?? []).map((typed) => pairIn(typed, '--option takes name=value')),
  );
  const defaults = setupFor(game, variantId, players);
  const setup = { ...defaults, options: { ...defaults.options, ...chosen } };
  const fault =
    setupFault(game, setup) ??
    (players > max ? `${word(game.name)} is for ${word(playerRange(variant))}, not ${players}.` : undefined);
  if (fault) throw new UsageProblem(fault);

  const strategies = playersFor(game, flags, setup.seats);
  const random = seatsOf(setup.seats).filter((seat) => strategies[seat] === 'random');
  const show = progress(`Playing ${counted(flags.games, 'game')}`);
  const report = simulate(game, {
    setup,
    games: flags.games,
    firstSeed: flags.seed,
    playerAt: (seat) => at(strategies, seat),
    onProgress: (done) => show(done / flags.games),
  });
  if (flags.json)
    return JSON.stringify(
      { game: game.id, setup, firstSeed: flags.seed, randomSeats: random, strategies, ...report },
      null,
      2,
    );
  const options = Object.entries(setup.options).map(([name, value]) => `${name}=${value}`);
  const details = [
    variant.id,
    counted(setup.seats, 'seat'),
    ...options,
    ...(flags.pack !== undefined && game.pack ? [`pack ${word(game.pack.name)}`] : []),
    ...[...new Set(strategies)]
      .filter((name) => name !== BEST)
      .map(
        (name) =>
          `${name} in seats ${seatsOf(setup.seats)
            .filter((seat) => strategies[seat] === name)
            .join(', ')}`,
      ),
  ];
  return `${word(game.name)} (${details.join(', ')}): ${counted(flags.games, 'game')} from seed ${flags.seed}\n\n${tableOf(report, flags.uses ?? false)}`;
}
