import { at, sumOf } from '../../../engine/index.ts';
import { space, type SpaceId } from '../pack/map.ts';
import { gunfireHits, meleeResult } from '../pack/tables.ts';
import { aid, speech } from '../rules/actions/abilities.ts';
import { freeAction, textOf, type Action } from '../rules/actions/action.ts';
import { findsFor, forage, forageDice } from '../rules/actions/forage.ts';
import { ammoCost, fire, routs, type Shot } from '../rules/actions/gunfire.ts';
import { lead } from '../rules/actions/lead-and-equip.ts';
import { attack, canWalkTo, move, type Route } from '../rules/actions/move.ts';
import { heal, research, rollNeeded, scienceCost, scienceDice, trial } from '../rules/actions/science.ts';
import { barricade, barricadeCost, restore, retrieve } from '../rules/actions/work.ts';
import { gunfireOdds, meleeOdds, overRows } from '../rules/fighting/odds.ts';
import { hitsOnDischarge, patients } from '../rules/fighting/recovery.ts';
import { can, foesAt, stepsLeft } from '../rules/pieces.ts';
import type { Folk, Position, Unit } from '../state.ts';
import type { Mind } from './mind.ts';
import { outlookOf, type Outlook } from './outlook.ts';
import { fighterOf, unitWorth } from './pieces.ts';
import { postsOf } from './posts.ts';
import { biteCost, infectionWorth, researchWorth, storesWorth } from './worth.ts';

export interface Appraisal {
  readonly verb: string;
  readonly text: string;
  readonly gain: number;
}

/** A position, with all that is worked out once to weigh its Actions. */
interface Study {
  readonly mind: Mind;
  readonly position: Position;
  readonly outlook: Outlook;
  readonly post: (unit: Unit, at: SpaceId) => number;
  /** The worth of having so many more Supplies and Ammo. */
  readonly stores: (supplies: number, ammo: number) => number;
}

function studyOf(mind: Mind, position: Position): Study {
  const posts = postsOf(mind, position);
  const present = new Map(position.units.map((unit) => [unit, posts(unit, space(mind.pack, unit.at))]));
  const stocked = storesWorth(mind, position.supplies, position.ammo);
  const changes: number[] = [];
  return {
    mind,
    position,
    outlook: outlookOf(mind, position),
    post: (unit, at) => (at === unit.at ? present.get(unit) : undefined) ?? posts(unit, space(mind.pack, at)),
    stores: (supplies, ammo) =>
      (changes[(supplies + 2) * 8 + ammo + 1] ??=
        storesWorth(mind, position.supplies + supplies, position.ammo + ammo) - stocked),
  };
}

function movedTo({ id, hits, released, moved }: Unit, at: SpaceId, restoring: boolean, more = 0): Unit {
  return { id, at, hits: hits + more, released, moved, restoring };
}

/** What a guard gains by going to the Centre so that a better one can take its place. */
function reliefGain({ mind, position, outlook, post }: Study, guard: Unit): number {
  const { pack, weights } = mind;
  if (weights.relief === 0 || position.actions < 2 || !space(pack, guard.at).road) return -Infinity;
  const gains = position.units
    .filter(
      (unit) => unit !== guard && stepsLeft(pack, unit) > 0 && canWalkTo(pack, position, unit, guard.at),
    )
    .map((unit) => outlook.ofRelief(guard, unit) + post(unit, guard.at) - post(unit, unit.at));
  return weights.relief * (Math.max(...gains) + post(guard, 'centre') - post(guard, guard.at));
}

function walkGain(study: Study, { unit, to }: Route): number {
  const { mind, outlook, post } = study;
  const placed = movedTo(unit, to, fighterOf(mind, unit).works);
  const gain = outlook.ofUnit(unit, placed) + post(unit, to) - post(unit, unit.at);
  return to === 'centre' ? Math.max(gain, reliefGain(study, unit)) : gain;
}

function attackGain({ mind, position, outlook, post }: Study, { unit, to, via }: Route): number {
  const { pack, weights } = mind;
  const { column } = meleeOdds(pack, position, unit, foesAt(position, to), 'attacking');
  const { lose, harm } = at(fighterOf(mind, unit).prospects, column);
  if (lose > weights.hopeless && outlook.danger < weights.doom * weights.desperate) return 0;
  const tough = can(pack, unit, 'tough');
  const outcome = overRows((row) => {
    const { dealt, taken, won } = meleeResult(pack, column, row);
    const placed = movedTo(
      unit,
      won || via === 'centre' ? to : via,
      won,
      tough ? Math.floor(taken / 2) : taken,
    );
    return outlook.ofUnit(unit, placed, outlook.struck(to, dealt, won ? 'all' : 'none'));
  });
  return outcome - harm - biteCost(mind, position) - post(unit, unit.at);
}

