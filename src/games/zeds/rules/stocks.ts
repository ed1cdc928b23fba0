import type { Stock } from '../pack/effects.ts';
import { RESEARCH, STORE_LIMIT } from '../pack/tables.ts';
import type { Position } from '../state.ts';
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
export function levelAfter(position: Position, stock: Stock, by: number): number {
  return Math.max(0, Math.min(LIMITS[stock], position[stock] + by));
}

/** Moves a marker without a word, for a change that another line of the story accounts for. */
export function adjust(position: Position, stock: Exclude<Stock, 'research'>, by: number): void {
  position[stock] = levelAfter(position, stock, by);
}

export function changeStock(play: Play, stock: Stock, by: number): void {
  const { position } = play;
  const now = levelAfter(position, stock, by);
  play.referee.tell({ kind: 'changed', stock, by: now - position[stock], now });
  if (stock === 'research') setResearch(play, now);
  else position[stock] = now;
}

function setResearch(play: Play, level: number): void {
  const { position } = play;
  const before = {
    level: position.research,
    weapon: hasSuperWeapon(position),
    antidote: hasAntidote(position),
  };
  position.research = level;
  position.bestResearch = Math.max(position.bestResearch, level);
  if (level < before.level && position.component.kind !== 'unknown') {
    position.component = { kind: 'unknown' };
    play.referee.tell({ kind: 'notice', news: 'component-lost' });
  }
  if (hasSuperWeapon(position) !== before.weapon) {
    play.referee.tell({ kind: 'notice', news: before.weapon ? 'super-weapon-lost' : 'super-weapon' });
  }
  if (hasAntidote(position) !== before.antidote) {
    play.referee.tell({ kind: 'notice', news: before.antidote ? 'antidote-lost' : 'antidote' });
  }
  const reached = before.level < RESEARCH.component || level < before.level;
  if (level >= RESEARCH.component && reached) {
    next(position, { kind: 'effect', card: 'component', path: [0], road: null });
  }
}
