import { removeOne } from '../../../engine/index.ts';
import { isNamed, space, type SpaceId } from '../components/map.ts';
import type { Folk, Table } from '../state.ts';
import { hasFoes, unitAt } from './pieces.ts';
import type { Play } from './play.ts';
import { stepRefugees } from './refugees.ts';
import { adjust } from './stocks.ts';

export function isHeld(table: Table, at: SpaceId): boolean {
  return !table.chaos.includes(at) && !hasFoes(table, at);
}

export function spreadChaos(play: Play, at: SpaceId): void {
  if (!isNamed(at) || play.table.chaos.includes(at)) return;
  play.table.chaos.push(at);
  play.tell({ kind: 'place', news: 'chaos', at });
}

export function releaseCivilians(play: Play, at: SpaceId): void {
  const unit = unitAt(play.table, at);
  if (!unit || unit.released) return;
  unit.released = true;
  play.tell({ kind: 'unit', news: 'released', id: unit.id, at });
}

export function loseRefugees(play: Play, folk: Folk, news: 'eaten' | 'lost'): void {
  const { table } = play;
  removeOne(table.folk, folk);
  table.gone.push(folk.id);
  if (news === 'eaten') adjust(table, 'infection', 2);
  play.tell({ kind: 'folk', news, id: folk.id, at: folk.at });
}

/** Villagers run one space towards town, whatever is in it. */
export function driveOut(play: Play, folk: Folk): void {
  folk.fleeing = true;
  stepRefugees(play, folk, 'fled');
  if (hasFoes(play.table, folk.at) && !unitAt(play.table, folk.at)) loseRefugees(play, folk, 'eaten');
}

/** Zeds or Raiders have a space to themselves. */
export function overrun(play: Play, at: SpaceId): void {
  if (space(at).ground === 'start') return;
  spreadChaos(play, at);
  for (const folk of play.table.folk.filter((each) => each.at === at)) {
    if (folk.fleeing) loseRefugees(play, folk, 'eaten');
    else driveOut(play, folk);
  }
}

export function removeBarricade(play: Play, at: SpaceId): void {
  if (!play.table.barricades.includes(at)) return;
  removeOne(play.table.barricades, at);
  play.tell({ kind: 'place', news: 'unbarricaded', at });
}

/** A round space on a road that has no Barricade yet. */
export function takesBarricade(table: Table, at: SpaceId): boolean {
  const { road, ground } = space(at);
  return (
    road !== undefined && ground !== 'town' && !table.barricades.some((other) => space(other).road === road)
  );
}
