import { capitalised, listOf, type Offer, type Parameter } from '../../../../engine/index.ts';
import { COUNTERS, UNIT_IDS } from '../../components/counters.ts';
import { distance, SPACE_IDS, type SpaceId } from '../../components/map.ts';
import type { ActionTaken } from '../../events.ts';
import type { Position, Unit } from '../../state.ts';
import { nameOf } from '../../wording/names.ts';
import { activeUnits, can, heroWith, idsOf, isHero, stepsLeft, unitOf } from '../pieces.ts';
import type { Play } from '../play.ts';

/** Something that a player may do in the Action Phase. Most count against the turn's number; a few are free. */
export interface Action<Choice = unknown> {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly parameters: readonly Parameter[];
  options(position: Position): Choice[];
  argsOf(choice: Choice): string[];
  offer(position: Position, choice: Choice): Offer;
  carryOut(play: Play, choice: Choice): void;
  refuse(position: Position, args: readonly string[]): string;
}

export const UNIT: Parameter = { name: 'unit', summary: 'A Hero or Civilians unit, such as hunt or farmers' };

export const NO_ACTIONS = 'You have no Actions left this turn. Type `end` to go on.';

/** The ability that would make this unit's next Action free. */
export function freeAction(position: Position, unit: Unit): 'initiative' | 'leadership' | undefined {
  if (isHero(unit))
    return can(unit, 'initiative') && !position.used.includes('initiative') ? 'initiative' : undefined;
  const leader = position.used.includes('leadership') ? undefined : heroWith(position, 'leadership');
  return leader && distance(leader.at, unit.at) <= 1 ? 'leadership' : undefined;
}

/** The units for which an Action can be paid. */
export function readyUnits(position: Position): Unit[] {
  const units = activeUnits(position);
  return position.actions > 0 ? units : units.filter((unit) => freeAction(position, unit));
}

export function announce(play: Play, action: ActionTaken): void {
  play.referee.tell({ kind: 'action', action });
}

/** A free Action is always spent first, since an ordinary one can go to anybody. */
export function spendAction(position: Position, unit?: Unit): void {
  const free = unit && freeAction(position, unit);
  if (free) position.used.push(free);
  else position.actions -= 1;
  position.acted = true;
}

/** Leads an offer's detail when the Action costs nothing. */
export function freeNote(position: Position, unit: Unit): string {
  return freeAction(position, unit) ? 'No Action. ' : '';
}

/** Refuses an Action for a unit that cannot take one, and leaves any other cause to `why`. */
export function refuseFor(
  position: Position,
  word: string | undefined,
  why: (unit: Unit, name: string) => string,
): string {
  const unit = unitOf(position, word);
  if (!unit) {
    const known = UNIT_IDS.find((id) => id === word);
    const cause = known
      ? `${COUNTERS[known].name} ${position.fallen.includes(known) ? 'is dead' : 'has not joined the defence'}.`
      : 'Name one of your units first.';
    return `${cause} You have ${listOf(idsOf(activeUnits(position)).map((id) => `\`${id}\``)) || 'none left'}.`;
  }
  const name = capitalised(nameOf(unit.id));
  if (stepsLeft(unit) === 0)
    return `${name} are in the Hospital. Heal them, or equip Refugees, to get them back.`;
  return readyUnits(position).includes(unit) ? why(unit, name) : NO_ACTIONS;
}

export function spaceNamed(word: string | undefined): SpaceId | undefined {
  return SPACE_IDS.find((id) => id === word);
}

export function oneMoveOnly(name: string): string {
  return `${name} cannot move again this turn. Moving, attacking, building and retrieving share one move.`;
}
