import { counted, seatsOf, word, type Game } from '../engine/index.ts';
import { playerRange, setupFault, setupFor, variantOf } from '../engine/setup.ts';
import { simulate, type Rate, type Report } from '../engine/simulate.ts';
import { UsageProblem } from './problem.ts';
import { progress } from './progress.ts';

export interface SimulateFlags {
  readonly games: number;
  readonly seed: number;
  readonly players?: number;
  readonly variant?: string;
  readonly option?: readonly string[];
  readonly random?: string;
  readonly json?: boolean;
}

function randomSeats(flag: string | undefined, seats: number): number[] {
  if (flag === 'all') return seatsOf(seats);
  const listed = flag?.split(',').map((seat) => (/^\s*\d+\s*$/.test(seat) ? Number(seat) : NaN)) ?? [];
  if (listed.every((seat) => seatsOf(seats).includes(seat))) return listed;
  throw new UsageProblem(`--random takes "all", or seats from 0 to ${seats - 1} with commas between.`);
}

function optionIn(pair: string): [name: string, value: string] {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(pair) ?? [];
  if (name && value) return [name, value];
  throw new UsageProblem(`--option takes name=value, not "${pair}".`);
}

function tableOf(report: Report): string {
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
  ];
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, value]) => `${name.padEnd(width)}  ${value}`).join('\n');
}

export function runSimulation(games: readonly Game[], id: string, flags: SimulateFlags): string {
  const game = games.find((known) => known.id === id.toLowerCase());
  if (!game)
    throw new UsageProblem(
      `There is no game "${id}". Choose from: ${games.map((known) => known.id).join(', ')}.`,
    );
  const variantId = flags.variant ?? game.variants[0].id;
  const variant = variantOf(game, variantId) ?? game.variants[0];
  const { min, max } = variant.players;
  const players = flags.players ?? Math.max(min, Math.min(4, max));
  const chosen = Object.fromEntries((flags.option ?? []).map(optionIn));
  const defaults = setupFor(game, variantId, players);
  const setup = { ...defaults, options: { ...defaults.options, ...chosen } };
  const fault =
    setupFault(game, setup) ??
    (players > max ? `${word(game.name)} is for ${word(playerRange(variant))}, not ${players}.` : undefined);
  if (fault) throw new UsageProblem(fault);

  const random = randomSeats(flags.random, setup.seats);
  const show = progress(`Playing ${counted(flags.games, 'game')}`);
  const report = simulate(game, {
    setup,
    games: flags.games,
    firstSeed: flags.seed,
    playerAt: (seat) => (random.includes(seat) ? 'random' : 'computer'),
    onProgress: (done) => show(done / flags.games),
  });
  if (flags.json)
    return JSON.stringify(
      { game: game.id, setup, firstSeed: flags.seed, randomSeats: random, ...report },
      null,
      2,
    );
  const options = Object.entries(setup.options).map(([name, value]) => `${name}=${value}`);
  const details = [
    variant.id,
    counted(setup.seats, 'seat'),
    ...options,
    ...(random.length > 0 ? [`random in seats ${random.join(', ')}`] : []),
  ];
  return `${word(game.name)} (${details.join(', ')}): ${counted(flags.games, 'game')} from seed ${flags.seed}\n\n${tableOf(report)}`;
}
