import { at, bestOf, sumOf } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { space, type Road, type SpaceId } from '../pack/map.ts';
import { gunfireHits, meleeResult, ROUTING_HITS } from '../pack/tables.ts';
import { aid, speech } from '../rules/actions/abilities.ts';
import { freeAction, textOf, type Action } from '../rules/actions/action.ts';
import { findsFor, forage, forageDice } from '../rules/actions/forage.ts';
import { ammoCost, fire, routs, type Shot } from '../rules/actions/gunfire.ts';
import { lead } from '../rules/actions/lead-and-equip.ts';
import { attack, move, type Route } from '../rules/actions/move.ts';
import { heal, research, rollNeeded, scienceCost, scienceDice, trial } from '../rules/actions/science.ts';
import { barricade, barricadeCost, restore, retrieve } from '../rules/actions/work.ts';
import { gunfireOdds, meleeOdds, overRows } from '../rules/fighting/odds.ts';
import { hitsOnDischarge, patients } from '../rules/fighting/recovery.ts';
import { can, foesAt, stepsLeft, totalStrength } from '../rules/pieces.ts';
import type { Foe, Position, Unit } from '../state.ts';
import { frontCost, frontOf, guardOf, prospectsOf, reguarded, stacksOf, type Front } from './front.ts';
import { WEIGHT } from './weights.ts';
import { infectionCost, postWorth, researchWorth, storesWorth, unitWorth } from './worth.ts';

/** An attack that fails more often than this is weighed only when the town is about to fall. */
const HOPELESS = 0.45;

export interface Appraisal {
  readonly verb: string;
  readonly text: string;
  readonly gain: number;
}

/** Which units of a stack fall back: after a lost fight all do, and under the Super Weapon only those hit hard. */
type Driven = 'all' | 'routed' | 'none';

/** The foes after so many hits on one space, all on the unit where they weaken the stack most. */
function afterHits(pack: Pack, position: Position, at: SpaceId, hits: number, driven: Driven): Foe[] {
  const stack = foesAt(position, at);
  const outcomes = stack.map((first) => {
    const spill = Math.max(0, hits - stepsLeft(pack, first));
    return stack
      .map((foe) => {
        const taken = foe === first ? hits : spill;
        const retreats = driven === 'all' || (driven === 'routed' && taken >= ROUTING_HITS);
        return { ...foe, at: retreats ? space(pack, at).outward : at, hits: foe.hits + taken };
      })
      .filter((foe) => stepsLeft(pack, foe) > 0);
  });
  return position.foes
    .filter((foe) => foe.at !== at)
    .concat(bestOf(outcomes, (foes) => -totalStrength(pack, foes)) ?? []);
}

/** How much each change would ease the road on which it happens. */
interface Outlook {
  readonly danger: number;
  /** With a unit gone from wherever it stands, and put down as `placed` instead. */
  ofUnit(unit: Unit, placed: Unit, foes?: readonly Foe[]): number;
  ofHits(at: SpaceId, hits: number, driven: Driven): number;
  ofPosition(after: Position, at: SpaceId): number;
}

function outlookOf(pack: Pack, position: Position): Outlook {
  const roads = pack.roads.map((road) => {
    const front = frontOf(pack, position, road);
    return { road, front, cost: frontCost(front) };
  });
  const easing = (at: SpaceId, after: (front: Front, road: Road) => Front): number => {
    const { road } = space(pack, at);
    const now = roads.find((each) => each.road === road);
    return now ? now.cost - frontCost(after(now.front, now.road)) : 0;
  };
  const vacated = new Map<Unit, number>();
  return {
    danger: Math.max(...roads.map(({ cost }) => cost)),
    ofUnit(unit, placed, foes) {
      const arriving = easing(placed.at, (front, road) => {
        const guarded = reguarded(
          front,
          unit,
          stepsLeft(pack, placed) > 0 ? guardOf(pack, position, placed) : undefined,
        );
        return foes ? { ...guarded, stacks: stacksOf(pack, foes, road) } : guarded;
      });
      if (space(pack, unit.at).road === space(pack, placed.at).road) return arriving;
      const leaving = vacated.get(unit) ?? easing(unit.at, (front) => reguarded(front, unit, undefined));
      vacated.set(unit, leaving);
      return leaving + arriving;
    },
    ofHits: (at, hits, driven) =>
      easing(at, (front, road) => ({
        ...front,
        stacks: stacksOf(pack, afterHits(pack, position, at, hits, driven), road),
      })),
    ofPosition: (after, at) => easing(at, (_, road) => frontOf(pack, after, road)),
  };
}

