import { bestOf, removeOne } from '../../../../engine/index.ts';
import type { RoadEffect } from '../../pack/effects.ts';
import type { Pack } from '../../pack/index.ts';
import { roadOf, space, type Road, type SpaceId } from '../../pack/map.ts';
import type { Position } from '../../state.ts';
import {
  driveOut,
  loseRefugees,
  releaseCivilians,
  removeBarricade,
  spreadChaos,
  takesBarricade,
} from '../control.ts';
import { hasFoes, idsOf, isZed, MOB_SIZE, zedsOn } from '../pieces.ts';
import { next, simply, type Answer, type Play } from '../play.ts';
import { march, raiseZeds } from '../turn/advance.ts';

function inOneOf(spaces: readonly SpaceId[], act: (play: Play, at: SpaceId) => void): Answer[] {
  return spaces.map((at) => ({ pick: { kind: 'space', at }, act: (play) => act(play, at) }));
}

/** Nothing to do when there is nobody to do it to. */
function toEach<T>(targets: readonly T[], act: (play: Play, target: T) => void): Answer[] {
  return targets.length === 0 ? [] : simply((play) => targets.forEach((target) => act(play, target)));
}

function risingGround(
  pack: Pack,
  position: Position,
  road: Road,
  at: Extract<RoadEffect, { kind: 'rise' }>['at'],
): SpaceId[] {
  if (at === 'start') return [roadOf(pack, road).start];
  if (at === 'site') return [roadOf(pack, road).site];
  const chaos =
    at === 'outbreak' ? roadOf(pack, road).spaces.find((id) => position.chaos.includes(id)) : undefined;
  return chaos ? [chaos] : pack.villages.filter((id) => space(pack, id).road === road);
}

/** How a card's effect can fall on one road. No answers means that it finds nothing there to affect. */
export function roadAnswers(pack: Pack, position: Position, effect: RoadEffect, road: Road): Answer[] {
  const onRoad = (at: SpaceId): boolean => space(pack, at).road === road;
  const furthest = <T extends { at: SpaceId }>(pieces: readonly T[]): T[] => {
    const piece = bestOf(
      pieces.filter(({ at }) => onRoad(at)),
      ({ at }) => space(pack, at).step,
    );
    return piece ? [piece] : [];
  };
  const start = roadOf(pack, road).start;
  const zeds = zedsOn(pack, position, road);
  const lead = zeds.slice(0, 1);
  const leadMob = idsOf(zeds.filter(({ at }) => at === lead[0]?.at).slice(0, MOB_SIZE));

  switch (effect.kind) {
    case 'rise': {
      // With the cup empty, the choice of village is no choice.
      const spaces = risingGround(pack, position, road, effect.at);
      return inOneOf(position.cup.length > 0 ? spaces : spaces.slice(0, 1), (play, wanted) =>
        raiseZeds(pack, play, wanted),
      );
    }
    case 'advance':
      return toEach(lead, () => march(pack, position, { roads: [road] }));
    case 'strike':
      return toEach(lead, (play, { at }) => {
        play.referee.tell({ kind: 'struck', at, hits: effect.hits });
        next(position, { kind: 'hits', ids: leadMob, hits: effect.hits });
      });
    case 'repel':
      return toEach(
        lead.filter(({ at }) => at !== start),
        (_, { at }) => next(position, { kind: 'repel', ids: leadMob, from: at }),
      );
    case 'mend':
      return toEach(
        zeds.filter(({ hits }) => hits > 0),
        (play, foe) => {
          foe.hits = 0;
          play.referee.tell({ kind: 'foe', news: 'mended', id: foe.id, at: foe.at });
        },
      );
    case 'mutate':
      return toEach(
        lead.filter(({ traits }) => !traits.includes(effect.trait)),
        (play, { id, at, traits }) => {
          traits.push(effect.trait);
          play.referee.tell({ kind: 'mutated', id, at, trait: effect.trait });
        },
      );
    case 'wound':
      return toEach(furthest(position.units), (play, { id, at }) => {
        play.referee.tell({ kind: 'unit', news: 'hurt', id, at });
        next(position, { kind: 'wound', unit: id, hits: effect.hits });
      });
    case 'maul':
      return toEach(furthest(position.folk.filter(({ fleeing }) => fleeing)), (play, folk) =>
        loseRefugees(play, folk, 'lost'),
      );
    case 'evacuate':
      return toEach(
        position.folk.filter(({ at, fleeing }) => onRoad(at) && !fleeing),
        (play, folk) => {
          releaseCivilians(play, folk.at);
          driveOut(pack, play, folk);
        },
      );
    case 'riot':
      return toEach(
        position.chaos.includes(roadOf(pack, road).site) ? [] : [roadOf(pack, road).site],
        (play, at) => spreadChaos(pack, play, at),
      );
    case 'calm':
      return toEach(
        position.chaos.filter((at) => onRoad(at) && !hasFoes(position, at)),
        (play, at) => {
          removeOne(position.chaos, at);
          play.referee.tell({ kind: 'place', news: 'calmed', at });
        },
      );
    case 'fortify':
      return inOneOf(
        position.units.map(({ at }) => at).filter((at) => onRoad(at) && takesBarricade(pack, position, at)),
        (play, at) => {
          position.barricades.push(at);
          play.referee.tell({ kind: 'place', news: 'fortified', at });
        },
      );
    case 'collapse':
      return toEach(position.barricades.filter(onRoad), removeBarricade);
    case 'raiders':
      if (!position.foes.every(isZed)) return [];
      return simply((play) => {
        position.foes.push({ id: 'raiders', at: start, hits: 0, traits: [] });
        play.referee.tell({ kind: 'foe', news: 'placed', id: 'raiders', at: start });
      });
    case 'vips':
      if ([...idsOf(position.folk), ...position.camp, ...position.gone].includes('vips')) return [];
      return simply((play) => {
        position.folk.push({ id: 'vips', at: start, fleeing: true, moved: false });
        play.referee.tell({ kind: 'folk', news: 'appeared', id: 'vips', at: start });
      });
    case 'component':
      return simply((play) => {
        position.component = { kind: 'lying', at: roadOf(pack, road).site };
        play.referee.tell({ kind: 'place', news: 'component', at: roadOf(pack, road).site });
      });
  }
}
