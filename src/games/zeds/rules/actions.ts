import { capitalised, listOf, type Offer, type Parameter } from '../../../engine/index.ts';
import { COUNTERS, UNIT_IDS } from '../components/counters.ts';
import { distance, SPACE_IDS, type SpaceId } from '../components/map.ts';
import type { Command } from '../events.ts';
import type { Table, Unit } from '../state.ts';
import { nameOf } from '../wording/names.ts';
import { activeUnits, can, heroWith, idsOf, isHero, stepsLeft, unitOf } from './pieces.ts';
import type { Play } from './play.ts';

/** A verb of the Action Phase. It is asked nothing outside that phase. */
export interface Order<Choice = unknown> {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly parameters: readonly Parameter[];
  options(table: Table): Choice[];
  argsOf(choice: Choice): string[];
  offer(table: Table, choice: Choice): Offer;
  carryOut(play: Play, choice: Choice): void;
  refuse(table: Table, args: readonly string[]): string;
}

export const UNIT: Parameter = { name: 'unit', summary: 'A Hero or Civilians unit, such as hunt or farmers' };

export const NO_ACTIONS = 'You have no Actions left this turn. Type `end` to go on.';

/** The ability that would make this unit's next Action free. */
export function freeAction(table: Table, unit: Unit): 'initiative' | 'leadership' | undefined {
  if (isHero(unit))
    return can(unit, 'initiative') && !table.used.includes('initiative') ? 'initiative' : undefined;
  const leader = table.used.includes('leadership') ? undefined : heroWith(table, 'leadership');
  return leader && distance(leader.at, unit.at) <= 1 ? 'leadership' : undefined;
}

/** The units for which an Action can be paid. */
export function readyUnits(table: Table): Unit[] {
  const units = activeUnits(table);
  return table.actions > 0 ? units : units.filter((unit) => freeAction(table, unit));
}

export function announce(play: Play, order: Command): void {
  play.tell({ kind: 'order', order });
}

/** A free Action is always spent first, since an ordinary one can go to anybody. */
export function spendAction(table: Table, unit?: Unit): void {
  const free = unit && freeAction(table, unit);
  if (free) table.used.push(free);
  else table.actions -= 1;
  table.acted = true;
}

/** Leads an offer's detail when the Action costs nothing. */
export function freeNote(table: Table, unit: Unit): string {
  return freeAction(table, unit) ? 'No Action. ' : '';
}

/** Refuses an order for a unit that cannot take one, and leaves any other cause to `why`. */
export function refuseFor(
  table: Table,
  word: string | undefined,
  why: (unit: Unit, name: string) => string,
): string {
  const unit = unitOf(table, word);
  if (!unit) {
    const known = UNIT_IDS.find((id) => id === word);
    const cause = known
      ? `${COUNTERS[known].name} ${table.fallen.includes(known) ? 'is dead' : 'has not joined the defence'}.`
      : 'Name one of your units first.';
    return `${cause} You have ${listOf(idsOf(activeUnits(table)).map((id) => `\`${id}\``)) || 'none left'}.`;
  }
  const name = capitalised(nameOf(unit.id));
  if (stepsLeft(unit) === 0)
    return `${name} are in the Hospital. Heal them, or equip Refugees, to get them back.`;
  return readyUnits(table).includes(unit) ? why(unit, name) : NO_ACTIONS;
}

export function spaceNamed(word: string | undefined): SpaceId | undefined {
  return SPACE_IDS.find((id) => id === word);
}

export function oneMoveOnly(name: string): string {
  return `${name} cannot move again this turn. Moving, attacking, building and retrieving share one move.`;
}
