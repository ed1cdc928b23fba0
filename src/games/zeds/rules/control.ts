import { removeOne } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { isNamed, space, type SpaceId } from '../pack/map.ts';
import type { Folk, Position } from '../state.ts';
import { hasFoes, unitAt } from './pieces.ts';
import type { Play } from './play.ts';
import { adjust } from './stocks.ts';
import { stepRefugees } from './turn/refugees.ts';

export function isHeld(position: Position, at: SpaceId): boolean {
  return !position.chaos.includes(at) && !hasFoes(position, at);
}

export function spreadChaos(pack: Pack, play: Play, at: SpaceId): void {
  if (!isNamed(pack, at) || play.position.chaos.includes(at)) return;
  play.position.chaos.push(at);
  play.referee.tell({ kind: 'place', news: 'chaos', at });
}

export function releaseCivilians(play: Play, at: SpaceId): void {
  const unit = unitAt(play.position, at);
  if (!unit || unit.released) return;
  unit.released = true;
  play.referee.tell({ kind: 'unit', news: 'released', id: unit.id, at });
}

export function loseRefugees(play: Play, folk: Folk, news: 'eaten' | 'lost'): void {
  const { position } = play;
  removeOne(position.folk, folk);
  position.gone.push(folk.id);
  if (news === 'eaten') adjust(position, 'infection', 2);
  play.referee.tell({ kind: 'folk', news, id: folk.id, at: folk.at });
}

/** Villagers run one space towards town, whatever is in it. */
export function driveOut(pack: Pack, play: Play, folk: Folk): void {
  folk.fleeing = true;
  stepRefugees(pack, play, folk, 'fled');
  if (hasFoes(play.position, folk.at) && !unitAt(play.position, folk.at)) loseRefugees(play, folk, 'eaten');
}

/** Zeds or Raiders have a space to themselves. */
export function overrun(pack: Pack, play: Play, at: SpaceId): void {
  if (space(pack, at).ground === 'start') return;
  spreadChaos(pack, play, at);
  for (const folk of play.position.folk.filter((each) => each.at === at)) {
    if (folk.fleeing) loseRefugees(play, folk, 'eaten');
    else driveOut(pack, play, folk);
  }
}

export function removeBarricade(play: Play, at: SpaceId): void {
  if (!play.position.barricades.includes(at)) return;
  removeOne(play.position.barricades, at);
  play.referee.tell({ kind: 'place', news: 'unbarricaded', at });
}

/** A round space on a road that has no Barricade yet. */
export function takesBarricade(pack: Pack, position: Position, at: SpaceId): boolean {
  const { road, ground } = space(pack, at);
  return (
    road !== undefined &&
    ground !== 'town' &&
    !position.barricades.some((other) => space(pack, other).road === road)
  );
}