function shotGain({ mind: { pack }, position, outlook, stores }: Study, { unit, at: target }: Shot): number {
  const foes = foesAt(position, target);
  const { column } = gunfireOdds(pack, position, unit, target, foes);
  const driven = routs(position, foes) ? 'routed' : 'none';
  const byHits = [0];
  const gain = overRows((row) => {
    const hits = gunfireHits(pack, column, row);
    return (byHits[hits] ??= outlook.ofStacks(target, outlook.struck(target, hits, driven)));
  });
  return gain + stores(0, -ammoCost(pack, position, unit));
}

function forageGain({ mind: { pack }, position, stores }: Study, unit: Unit): number {
  const found = sumOf(findsFor(pack, position, unit), (find) => stores(find.supplies, find.ammo));
  return (found / 6) * (0.3 + 0.7 * forageDice(pack, unit));
}

function barricadeGain({ mind, position, outlook, stores }: Study, unit: Unit): number {
  const built = { ...position, barricades: [...position.barricades, unit.at] };
  return (
    mind.weights.barricade * outlook.ofPosition(built, unit.at) + stores(-barricadeCost(mind.pack, unit), 0)
  );
}

function leadGain({ mind, position, outlook }: Study, led: Folk): number {
  const folk = position.folk.map((each) =>
    each === led ? { ...led, at: space(mind.pack, led.at).inward } : each,
  );
  return outlook.ofPosition({ ...position, folk }, led.at);
}

/** `worth` is that of one success. */
function scienceGain(
  { mind: { pack }, position, stores }: Study,
  unit: Unit,
  room: 'lab' | 'hospital',
  worth: number,
): number {
  const chance = (7 - rollNeeded(pack, position, room)) / 6;
  const successes = scienceDice(pack, unit, room) > 1 ? 1 - (1 - chance) ** 2 + chance / 6 : chance;
  return successes * worth + stores(-scienceCost(position), 0);
}

function researchGain(study: Study, unit: Unit): number {
  return scienceGain(study, unit, 'lab', researchWorth(study.mind, study.position));
}

function trialGain(study: Study, unit: Unit): number {
  const { mind, position } = study;
  return researchGain(study, unit) - mind.pack.figures.trialInfection * infectionWorth(mind, position);
}

function healGain(study: Study, healer: Unit): number {
  const { mind, position } = study;
  const cures = patients(position).map(
    (unit) => unitWorth(mind, { ...unit, hits: hitsOnDischarge(mind.pack, unit) }) - unitWorth(mind, unit),
  );
  return scienceGain(study, healer, 'hospital', Math.max(0, ...cures) + mind.weights.cure);
}

function aidGain({ mind, outlook, stores }: Study, unit: Unit): number {
  const patched = { ...unit, hits: unit.hits - 1 };
  return unitWorth(mind, patched) - unitWorth(mind, unit) + outlook.ofUnit(unit, patched) + stores(-1, 0);
}

function speechGain({ mind: { pack, weights }, position, outlook }: Study): number {
  return position.actions === 0 && outlook.danger > weights.doom * weights.speech
    ? pack.figures.speechActions
    : -1;
}

/** The Actions that are expected to gain anything, but for cards and the camp. */
export function appraise(mind: Mind, position: Position): Appraisal[] {
  const { pack, weights } = mind;
  const study = studyOf(mind, position);
  const all: Appraisal[] = [];
  const weigh = <Choice>(
    action: Action<Choice>,
    gainOf: (study: Study, choice: Choice) => number,
    actor?: (choice: Choice) => Unit,
  ): void => {
    for (const choice of action.options(pack, position)) {
      const gain = gainOf(study, choice);
      if (gain <= 0) continue;
      const free = actor && freeAction(pack, position, actor(choice)) ? weights.freeAction : 0;
      all.push({ verb: action.name, text: textOf(action, choice), gain: gain + free });
    }
  };
  const self = (unit: Unit): Unit => unit;
  const mover = ({ unit }: { unit: Unit }): Unit => unit;

  weigh(fire, shotGain, mover);
  weigh(attack, attackGain, mover);
  weigh(move, walkGain, mover);
  weigh(forage, forageGain, self);
  weigh(barricade, barricadeGain, self);
  weigh(restore, ({ outlook }, unit) => outlook.ofUnit(unit, { ...unit, restoring: true }), self);
  weigh(retrieve, () => 4 + weights.errand, self);
  weigh(lead, leadGain);
  weigh(research, researchGain);
  weigh(trial, trialGain);
  weigh(heal, healGain);
  weigh(aid, aidGain);
  weigh(speech, speechGain);
  return all;
}
