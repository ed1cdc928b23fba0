import { removeOne } from '../../../engine/index.ts';
import { isNamed, space, type SpaceId } from '../components/map.ts';
import type { Folk, Position } from '../state.ts';
import { hasFoes, unitAt } from './pieces.ts';
import type { Play } from './play.ts';
import { adjust } from './stocks.ts';
import { stepRefugees } from './turn/refugees.ts';

export function isHeld(position: Position, at: SpaceId): boolean {
  return !position.chaos.includes(at) && !hasFoes(position, at);
}

export function spreadChaos(play: Play, at: SpaceId): void {
  if (!isNamed(at) || play.position.chaos.includes(at)) return;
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
export function driveOut(play: Play, folk: Folk): void {
  folk.fleeing = true;
  stepRefugees(play, folk, 'fled');
  if (hasFoes(play.position, folk.at) && !unitAt(play.position, folk.at)) loseRefugees(play, folk, 'eaten');
}

/** Zeds or Raiders have a space to themselves. */
export function overrun(play: Play, at: SpaceId): void {
  if (space(at).ground === 'start') return;
  spreadChaos(play, at);
  for (const folk of play.position.folk.filter((each) => each.at === at)) {
    if (folk.fleeing) loseRefugees(play, folk, 'eaten');
    else driveOut(play, folk);
  }
}

export function removeBarricade(play: Play, at: SpaceId): void {
  if (!play.position.barricades.includes(at)) return;
  removeOne(play.position.barricades, at);
  play.referee.tell({ kind: 'place', news: 'unbarricaded', at });
}

/** A round space on a road that has no Barricade yet. */
export function takesBarricade(position: Position, at: SpaceId): boolean {
  const { road, ground } = space(at);
  return (
    road !== undefined &&
    ground !== 'town' &&
    !position.barricades.some((other) => space(other).road === road)
  );
}
