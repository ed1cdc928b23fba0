import { people } from '../../matches/model/participants.ts';
import type { Match } from '../../matches/model/match.ts';
import { lines, type Screen } from '../screen.ts';
import { afterRow, playRow } from './turn-post.ts';

export interface TurnCall {
  readonly mention: readonly number[];
  /** The last move that the post was to tell. */
  readonly through?: number;
}

/** Stands in for a post that could not be worded or that Discord refused. It holds no name and no word of the game's. */
export function barePost(match: Match, { mention, through }: TurnCall): Screen {
  const sorry = 'I could not post this turn. Nothing is lost: `/log` and `/board` show what happened.';
  if (match.status === 'finished' && through === match.play?.moves)
    return { content: lines('## Game over', sorry), rows: [afterRow(match)] };
  const called = people(match).flatMap(({ id, userId }) => (mention.includes(id) ? [userId] : []));
  return {
    content: lines(sorry, called.length > 0 && `Next: ${called.map((userId) => `<@${userId}>`).join(' ')}`),
    rows: [playRow(match)],
    mention: called,
    silent: called.length === 0,
  };
}
