import type { Text } from '../../../engine/index.ts';
import { richness } from '../computer/worth.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { space, type Space, type SpaceId } from '../pack/map.ts';
import { RESEARCH } from '../pack/tables.ts';
import { spaceNamed } from '../rules/actions/action.ts';
import { rangeOf, routs } from '../rules/actions/gunfire.ts';
import { attackersAt, can, foesAt, hasSuperWeapon, stepsLeft, unitOf, zedsOn } from '../rules/pieces.ts';
import { inActionPhase } from '../rules/turn/agenda.ts';
import { replies, wordsFor } from '../rules/turn/choose.ts';
import type { Foe, Position, Unit } from '../state.ts';
import type { View } from '../view.ts';
import { reasonToAnswer } from './answer-hints.ts';
import { codeOf, placeOf } from './names.ts';
import { holdingOdds } from './odds.ts';

/** The nearest Zeds beyond a space on its road. */
function zedsBeyond(pack: Pack, position: Position, { road, step }: Space): Foe | undefined {
  return road === undefined
    ? undefined
    : zedsOn(pack, position, road).find((zed) => space(pack, zed.at).step > step);
}

function threatFrom(pack: Pack, at: SpaceId): { space: Text; steps: number } {
  return { space: codeOf(pack, at), steps: space(pack, at).step };
}

/** Why a unit is better off the road. */
function reasonToLeave(pack: Pack, position: Position, unit: Unit, to: SpaceId): string {
  if (to === 'lab' && can(pack, unit, 'science'))
    return t(hasSuperWeapon(position) ? 'hint-research.antidote' : 'hint-research', {
      level: RESEARCH.superWeapon,
    });
  if (to === 'hospital') return t(can(pack, unit, 'science') ? 'hint-heal' : 'hint-patient');
  const here = space(pack, unit.at);
  const zeds = zedsBeyond(pack, position, here);
  if (!zeds) return t('hint-reserve');
  const { win } = holdingOdds(pack, position, unit, attackersAt(pack, position, zeds.at));
  return t('hint-withdraw', { space: codeOf(pack, zeds.at), win });
}

function reasonToMove(pack: Pack, position: Position, unit: Unit, to: SpaceId): string {
  const { component } = position;
  const goal = space(pack, to);
  if (component.kind === 'carried' && component.by === unit.id && goal.step < space(pack, unit.at).step)
    return t('hint-carry');
  if (goal.road === undefined) return reasonToLeave(pack, position, unit, to);
  if (component.kind === 'lying' && component.at === to) return t('hint-component');
  const zeds = zedsBeyond(pack, position, goal);
  const blocks = ({ at }: Unit): boolean =>
    zeds !== undefined &&
    space(pack, at).road === goal.road &&
    space(pack, at).step < space(pack, zeds.at).step;
  const gap = zeds ? space(pack, zeds.at).step - goal.step : Infinity;
  if (zeds && gap <= 2 && !position.units.some(blocks)) return t('hint-block', threatFrom(pack, zeds.at));
  if (position.chaos.includes(to) && !can(pack, unit, 'stealth')) return t('hint-restore');
  if (gap > 1 && richness(pack, goal.ground) > 0) return t('hint-rich', { place: placeOf(pack, to) });
  if (!zeds) return t('hint-post');
  const { win } = holdingOdds(pack, position, { ...unit, at: to }, attackersAt(pack, position, zeds.at));
  return t(gap <= rangeOf(pack, unit) && position.ammo > 0 ? 'hint-hold.firing' : 'hint-hold', {
    space: codeOf(pack, zeds.at),
    win,
  });
}

function reasonToStrike(pack: Pack, position: Position, verb: string, target: SpaceId): string {
  const threat = threatFrom(pack, target);
  if (verb === 'attack') return t(threat.steps === 1 ? 'hint-attack.gates' : 'hint-attack', threat);
  const foes = foesAt(position, target);
  if (routs(position, foes)) return t('hint-fire.rout', threat);
  const left = Math.min(...foes.map((foe) => stepsLeft(pack, foe)));
  return left <= 2 ? t('hint-fire.finish', { ...threat, hits: left }) : t('hint-fire', threat);
}

const PLAIN = [
  'barricade',
  'restore',
  'retrieve',
  'lead',
  'heal',
  'aid',
  'speech',
  'equip',
  'card',
  'end',
] as const;

function reasonToAct(
  pack: Pack,
  position: Position,
  [verb = '', who, where]: readonly string[],
): string | undefined {
  const [unit, target] = [unitOf(position, who), spaceNamed(pack, where)];
  if (unit && target)
    return verb === 'move'
      ? reasonToMove(pack, position, unit, target)
      : reasonToStrike(pack, position, verb, target);
  if (verb === 'forage') return t('hint-forage', { supplies: position.supplies, ammo: position.ammo });
  if (verb === 'research' || verb === 'trial')
    return t(hasSuperWeapon(position) ? 'hint-research.antidote' : 'hint-research', {
      level: RESEARCH.superWeapon,
    });
  const plain = PLAIN.find((each) => each === verb);
  return plain && t(`hint-${plain}`);
}

function reasonToReply(pack: Pack, position: Position, chosen: string): string | undefined {
  const reply = replies(pack, position).find(
    ({ pick }) => ['choose', ...wordsFor(pick)].join(' ') === chosen,
  );
  return reply && reasonToAnswer(pack, position, reply.step, reply.pick);
}

/** The plainest fact of the position that speaks for a move. An Action is always a whole order. */
export function hint(
  pack: Pack,
  { position }: View,
  move: string,
): { move: string; reason: string } | undefined {
  const reason = inActionPhase(position)
    ? reasonToAct(pack, position, move.split(' '))
    : reasonToReply(pack, position, move);
  return reason === undefined ? undefined : { move, reason };
}
