import type { Stock } from '../components/effects.ts';
import { RESEARCH, STORE_LIMIT } from '../components/tables.ts';
import type { Table } from '../state.ts';
import { hasAntidote, hasSuperWeapon } from './pieces.ts';
import { next, type Play } from './play.ts';

const LIMITS: Record<Stock, number> = {
  supplies: STORE_LIMIT,
  ammo: STORE_LIMIT,
  research: RESEARCH.eureka,
  infection: Infinity,
  actions: Infinity,
};

/** Where a marker would end up. */
export function levelAfter(table: Table, stock: Stock, by: number): number {
  return Math.max(0, Math.min(LIMITS[stock], table[stock] + by));
}

/** Moves a marker without a word, for a change that another line of the story accounts for. */
export function adjust(table: Table, stock: Exclude<Stock, 'research'>, by: number): void {
  table[stock] = levelAfter(table, stock, by);
}

export function changeStock(play: Play, stock: Stock, by: number): void {
  const { table } = play;
  const now = levelAfter(table, stock, by);
  play.tell({ kind: 'changed', stock, by: now - table[stock], now });
  if (stock === 'research') setResearch(play, now);
  else table[stock] = now;
}

function setResearch(play: Play, level: number): void {
  const { table } = play;
  const before = { level: table.research, weapon: hasSuperWeapon(table), antidote: hasAntidote(table) };
  table.research = level;
  table.bestResearch = Math.max(table.bestResearch, level);
  if (level < before.level && table.component.kind !== 'unknown') {
    table.component = { kind: 'unknown' };
    play.tell({ kind: 'notice', news: 'component-lost' });
  }
  if (hasSuperWeapon(table) !== before.weapon) {
    play.tell({ kind: 'notice', news: before.weapon ? 'super-weapon-lost' : 'super-weapon' });
  }
  if (hasAntidote(table) !== before.antidote) {
    play.tell({ kind: 'notice', news: before.antidote ? 'antidote-lost' : 'antidote' });
  }
  const reached = before.level < RESEARCH.component || level < before.level;
  if (level >= RESEARCH.component && reached) {
    next(table, { kind: 'effect', card: 'component', path: [0], road: null });
  }
}
