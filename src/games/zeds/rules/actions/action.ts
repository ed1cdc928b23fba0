import type { Message, Offer } from '../../../../engine/index.ts';
import type { Catalogued } from '../../catalogued.ts';
import type { ActionTaken } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { distance, type SpaceId } from '../../pack/map.ts';
import type { Position, Unit } from '../../state.ts';
import { nameOf, typedList } from '../../wording/names.ts';
import { activeUnits, can, heroWith, idsOf, isHero, stepsLeft, unitOf } from '../pieces.ts';
import type { Play } from '../play.ts';

/** Something that a player may do in the Action Phase. Most count against the turn's number; a few are free. */
export interface Action<Choice = unknown> {
  readonly name: Catalogued<'verb-', '.summary'>;
  readonly parameters?: readonly (keyof typeof PARAMETERS)[];
  options(pack: Pack, position: Position): Choice[];
  argsOf?(choice: Choice): string[];
  offer(pack: Pack, position: Position, choice: Choice): Offer;
  carryOut(pack: Pack, play: Play, choice: Choice): void;
  refuse(pack: Pack, position: Position, args: readonly string[]): Message;
}

/** What an Action's words can stand for, each with its name in the slash command. */
export const PARAMETERS = {
  unit: 'unit',
  destination: 'to',
  target: 'at',
  refugees: 'from',
  card: 'card',
} as const;

/** An Action as it is typed. */
export function textOf<Choice>(action: Action<Choice>, choice: Choice): string {
  return [action.name, ...(action.argsOf?.(choice) ?? [])].join(' ');
}

/** The ability that would make this unit's next Action free. */
export function freeAction(
  pack: Pack,
  position: Position,
  unit: Unit,
): 'initiative' | 'leadership' | undefined {
  if (isHero(pack, unit))
    return can(pack, unit, 'initiative') && !position.used.includes('initiative') ? 'initiative' : undefined;
  const leader = position.used.includes('leadership') ? undefined : heroWith(pack, position, 'leadership');
  return leader && distance(pack, leader.at, unit.at) <= 1 ? 'leadership' : undefined;
}

/** The turn's Actions that are left, and the free ones that some unit could take. */
export function actionsLeft(pack: Pack, position: Position): number {
  const free = activeUnits(pack, position).flatMap((unit) => freeAction(pack, position, unit) ?? []);
  return position.actions + new Set(free).size;
}

/** The units for which an Action can be paid. */
export function readyUnits(pack: Pack, position: Position): Unit[] {
  const units = activeUnits(pack, position);
  return position.actions > 0 ? units : units.filter((unit) => freeAction(pack, position, unit));
}

export function announce(play: Play, action: ActionTaken): void {
  play.referee.tell({ kind: 'action', action });
}

/** A free Action is always spent first, since an ordinary one can go to anybody. */
export function spendAction(pack: Pack, position: Position, unit?: Unit): void {
  const free = unit && freeAction(pack, position, unit);
  if (free) position.used.push(free);
  else position.actions -= 1;
  position.acted = true;
}

/** An offer's detail, led by a note when the Action costs nothing. */
export function withFreeNote(pack: Pack, position: Position, unit: Unit, detail: string): string {
  return freeAction(pack, position, unit) ? t('offer-free', { detail }) : detail;
}

function noSuchUnit(pack: Pack, position: Position, typed: string | undefined): Message {
  const known = [...pack.heroIds, ...pack.civilianIds].find((id) => id === typed);
  const active = idsOf(activeUnits(pack, position));
  const yours = { any: active.length > 0, units: typedList(active) };
  if (!known) return message('refuse-no-unit', yours);
  return message(position.fallen.includes(known) ? 'refuse-unit-dead' : 'refuse-unit-absent', {
    unit: nameOf(pack, known, '.opening'),
    ...yours,
  });
}

/** Refuses an Action for a unit that cannot take one, and leaves any other cause to `why`. */
export function refuseFor(
  pack: Pack,
  position: Position,
  typed: string | undefined,
  why: (unit: Unit) => Message,
): Message {
  const unit = unitOf(position, typed);
  if (!unit) return noSuchUnit(pack, position, typed);
  if (stepsLeft(pack, unit) === 0)
    return message('refuse-in-hospital', { unit: nameOf(pack, unit.id, '.opening') });
  return readyUnits(pack, position).includes(unit) ? why(unit) : message('refuse-no-actions');
}

export function spaceNamed(pack: Pack, word: string | undefined): SpaceId | undefined {
  return word !== undefined && pack.spaces.has(word) ? word : undefined;
}

export function oneMoveOnly(pack: Pack, unit: Unit): Message {
  return message('refuse-moved', { unit: nameOf(pack, unit.id, '.opening') });
}

/** For words that would be legal without those that follow them. */
export function typeJust(...words: string[]): Message {
  return message('refuse-type-just', { move: words.join(' ') });
}
