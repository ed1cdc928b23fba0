import { BEST } from '../../engine/strategies.ts';
import { message } from '../../language/index.ts';
import type { Match } from '../model/match.ts';
import { seated } from '../model/participants.ts';
import { listed, type Settable } from './settable.ts';

const LEVELS = ['best', 'normal', 'easy'] as const;

export function levelOption(match: Match): Settable | undefined {
  const option = {
    id: 'level',
    name: message('option-level'),
    summary: message('option-level.summary'),
    houseRule: false,
    lasting: false,
    unlisted: !seated(match).some(({ kind }) => kind === 'computer'),
    choices: LEVELS.map((id) => ({ id, name: message(`option-level.${id}`) })),
  };
  return (
    match.game.levels && listed(option, match.options.level ?? 'best', (id) => (match.options.level = id))
  );
}

/** How the match's computer players play. */
export function levelOf({ game, options: { level } }: Match): string {
  return game.levels && (level === 'easy' || level === 'normal') ? level : BEST;
}
