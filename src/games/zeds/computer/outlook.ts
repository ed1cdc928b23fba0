import { bestOf } from '../../../engine/index.ts';
import { space, type Road, type Space, type SpaceId } from '../pack/map.ts';
import { ROUTING_HITS } from '../pack/tables.ts';
import { stepsLeft, totalStrength } from '../rules/pieces.ts';
import type { Foe, Position, Unit } from '../state.ts';
import { frontCost, frontOf, guardOf, reguarded, stacksOf, type Front, type Stack } from './front.ts';
import type { Mind } from './mind.ts';

/** Which units of a stack fall back: after a lost fight all do, and under the Super Weapon only those hit hard. */
type Driven = 'all' | 'routed' | 'none';

/** A road's foes after so many hits on one space, all on the unit where they weaken the stack most. */
function afterHits({ pack }: Mind, foes: readonly Foe[], target: Space, hits: number, driven: Driven): Foe[] {
  const stack = foes.filter(({ at }) => at === target.id);
  const outcomes = stack.map((first) => {
    const spill = Math.max(0, hits - stepsLeft(pack, first));
    return stack
      .map((foe) => {
        const taken = foe === first ? hits : spill;
        const retreats = driven === 'all' || (driven === 'routed' && taken >= ROUTING_HITS);
        return {
          id: foe.id,
          at: retreats ? target.outward : target.id,
          hits: foe.hits + taken,
          traits: foe.traits,
        };
      })
      .filter((foe) => stepsLeft(pack, foe) > 0);
  });
  return foes
    .filter(({ at }) => at !== target.id)
    .concat(bestOf(outcomes, (left) => -totalStrength(pack, left)) ?? []);
}

/** How much each change would ease the roads on which it happens. */
export interface Outlook {
  /** The cost of the worst road. */
  readonly danger: number;
  /** The stacks of a road after so many hits on one of its spaces. */
  struck(at: SpaceId, hits: number, driven: Driven): readonly Stack[];
  /** With a unit gone from wherever it stands, and put down as `placed` instead. */
  ofUnit(unit: Unit, placed: Unit, stacks?: readonly Stack[]): number;
  /** With a guard gone from its road, and another unit in its place. */
  ofRelief(guard: Unit, relief: Unit): number;
  ofStacks(at: SpaceId, stacks: readonly Stack[]): number;
  ofPosition(after: Position, at: SpaceId): number;
}

export function outlookOf(mind: Mind, position: Position): Outlook {
  const { pack } = mind;
  const roads = new Map<Road | undefined, { road: Road; front: Front; cost: number }>();
  for (const road of pack.roads) {
    const front = frontOf(mind, position, road);
    roads.set(road, { road, front, cost: frontCost(front) });
  }
  const roadAt = (at: SpaceId): ReturnType<typeof roads.get> => roads.get(space(pack, at).road);
  const vacated = new Map<Unit, number>();
  const leaving = (unit: Unit): number => {
    const now = roadAt(unit.at);
    if (!now) return 0;
    const easing = vacated.get(unit) ?? now.cost - frontCost(now.front, reguarded(now.front.guards, unit.id));
    vacated.set(unit, easing);
    return easing;
  };
  const blows = new Map<string, readonly Stack[]>();
  return {
    danger: Math.max(...[...roads.values()].map(({ cost }) => cost)),
    struck(at, hits, driven) {
      const key = `${at}${driven}${hits}`;
      const known = blows.get(key);
      if (known) return known;
      const target = space(pack, at);
      const foes = position.foes.filter((foe) => space(pack, foe.at).road === target.road);
      const stacks = stacksOf(mind, afterHits(mind, foes, target, hits, driven));
      blows.set(key, stacks);
      return stacks;
    },
    ofUnit(unit, placed, stacks) {
      const now = roadAt(placed.at);
      if (!now) return leaving(unit);
      const guard = stepsLeft(pack, placed) > 0 ? guardOf(mind, position, placed) : undefined;
      const arriving = now.cost - frontCost(now.front, reguarded(now.front.guards, unit.id, guard), stacks);
      return roadAt(unit.at) === now ? arriving : leaving(unit) + arriving;
    },
    ofRelief(guard, relief) {
      const now = roadAt(guard.at);
      if (!now) return 0;
      const placed = guardOf(mind, position, { ...relief, at: guard.at });
      const guards = reguarded(reguarded(now.front.guards, guard.id), relief.id, placed);
      return now.cost - frontCost(now.front, guards) + (roadAt(relief.at) === now ? 0 : leaving(relief));
    },
    ofStacks(at, stacks) {
      const now = roadAt(at);
      return now ? now.cost - frontCost(now.front, now.front.guards, stacks) : 0;
    },
    ofPosition(after, at) {
      const now = roadAt(at);
      return now ? now.cost - frontCost(frontOf(mind, after, now.road)) : 0;
    },
  };
}
