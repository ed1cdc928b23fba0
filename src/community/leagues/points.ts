import { sumOf } from '../../engine/index.ts';
import type { LeagueTable, Round, TableResult } from './record.ts';

/** Last place is still better than leaving, which earns nothing. */
export const POINTS = { first: 10, last: 2 };

const DRAW = (POINTS.first + POINTS.last) / 2;

/** What one round brought one entrant. */
export type Earned = { readonly points: number; readonly won: boolean; readonly left: boolean } | 'playing';

/** By the share of the others who were beaten, so that a table's size makes no difference. `compare` is above 0 for a win. */
function pointsAgainst<Rival>(others: readonly Rival[], compare: (other: Rival) => number): number {
  if (others.length === 0) return DRAW;
  const share = sumOf(others, (other) => (Math.sign(compare(other)) + 1) / 2) / others.length;
  return Math.round(POINTS.last + share * (POINTS.first - POINTS.last));
}

/** A win beats any loss, and then the higher score. Giving up is worse than either. */
function compareTables(one: TableResult, other: TableResult): number {
  const merit = ({ kind, seats }: TableResult): number => (kind === 'decided' ? Number(seats[0]?.won) : -1);
  return merit(one) - merit(other) || (one.score ?? 0) - (other.score ?? 0);
}

function pointsTogether(result: TableResult, { tables }: Round): number {
  if (result.kind === 'ended') return POINTS.last;
  const rivals = tables.flatMap(({ result: other }) =>
    other && other !== result && other.kind !== 'unplayed' ? other : [],
  );
  return pointsAgainst(rivals, (other) => compareTables(result, other));
}

function earnedAt({ result }: LeagueTable, seat: number, round: Round, cooperative: boolean): Earned {
  const own = result?.seats[seat];
  if (!result || !own) return 'playing';
  if (own.left) return { points: 0, won: false, left: true };
  if (result.kind === 'unplayed') return { points: DRAW, won: false, left: false };
  const others = result.seats.filter((other) => other !== own);
  const points = cooperative
    ? pointsTogether(result, round)
    : pointsAgainst(others, ({ left, placing }) => (left ? 1 : placing - own.placing));
  return { points, won: own.won, left: false };
}

/** By entrant, for those who were seated in it. */
export function earnedIn(round: Round, cooperative: boolean): Map<number, Earned> {
  return new Map(
    round.tables.flatMap((table) =>
      table.entrants.map((entrant, seat) => [entrant, earnedAt(table, seat, round, cooperative)] as const),
    ),
  );
}
