import { at, pileSize, sumOf } from '../../../engine/index.ts';
import { DEFEATS, VICTORIES, type Epilogue } from '../components/epilogues.ts';
import { NATIONAL_GUARD } from '../components/events-special.ts';
import type { Table } from '../state.ts';
import { activeUnits, hasAntidote } from './pieces.ts';
import type { Play } from './play.ts';

export function finish(play: Play, result: 'won' | 'lost'): void {
  const { table, eventDeck } = play;
  table.result = result;
  table.agenda = [];
  table.undrawn = play.chance.drawMany(eventDeck, pileSize(eventDeck), 'all');
  play.tell({ kind: 'notice', news: result });
  play.endTurn();
}

/** Of a lost game: how many more turns the town had to last. */
export function turnsShort(table: Table): number {
  return table.undrawn.indexOf(NATIONAL_GUARD.id) + 1;
}

export const POINTS = {
  units: 1,
  camp: 3,
  folk: 1,
  antidote: 5,
  stores: 1,
  chaos: -1,
  short: -1,
} as const;

/** So many of each thing that scores. */
export function scoreSheet(table: Table): { what: keyof typeof POINTS; count: number }[] {
  return [
    { what: 'units', count: activeUnits(table).length },
    { what: 'camp', count: table.camp.length },
    { what: 'folk', count: table.folk.length },
    { what: 'antidote', count: Number(hasAntidote(table)) },
    { what: 'stores', count: Math.floor((table.supplies + table.ammo) / 5) },
    { what: 'chaos', count: table.chaos.length },
    { what: 'short', count: turnsShort(table) },
  ];
}

export function scoreOf(table: Table): number {
  return sumOf(scoreSheet(table), ({ what, count }) => POINTS[what] * count);
}

export function epilogueOf(table: Table): Epilogue {
  const score = scoreOf(table);
  return at(
    (table.result === 'won' ? VICTORIES : DEFEATS).filter(({ from }) => score >= from),
    0,
  );
}
