import { sumOf } from '../../engine/index.ts';
import { earnedIn, type Earned } from './points.ts';
import type { Entrant, League } from './record.ts';

export interface Standing extends Omit<Entrant, 'joinedAfter'> {
  /** Equals share one. */
  readonly place: number;
  /** Places gained since the round before. */
  readonly climb: number;
  readonly points: number;
  readonly wins: number;
  /** The points of everyone whom they have sat with, once for each meeting. */
  readonly opposition: number;
  /** Nothing for a round in which they were not seated. */
  readonly rounds: readonly (Earned | undefined)[];
}

type Ranked = Omit<Standing, 'climb'> & { readonly entrant: number };
type Source = Pick<League, 'entrants' | 'rounds' | 'terms'>;

/** Below 0 if `one` is ahead. Those who are out come after everyone who is still in. */
function compare(one: Omit<Ranked, 'place'>, other: Omit<Ranked, 'place'>): number {
  return (
    Number(other.status === 'in') - Number(one.status === 'in') ||
    other.points - one.points ||
    other.wins - one.wins ||
    other.opposition - one.opposition
  );
}

function ranked({ entrants, rounds, terms }: Source): Ranked[] {
  const earned = rounds.map((round) => earnedIn(round, terms.cooperative));
  const results = entrants.map((_, entrant) => earned.map((round) => round.get(entrant)));
  const settled = results.map((all) => all.filter((one) => typeof one === 'object'));
  const points = settled.map((all) => sumOf(all, (one) => one.points));
  const tables = rounds.flatMap((round) => round.tables).filter(({ result }) => result);
  const lines = entrants
    .map(({ userId, name, status }, entrant) => ({
      entrant,
      userId,
      name,
      status,
      points: points[entrant] ?? 0,
      wins: settled[entrant]?.filter(({ won }) => won).length ?? 0,
      opposition: sumOf(
        tables.flatMap((table) => (table.entrants.includes(entrant) ? table.entrants : [])),
        (other) => (other === entrant ? 0 : (points[other] ?? 0)),
      ),
      rounds: results[entrant] ?? [],
    }))
    .filter(({ status, rounds: played }) => status === 'in' || played.some(Boolean))
    .sort(compare);
  return lines.map((line) => ({
    ...line,
    place: 1 + lines.findIndex((other) => compare(other, line) === 0),
  }));
}

/** Best first, after the first `through` rounds. A game counts as soon as it is over. */
export function standingsOf(league: Source, through = league.rounds.length): Standing[] {
  const after = (count: number): Ranked[] => ranked({ ...league, rounds: league.rounds.slice(0, count) });
  const before = new Map(through > 1 ? after(through - 1).map(({ entrant, place }) => [entrant, place]) : []);
  return after(through).map(({ entrant, ...line }) => ({
    ...line,
    climb: (before.get(entrant) ?? line.place) - line.place,
  }));
}

export function winnersAmong(standings: readonly Standing[]): Standing[] {
  return standings.filter(({ place, status, points }) => place === 1 && status === 'in' && points > 0);
}
