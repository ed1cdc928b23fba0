import type { Track } from '../../pack/index.ts';
import type { Position } from '../../state.ts';
import { missionOf } from '../traits.ts';
import type { Pack } from '../../pack/index.ts';

export const NO_TIME_CARDS = ['approaching', 'bombs'] as const;
export type NoTimeCard = (typeof NO_TIME_CARDS)[number];

export function trackOf(pack: Pack, position: Pick<Position, 'mission' | 'rules'>): Track {
  const track = position.rules.short ? pack.tracks.short : pack.tracks.full;
  const last = missionOf(pack, position).scenario?.lastTurn;
  return last === undefined
    ? track
    : { ...track, last, marks: track.marks.filter(({ round }) => round <= last) };
}

/** After a scenario's last turn the bombs are certain. */
export function noTimeDeck(pack: Pack, position: Pick<Position, 'mission'>): NoTimeCard[] {
  if (missionOf(pack, position).scenario?.lastTurn !== undefined) return ['bombs'];
  return NO_TIME_CARDS.flatMap((card) => Array<NoTimeCard>(pack.noTime[card]).fill(card));
}
