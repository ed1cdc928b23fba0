import type { Game } from '../../engine/index.ts';
import type { MatchRow } from '../../store/matches.ts';
import { matchFrom, type Match } from '../model/match.ts';
import { stateOf } from '../model/saves.ts';
import type { PackRow } from '../../store/packs.ts';
import type { Past } from '../../store/visit.ts';
import { pastLoads } from './past.ts';

/** A damaged state can be put back to an earlier one. A damaged record takes the seats and the seed with it. */
export type Condition =
  | 'lobby'
  | 'running'
  | 'paused'
  | 'not installed'
  | 'damaged pack'
  | 'damaged history'
  | 'damaged state'
  | 'damaged record';

export function stateLoads(match: Match): boolean {
  try {
    match.game.waiting(stateOf(match));
    return true;
  } catch {
    return false;
  }
}

export function soundMatchFrom(
  row: MatchRow,
  games: readonly Game[],
  pack: PackRow | null,
): Match | undefined {
  try {
    return matchFrom(row, games, pack);
  } catch {
    return undefined;
  }
}

/** How an open match stands, found by loading it. Its past is loaded too, if given, which takes far longer. */
export function conditionOf(
  row: MatchRow,
  games: readonly Game[],
  pack: PackRow | null,
  past?: Past,
): Condition {
  const match = soundMatchFrom(row, games, pack);
  if (!match) return 'damaged record';
  if (!match.installed) return games.some(({ id }) => id === row.game) ? 'damaged pack' : 'not installed';
  if (match.status === 'lobby') return 'lobby';
  if (!stateLoads(match)) return 'damaged state';
  if (past && !pastLoads(match, past)) return 'damaged history';
  return match.pause ? 'paused' : 'running';
}

export function isDamaged(condition: Condition): boolean {
  return condition.startsWith('damaged');
}
