import { at, pileSize, sumOf } from '../../../engine/index.ts';
import { DEFEATS, VICTORIES, type Epilogue } from '../components/epilogues.ts';
import { NATIONAL_GUARD } from '../components/events-special.ts';
import type { Position } from '../state.ts';
import { activeUnits, hasAntidote } from './pieces.ts';
import type { Play } from './play.ts';

export function finish(play: Play, result: 'won' | 'lost'): void {
  const { position, eventDeck } = play;
  position.result = result;
  position.agenda = [];
  position.undrawn = play.referee.chance.drawMany(eventDeck, pileSize(eventDeck), 'all');
  play.referee.tell({ kind: 'notice', news: result });
  play.referee.endTurn();
}

/** Of a lost game: how many more turns the town had to last. */
export function turnsShort(position: Position): number {
  return position.undrawn.indexOf(NATIONAL_GUARD.id) + 1;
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
export function scoreSheet(position: Position): { what: keyof typeof POINTS; count: number }[] {
  return [
    { what: 'units', count: activeUnits(position).length },
    { what: 'camp', count: position.camp.length },
    { what: 'folk', count: position.folk.length },
    { what: 'antidote', count: Number(hasAntidote(position)) },
    { what: 'stores', count: Math.floor((position.supplies + position.ammo) / 5) },
    { what: 'chaos', count: position.chaos.length },
    { what: 'short', count: turnsShort(position) },
  ];
}

export function scoreOf(position: Position): number {
  return sumOf(scoreSheet(position), ({ what, count }) => POINTS[what] * count);
}

export function epilogueOf(position: Position): Epilogue {
  const score = scoreOf(position);
  return at(
    (position.result === 'won' ? VICTORIES : DEFEATS).filter(({ from }) => score >= from),
    0,
  );
}
