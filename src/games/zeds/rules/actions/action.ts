import type { Message, Offer, Parameter } from '../../../../engine/index.ts';
import type { Catalogued } from '../../catalogued.ts';
import { UNIT_IDS } from '../../components/counters.ts';
import { distance, SPACE_IDS, type SpaceId } from '../../components/map.ts';
import type { ActionTaken } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Position, Unit } from '../../state.ts';
import { nameOf, typedList } from '../../wording/names.ts';
import { activeUnits, can, heroWith, idsOf, isHero, stepsLeft, unitOf } from '../pieces.ts';
import type { Play } from '../play.ts';

/** Something that a player may do in the Action Phase. Most count against the turn's number; a few are free. */
export interface Action<Choice = unknown> {
  readonly name: Catalogued<'verb-', '.summary'>;
  readonly parameters?: readonly Parameter[];
  options(position: Position): Choice[];
  argsOf?(choice: Choice): string[];
  offer(position: Position, choice: Choice): Offer;
  carryOut(play: Play, choice: Choice): void;
  refuse(position: Position, args: readonly string[]): Message;
}

export const UNIT: Parameter = { name: 'unit', summary: message('parameter-unit') };

/** An Action as it is typed. */
export function textOf<Choice>(action: Action<Choice>, choice: Choice): string {
  return [action.name, ...(action.argsOf?.(choice) ?? [])].join(' ');
}

/** The ability that would make this unit's next Action free. */
export function freeAction(position: Position, unit: Unit): 'initiative' | 'leadership' | undefined {
  if (isHero(unit))
    return can(unit, 'initiative') && !position.used.includes('initiative') ? 'initiative' : undefined;
  const leader = position.used.includes('leadership') ? undefined : heroWith(position, 'leadership');
  return leader && distance(leader.at, unit.at) <= 1 ? 'leadership' : undefined;
}

/** The turn's Actions that are left, and the free ones that some unit could take. */
export function actionsLeft(position: Position): number {
  const free = activeUnits(position).flatMap((unit) => freeAction(position, unit) ?? []);
  return position.actions + new Set(free).size;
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

/** An offer's detail, led by a note when the Action costs nothing. */
export function withFreeNote(position: Position, unit: Unit, detail: string): string {
  return freeAction(position, unit) ? t('offer-free', { detail }) : detail;
}

function noSuchUnit(position: Position, typed: string | undefined): Message {
  const known = UNIT_IDS.find((id) => id === typed);
  const active = idsOf(activeUnits(position));
  const yours = { any: active.length > 0, units: typedList(active) };
  if (!known) return message('refuse-no-unit', yours);
  return message(position.fallen.includes(known) ? 'refuse-unit-dead' : 'refuse-unit-absent', {
    unit: nameOf(known, '.opening'),
    ...yours,
  });
}

/** Refuses an Action for a unit that cannot take one, and leaves any other cause to `why`. */
export function refuseFor(
  position: Position,
  typed: string | undefined,
  why: (unit: Unit) => Message,
): Message {
  const unit = unitOf(position, typed);
  if (!unit) return noSuchUnit(position, typed);
  if (stepsLeft(unit) === 0) return message('refuse-in-hospital', { unit: nameOf(unit.id, '.opening') });
  return readyUnits(position).includes(unit) ? why(unit) : message('refuse-no-actions');
}

export function spaceNamed(word: string | undefined): SpaceId | undefined {
  return SPACE_IDS.find((id) => id === word);
}

export function oneMoveOnly(unit: Unit): Message {
  return message('refuse-moved', { unit: nameOf(unit.id, '.opening') });
}

/** For words that would be legal without those that follow them. */
export function typeJust(...words: string[]): Message {
  return message('refuse-type-just', { move: words.join(' ') });
}
