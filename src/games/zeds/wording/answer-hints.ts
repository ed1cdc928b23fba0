import { bestOf } from '../../../engine/index.ts';
import type { Pick } from '../events.ts';
import { t } from '../locales/index.ts';
import { branchOf, effectAt } from '../pack/cards.ts';
import { heroOf } from '../pack/counters.ts';
import { NOBODY_ELSE, type RoadEffect } from '../pack/effects.ts';
import type { Pack } from '../pack/index.ts';
import { space, type Road } from '../pack/map.ts';
import { ROUTING_HITS } from '../pack/tables.ts';
import { foesAmong, stepsLeft, strengthOf, totalStrength, unitOf, zedsOn } from '../rules/pieces.ts';
import type { Foe, Position, Step, StepOf } from '../state.ts';
import { codeOf, nameOf } from './names.ts';

type Shares = Extract<Pick, { kind: 'split' }>['shares'];

const WELCOME_ACTS: readonly RoadEffect['kind'][] = [
  'strike',
  'repel',
  'calm',
  'fortify',
  'evacuate',
  'vips',
  'component',
];

/** Whether the players would rather have this card's effect on a road than not. */
function isWelcome(pack: Pack, step: StepOf<'where' | 'effect'>): boolean {
  const asking = effectAt(pack, step);
  const [first] = asking.kind === 'on' ? branchOf(asking, 0) : [asking];
  return first?.kind === 'road' && WELCOME_ACTS.includes(first.act.kind);
}

function reasonForPlace(pack: Pack, position: Position, step: Step, road: Road | undefined): string {
  if (step.kind !== 'where' && step.kind !== 'effect') return t('hint-fight-first');
  const [lead] = road === undefined ? [] : zedsOn(pack, position, road);
  const id = isWelcome(pack, step) ? 'hint-help' : 'hint-harm';
  return lead ? t(id, { steps: space(pack, lead.at).step }) : t(`${id}.clear`);
}

function reasonToShare(pack: Pack, position: Position, step: Step, shares: Shares): string {
  const taken = (foe: Foe): number => shares.find(({ id }) => id === foe.id)?.hits ?? 0;
  const mob = foesAmong(
    position,
    shares.map(({ id }) => id),
  );
  const after = mob.map((foe) => ({ ...foe, hits: foe.hits + taken(foe) }));
  const destroyed = after.find((foe) => stepsLeft(pack, foe) <= 0);
  if (destroyed) return t('hint-share.destroys', { foe: nameOf(pack, destroyed.id) });
  if (step.kind === 'hits' && step.superWeapon) {
    const routed = mob.filter((foe) => taken(foe) >= ROUTING_HITS).length;
    if (routed > 0) return t(routed < mob.length ? 'hint-share.splits' : 'hint-share.routs');
  }
  const [from, to] = [totalStrength(pack, mob), totalStrength(pack, after)];
  return to < from ? t('hint-share.weakens', { from, to }) : t('hint-share', { strength: from });
}

function reasonForUnit(pack: Pack, position: Position, step: Step, id: string): string | undefined {
  const unit = unitOf(position, id);
  if (!unit) return undefined;
  if (step.kind === 'shortage') return t('hint-hungry', { left: stepsLeft(pack, unit) - 1 });
  return unit.at === 'hospital'
    ? t('hint-mend.patient')
    : t('hint-mend', { space: codeOf(pack, unit.at), hits: unit.hits });
}

function reasonForFoe(pack: Pack, position: Position, id: string): string | undefined {
  const [foe] = foesAmong(position, [id]);
  return foe && t('hint-foe', { strength: strengthOf(pack, foe) });
}

function reasonToFlee(pack: Pack, position: Position, id: string): string | undefined {
  const folk = position.folk.find((each) => each.id === id);
  if (!folk) return undefined;
  const { road, step } = space(pack, folk.at);
  const gaps = (road === undefined ? [] : zedsOn(pack, position, road))
    .map(({ at }) => space(pack, at).step - step)
    .filter((gap) => gap > 0);
  const gap = bestOf(gaps, (each) => -each);
  return gap === undefined ? t('hint-flee.unchased', { steps: step }) : t('hint-flee', { gap });
}

/** The plainest fact of the position that speaks for an answer to a question. */
export function reasonToAnswer(pack: Pack, position: Position, step: Step, pick: Pick): string | undefined {
  const { supplies, ammo, infection, actions } = position;
  switch (pick.kind) {
    case 'hero':
      return t('hint-hero', { role: heroOf(pack, pick.id).role });
    case 'road':
      return reasonForPlace(pack, position, step, pick.road);
    case 'space':
      return reasonForPlace(pack, position, step, space(pack, pick.at).road);
    case 'unit':
      return reasonForUnit(pack, position, step, pick.id);
    case 'foe':
      return reasonForFoe(pack, position, pick.id);
    case 'folk':
      return reasonToFlee(pack, position, pick.id);
    case 'split':
      return reasonToShare(pack, position, step, pick.shares);
    case 'find':
      return t('hint-find', { supplies, ammo });
    case 'option':
      return pick.id === NOBODY_ELSE
        ? t('hint-nobody-else')
        : t('hint-option', { supplies, ammo, infection, actions });
    case 'card':
      return t(pick.play ? 'hint-play' : 'hint-keep');
    case 'welcome':
      return t(pick.equip ? 'hint-arm' : 'hint-shelter');
  }
}