/** The Actions that are expected to gain anything, but for cards and the camp. */
export function appraise(pack: Pack, position: Position): Appraisal[] {
  const outlook = outlookOf(pack, position);
  const stores = (supplies: number, ammo: number): number =>
    storesWorth(position.supplies + supplies, position.ammo + ammo) -
    storesWorth(position.supplies, position.ammo);
  const posts = new Map(position.units.map((unit) => [unit, postWorth(pack, position, unit)]));

  const walk = ({ unit, to }: Route): number => {
    const placed = { ...unit, at: to, restoring: !can(pack, unit, 'stealth') };
    return outlook.ofUnit(unit, placed) + postWorth(pack, position, placed) - (posts.get(unit) ?? 0);
  };

  const charge = ({ unit, to, via }: Route): number => {
    const { column } = meleeOdds(pack, position, unit, foesAt(position, to), 'attacking');
    const { lose, harm } = at(prospectsOf(pack, unit), column);
    if (lose > HOPELESS && outlook.danger < WEIGHT.doom / 2) return 0;
    const outcome = overRows((row) => {
      const { dealt, taken, won } = meleeResult(pack, column, row);
      const hits = unit.hits + (can(pack, unit, 'tough') ? Math.floor(taken / 2) : taken);
      const placed = { ...unit, at: won || via === 'centre' ? to : via, hits, restoring: won };
      return outlook.ofUnit(unit, placed, afterHits(pack, position, to, dealt, won ? 'all' : 'none'));
    });
    return outcome - harm - infectionCost(position) - (posts.get(unit) ?? 0);
  };

  const shoot = ({ unit, at: target }: Shot): number => {
    const { column } = gunfireOdds(pack, position, unit, target, foesAt(position, target));
    const driven = routs(position, foesAt(position, target)) ? 'routed' : 'none';
    const byHits = [0];
    const gain = overRows((row) => {
      const hits = gunfireHits(pack, column, row);
      return (byHits[hits] ??= outlook.ofHits(target, hits, driven));
    });
    return gain + stores(0, -ammoCost(pack, position, unit));
  };

  const successes = (unit: Unit, room: 'lab' | 'hospital'): number => {
    const chance = (7 - rollNeeded(pack, position, room)) / 6;
    return scienceDice(pack, unit, room) > 1 ? 1 - (1 - chance) ** 2 + chance / 6 : chance;
  };
  const study = (unit: Unit): number =>
    successes(unit, 'lab') * researchWorth(position) + stores(-scienceCost(position), 0);
  const cure = Math.max(
    0,
    ...patients(position).map(
      (unit) => unitWorth(pack, { ...unit, hits: hitsOnDischarge(pack, unit) }) - unitWorth(pack, unit),
    ),
  );

  const all: Appraisal[] = [];
  const weigh = <Choice>(
    action: Action<Choice>,
    gainOf: (choice: Choice) => number,
    actor?: (choice: Choice) => Unit,
  ): void => {
    for (const choice of action.options(pack, position)) {
      const gain = gainOf(choice);
      if (gain <= 0) continue;
      const free = actor && freeAction(pack, position, actor(choice)) ? 0.7 : 0;
      all.push({
        verb: action.name,
        text: textOf(action, choice),
        gain: gain + free,
      });
    }
  };
  const self = (unit: Unit): Unit => unit;
  const mover = ({ unit }: { unit: Unit }): Unit => unit;

  weigh(fire, shoot, mover);
  weigh(attack, charge, mover);
  weigh(move, walk, mover);
  weigh(
    forage,
    (unit) =>
      (sumOf(findsFor(pack, position, unit), (find) => stores(find.supplies, find.ammo)) / 6) *
      (0.3 + 0.7 * forageDice(pack, unit)),
    self,
  );
  weigh(
    barricade,
    (unit) =>
      1.5 * outlook.ofPosition({ ...position, barricades: [...position.barricades, unit.at] }, unit.at) +
      stores(-barricadeCost(pack, unit), 0),
    self,
  );
  weigh(restore, (unit) => outlook.ofUnit(unit, { ...unit, restoring: true }), self);
  weigh(retrieve, () => 4, self);
  weigh(lead, (folk) =>
    outlook.ofPosition(
      {
        ...position,
        folk: position.folk.map((each) =>
          each === folk ? { ...folk, at: space(pack, folk.at).inward } : each,
        ),
      },
      folk.at,
    ),
  );
  weigh(research, study);
  weigh(trial, (unit) => study(unit) - pack.figures.trialInfection * WEIGHT.infection);
  weigh(heal, (unit) => successes(unit, 'hospital') * (cure + 1) + stores(-scienceCost(position), 0));
  weigh(aid, (unit) => {
    const hits = unit.hits - 1;
    return (
      unitWorth(pack, { ...unit, hits }) -
      unitWorth(pack, unit) +
      outlook.ofUnit(unit, { ...unit, hits }) +
      stores(-1, 0)
    );
  });
  weigh(speech, () =>
    position.actions === 0 && outlook.danger > WEIGHT.doom / 2 ? pack.figures.speechActions : -1,
  );
  return all;
}
