import { counted, type Game, type Setup, type Variant } from '../../engine/index.ts';
import { setupFor, variantOf } from '../../engine/setup.ts';
import { rateOf, simulate, spreadOf, type Rate, type Report } from '../../engine/simulate.ts';
import { BEST } from '../../engine/strategies.ts';

const USUAL_PLAYERS = 4;

/** When no count is given, games are played until this many milliseconds are up, within these bounds. */
const TIME = 6000;
const [FEWEST, MOST] = [5, 1000];

/** The wins of one variant with one pack, so far. */
interface Column {
  readonly game: Game;
  readonly setup: Setup;
  readonly wins: Map<string, number>;
  readonly scores: number[];
}

interface Comparison {
  readonly title: string;
  /** The built-in pack comes second, with this variant or else its first, if that takes as many players. */
  readonly columns: readonly Column[];
}

/** A game broke down while its wins were being counted. */
export class Unfinished extends Error {}

function comparisonOf(game: Game, usual: Game, { id, players: { min, max } }: Variant): Comparison {
  const players = Math.max(min, Math.min(USUAL_PLAYERS, max));
  const column = (one: Game, variant: string): Column => ({
    game: one,
    setup: setupFor(one, variant, players),
    wins: new Map(),
    scores: [],
  });
  const title = `${id}, ${counted(players, 'player')}`;
  const other = variantOf(usual, id) ?? usual.variants[0];
  if (players < other.players.min || players > other.players.max)
    return { title, columns: [column(game, id)] };
  return {
    title: other.id === id ? title : `${title} (beside ${other.id})`,
    columns: [column(game, id), column(usual, other.id)],
  };
}

/** By side, where a game's facts tell which side won, and otherwise by seat. */
function winsIn({ rates, winsBySeat }: Report): [string, Rate][] {
  const sides = Object.entries(rates).filter(([fact]) => / wins?$/.test(fact));
  if (sides.length > 0) return sides;
  return winsBySeat.map((rate, seat) => [
    winsBySeat.length > 1 ? `seat ${seat} wins` : 'the players win',
    rate,
  ]);
}

function playOne(title: string, { game, setup, wins, scores }: Column, seed: number): void {
  try {
    const report = simulate(game, { setup, games: 1, firstSeed: seed, playerAt: () => BEST });
    for (const [side, { rate }] of winsIn(report)) wins.set(side, (wins.get(side) ?? 0) + rate);
    if (report.spreads.score) scores.push(report.spreads.score.mean);
  } catch (cause) {
    throw new Unfinished(`In ${title}, played by the computer`, { cause });
  }
}

/** The interval is lopsided near 0% and 100%, so the margin is its longer arm. */
function cellOf(wins: number, games: number): string {
  const { rate, low, high } = rateOf(wins, games);
  const margin = Math.ceil(100 * Math.max(rate - low, high - rate));
  return `${Math.round(100 * rate)}% ±${String(margin).padEnd(2)}`;
}

function tableOf(comparisons: readonly Comparison[], games: number): string {
  const rows = comparisons.flatMap(({ title, columns }) => [
    [title],
    ...[...(columns[0]?.wins.keys() ?? [])].map((side) => [
      `  ${side}`,
      ...columns.map(({ wins }) => cellOf(wins.get(side) ?? 0, games)),
    ]),
    ...(columns[0]?.scores.length
      ? [
          [
            '  mean score',
            ...columns.map(({ scores }) => (scores.length > 0 ? spreadOf(scores).mean.toFixed(1) : '')),
          ],
        ]
      : []),
  ]);
  const width = Math.max(...rows.map(([label = '', cell]) => (cell ? label.length : 0)));
  const lines = [['', 'this pack', 'built-in'], ...rows].map(([label = '', ...cells]) =>
    (label.padEnd(width) + cells.map((cell) => cell.padStart(11)).join('')).trimEnd(),
  );
  return [`Wins in ${counted(games, 'game')} between computer players, with 95% margins:`, ...lines].join(
    '\n',
  );
}

/** Both packs are dealt from the same seeds, which are those that `simulate` starts with. */
export function winRates(
  game: Game,
  usual: Game,
  count: number | undefined,
  onProgress: (share: number) => void,
): string {
  const comparisons = game.variants.map((variant) => comparisonOf(game, usual, variant));
  const began = performance.now();
  const shareAfter = (games: number): number =>
    count
      ? games / count
      : Math.min(games / FEWEST, Math.max(games / MOST, (performance.now() - began) / TIME));
  let games = 0;
  while (shareAfter(games) < 1) {
    onProgress(shareAfter(games));
    games += 1;
    for (const { title, columns } of comparisons) for (const column of columns) playOne(title, column, games);
  }
  const advice =
    count || games === MOST ? [] : [`For narrower margins, add --games ${games < 100 ? 200 : 2 * MOST}.`];
  return [tableOf(comparisons, games), ...advice].join('\n');
}
