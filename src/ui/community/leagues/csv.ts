import { stringify } from 'csv-stringify/sync';
import type { LeagueView, RoundView } from '../../../community/index.ts';
import { t } from '../../../language/index.ts';
import type { Screen } from '../../screen.ts';
import { nameOf } from './parts.ts';

const COLUMNS = ['place', 'player', 'points', 'wins', 'opposition', 'status'] as const;

/**
 * Marks as text whatever could begin a formula: at the start of a name, and also after any mark that a spreadsheet
 * may split at. One that expects semicolons pays no heed to the quotes in a line of commas.
 */
function inert(name: string): string {
  return name.replace(/(?<=(?:^|[;,\t])[\s"\p{Cf}]*)[=+\-@＝＋－＠]/gu, "'$&");
}

export function standingsCsv({ standings }: Pick<LeagueView, 'standings'>, rounds: number): string {
  const columns = [
    ...COLUMNS.map((column) => t(`league-csv.${column}`)),
    ...Array.from({ length: rounds }, (_, index) => t('league-csv.round', { round: index + 1 })),
  ];
  const rows = standings.map((standing) => [
    standing.place,
    inert(nameOf(standing)),
    standing.points,
    standing.wins,
    standing.opposition,
    t(`league-csv.${standing.status}`),
    ...standing.rounds.map((earned) => (typeof earned === 'object' ? earned.points : null)),
  ]);
  // Without the byte-order mark, Excel misreads every name that is not in ASCII.
  return stringify([columns, ...rows], { bom: true, record_delimiter: 'windows', escape_formulas: true });
}

export function csvScreen(league: LeagueView, { number }: RoundView): Screen {
  const { game } = league;
  return {
    content: t('league-csv', { game: game.name }),
    file: { name: `${game.id}-league-round-${number}.csv`, text: standingsCsv(league, number) },
  };
}
