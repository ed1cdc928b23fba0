import { at, pileSize, sumOf } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { siegeOf, TALLIES, type Tally } from '../pack/sieges.ts';
import { bestFirst, type Epilogue } from '../pack/tables.ts';
import type { Position } from '../state.ts';
import { activeUnits, hasAntidote, isHero } from './pieces.ts';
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
export function turnsShort(pack: Pack, position: Position): number {
  return position.undrawn.indexOf(siegeOf(pack, position).guard) + 1;
}

function talliesOf(pack: Pack, position: Position): Record<Tally, number> {
  return {
    units: activeUnits(pack, position).length,
    camp: position.camp.length,
    folk: position.folk.length,
    antidote: Number(hasAntidote(position)),
    stores: Math.floor((position.supplies + position.ammo) / 5),
    chaos: position.chaos.length,
    short: turnsShort(pack, position),
    won: Number(position.result === 'won'),
    turns: position.events.length - 1,
    kills: position.kills,
    research: position.research,
    heroes: position.units.filter((piece) => isHero(pack, piece)).length,
  };
}

export type ScoreSheet = { what: Tally; count: number; points: number }[];

function sheetBy(pack: Pack, points: Partial<Record<Tally, number>>, position: Position): ScoreSheet {
  const counts = talliesOf(pack, position);
  return TALLIES.flatMap((what) => {
    const each = points[what] ?? 0;
    return each === 0 ? [] : [{ what, count: counts[what], points: each * counts[what] }];
  });
}

/** So many of each thing that scores, by a scenario's own points if it has any. */
export function scoreSheet(pack: Pack, position: Position): ScoreSheet {
  return sheetBy(pack, siegeOf(pack, position).scenario?.score ?? pack.points, position);
}

export function scoreOf(pack: Pack, position: Position): number {
  return sumOf(scoreSheet(pack, position), ({ points }) => points);
}

/** Epilogues are graded on the pack's points, whatever a scenario scores. */
export function epilogueOf(pack: Pack, position: Position): Epilogue {
  const score = sumOf(sheetBy(pack, pack.points, position), ({ points }) => points);
  const epilogues = bestFirst(position.result === 'won' ? pack.victories : pack.defeats);
  return at(
    epilogues.filter(({ from = -Infinity }) => score >= from),
    0,
  );
}
