import { bestOf, sumOf } from '../../../engine/index.ts';
import { SPEECH_ACTIONS, TRIAL_INFECTION } from '../components/heroes.ts';
import { ROADS, space, type Road, type SpaceId } from '../components/map.ts';
import { gunfireHits, meleeResult } from '../components/tables.ts';
import { aid, speech } from '../rules/abilities.ts';
import { freeAction, type Order } from '../rules/actions.ts';
import { findsFor, forage, forageDice } from '../rules/forage.ts';
import { barricade, barricadeCost, restore, retrieve } from '../rules/groundwork.ts';
import { ammoCost, fire, type Shot } from '../rules/gunfire.ts';
import { attack, move, type Route } from '../rules/move.ts';
import { gunfireOdds, meleeOdds, overRows } from '../rules/odds.ts';
import { lead } from '../rules/orders.ts';
import { foesAt, hasSuperWeapon, isHero, stepsLeft, totalStrength } from '../rules/pieces.ts';
import { patients } from '../rules/recovery.ts';
import { heal, research, rollNeeded, scienceCost, scienceDice, trial } from '../rules/science.ts';
import type { Foe, Table, Unit } from '../state.ts';
import {
  expectedHarm,
  infectionCost,
  postWorth,
  researchWorth,
  roadCost,
  storesWorth,
  unitWorth,
  W,
} from './worth.ts';

export interface Appraisal {
  readonly verb: string;
  readonly text: string;
  readonly gain: number;
}

function withUnit(table: Table, unit: Unit, changes: Partial<Unit>): Table {
  const changed = { ...unit, ...changes };
  return {
    ...table,
    units: table.units.flatMap((each) => (each !== unit ? [each] : stepsLeft(changed) > 0 ? [changed] : [])),
  };
}

/** The foes after so many hits on one space, all on the unit where they weaken the stack most. */
function afterHits(table: Table, at: SpaceId, hits: number, driven: boolean): Foe[] {
  const stack = foesAt(table, at);
  const outcomes = stack.map((first) => {
    const spill = Math.max(0, hits - stepsLeft(first));
    return stack
      .map((foe) => ({
        ...foe,
        at: driven ? space(at).outward : at,
        hits: foe.hits + (foe === first ? hits : spill),
      }))
      .filter((foe) => stepsLeft(foe) > 0);
  });
  return [
    ...table.foes.filter((foe) => foe.at !== at),
    ...(bestOf(outcomes, (foes) => -totalStrength(foes)) ?? []),
  ];
}

/** What each order of the Action Phase is expected to gain, but for those that play a card or arm the camp. */
export function appraise(table: Table): Appraisal[] {
  const costs = new Map<Road | undefined, number>(ROADS.map((road) => [road, roadCost(table, road)]));
  const relief = (after: Table, road: Road | undefined): number =>
    (costs.get(road) ?? 0) - roadCost(after, road);
  const stores = (supplies: number, ammo: number): number =>
    storesWorth(table.supplies + supplies, table.ammo + ammo) - storesWorth(table.supplies, table.ammo);

  const vacated = new Map<Unit, number>();
  const leaving = ({ unit, to }: Route): number => {
    const { road } = space(unit.at);
    if (!vacated.has(unit))
      vacated.set(unit, relief({ ...table, units: table.units.filter((each) => each !== unit) }, road));
    return (road === space(to).road ? 0 : (vacated.get(unit) ?? 0)) - postWorth(table, unit);
  };

  const walk = (route: Route): number => {
    const { unit, to } = route;
    const changes = { at: to, restoring: table.chaos.includes(to) };
    return (
      leaving(route) +
      relief(withUnit(table, unit, changes), space(to).road) +
      postWorth(table, { ...unit, at: to })
    );
  };

  const charge = (route: Route): number => {
    const { unit, to, via } = route;
    const { column } = meleeOdds(table, unit, foesAt(table, to), 'attacking');
    const outcome = overRows((row) => {
      const { dealt, taken, won } = meleeResult(column, row);
      const hits = unit.hits + (unit.id === 'hunt' ? Math.floor(taken / 2) : taken);
      const after = withUnit(table, unit, { at: won ? to : via, hits, restoring: won });
      return relief({ ...after, foes: afterHits(table, to, dealt, won) }, space(to).road);
    });
    return leaving(route) + outcome - expectedHarm(unit, column) - infectionCost(table);
  };

  const shoot = ({ unit, at }: Shot): number => {
    const { column } = gunfireOdds(table, unit, at, foesAt(table, at));
    const byHits = [0];
    const gain = overRows((row) => {
      const hits = gunfireHits(column, row);
      const driven = hits > 1 && hasSuperWeapon(table);
      return (byHits[hits] ??= relief(
        { ...table, foes: afterHits(table, at, hits, driven) },
        space(at).road,
      ));
    });
    return gain + stores(0, -ammoCost(table, unit));
  };

  const successes = (unit: Unit, room: 'lab' | 'hospital'): number => {
    const chance = (7 - rollNeeded(table, room)) / 6;
    return scienceDice(unit, room) > 1 ? 1 - (1 - chance) ** 2 + chance / 6 : chance;
  };
  const study = (unit: Unit): number =>
    successes(unit, 'lab') * researchWorth(table) + stores(-scienceCost(table), 0);
  const cure = Math.max(
    0,
    ...patients(table).map((unit) => unitWorth({ ...unit, hits: isHero(unit) ? 0 : 2 }) - unitWorth(unit)),
  );
  const onTheSpot = (unit: Unit, after: Table): number => relief(after, space(unit.at).road);

  const all: Appraisal[] = [];
  const weigh = <Choice>(
    order: Order<Choice>,
    gainOf: (choice: Choice) => number,
    actor?: (choice: Choice) => Unit,
  ): void => {
    for (const choice of order.options(table)) {
      const gain = gainOf(choice);
      const free = actor && gain > 0 && freeAction(table, actor(choice)) ? 0.7 : 0;
      all.push({ verb: order.name, text: [order.name, ...order.spell(choice)].join(' '), gain: gain + free });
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
      (sumOf(findsFor(table, unit), (find) => stores(find.supplies, find.ammo)) / 6) *
      (0.3 + 0.7 * forageDice(unit)),
    self,
  );
  weigh(
    barricade,
    (unit) =>
      1.5 * onTheSpot(unit, { ...table, barricades: [...table.barricades, unit.at] }) +
      stores(-barricadeCost(unit), 0),
    self,
  );
  weigh(restore, (unit) => onTheSpot(unit, withUnit(table, unit, { restoring: true })), self);
  weigh(retrieve, () => 4, self);
  weigh(lead, (folk) =>
    relief(
      {
        ...table,
        folk: table.folk.map((each) => (each === folk ? { ...folk, at: space(folk.at).inward } : each)),
      },
      space(folk.at).road,
    ),
  );
  weigh(research, study);
  weigh(trial, (unit) => study(unit) - TRIAL_INFECTION * W.infection);
  weigh(heal, (unit) => successes(unit, 'hospital') * (cure + 1) + stores(-scienceCost(table), 0));
  weigh(aid, (unit) => {
    const hits = unit.hits - 1;
    return (
      unitWorth({ ...unit, hits }) -
      unitWorth(unit) +
      onTheSpot(unit, withUnit(table, unit, { hits })) +
      stores(-1, 0)
    );
  });
  const danger = Math.max(...costs.values());
  weigh(speech, () => (table.actions === 0 && danger > W.doom / 2 ? SPEECH_ACTIONS : -1));
  all.push({ verb: 'end', text: 'end', gain: 0 });
  return all;
}
