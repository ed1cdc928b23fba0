import { at, percent, type Message } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { RESEARCH } from '../../pack/tables.ts';
import type { Position, Unit } from '../../state.ts';
import { holders } from '../../wording/names.ts';
import { chanceToRoll, successesOf } from '../fighting/odds.ts';
import { patients } from '../fighting/recovery.ts';
import { can, heroWith } from '../pieces.ts';
import { next, rollDice, type Play } from '../play.ts';
import { adjust, changeStock } from '../stocks.ts';
import { announce, spendAction, typeJust, type Action } from './action.ts';

type Room = 'lab' | 'hospital';

const SPECIALIST = { lab: 'virologist', hospital: 'surgeon' } as const;

export function scienceCost(position: Position): number {
  return position.research >= RESEARCH.costsFrom ? 1 : 0;
}

export function scienceDice(pack: Pack, unit: Unit, room: Room): number {
  return can(pack, unit, SPECIALIST[room]) ? 2 : 1;
}

/** A six always succeeds, whatever the Event. */
export function rollNeeded(pack: Pack, position: Position, room: Room): number {
  return Math.min(
    6,
    at(room === 'lab' ? pack.researchRolls : pack.healingRolls, position.research) -
      position.modifiers.science,
  );
}

function hasWork(position: Position, room: Room): boolean {
  if (room === 'hospital') return patients(position).length > 0;
  return (
    position.research < RESEARCH.component ||
    (position.research < RESEARCH.eureka && position.component.kind === 'delivered')
  );
}

/** The better Science Hero in the room. */
export function scientistIn(pack: Pack, position: Position, room: Room): Unit | undefined {
  const present = position.units.filter((unit) => unit.at === room && can(pack, unit, 'science'));
  return present.find((unit) => can(pack, unit, SPECIALIST[room])) ?? present[0];
}

function ableIn(pack: Pack, position: Position, room: Room): Unit[] {
  const unit = scientistIn(pack, position, room);
  return unit && hasWork(position, room) && position.supplies >= scienceCost(position) ? [unit] : [];
}

function oddsIn(pack: Pack, position: Position, unit: Unit, room: Room): string {
  const need = rollNeeded(pack, position, room);
  const dice = scienceDice(pack, unit, room);
  return t('offer-science', {
    need,
    dice,
    chance: percent(chanceToRoll(need, dice)),
    costs: scienceCost(position) > 0,
  });
}

function attempt(pack: Pack, play: Play, unit: Unit, room: Room): void {
  const { position } = play;
  const cost = scienceCost(position);
  position.supplies -= cost;
  const need = rollNeeded(pack, position, room);
  const dice = rollDice(play, 'science', scienceDice(pack, unit, room));
  const successes = successesOf(dice, need);
  announce(play, {
    kind: room === 'lab' ? 'researched' : 'healed',
    unit: unit.id,
    dice,
    need,
    successes,
    cost,
  });
  if (successes === 0) return;
  if (room === 'lab') changeStock(play, 'research', successes);
  else next(position, { kind: 'discharge', count: successes });
}

function whyNot(pack: Pack, position: Position, room: Room, otherwise: Message): Message {
  const scientist = heroWith(pack, position, 'science');
  if (!scientist) return message('refuse-no-scientist', { heroes: holders(pack, 'science') });
  if (!scientistIn(pack, position, room))
    return message('refuse-scientist-elsewhere', { move: `move ${scientist.id} ${room}` });
  if (!hasWork(position, room)) {
    if (room === 'hospital') return message('refuse-no-patients');
    return position.component.kind === 'delivered'
      ? message('refuse-research-done')
      : message('refuse-needs-component');
  }
  if (position.supplies < scienceCost(position))
    return message('refuse-science-cost', { level: RESEARCH.costsFrom });
  return otherwise;
}

function actionIn(room: Room, name: 'research' | 'heal'): Action<Unit> {
  return {
    name,
    options: (pack, position) => (position.actions > 0 ? ableIn(pack, position, room) : []),
    offer: (pack, position, unit) => ({
      label: t(`verb-${name}`),
      detail: oddsIn(pack, position, unit, room),
    }),
    carryOut(pack, play, unit) {
      spendAction(pack, play.position);
      attempt(pack, play, unit, room);
    },
    refuse: (pack, position) =>
      whyNot(pack, position, room, position.actions > 0 ? typeJust(name) : message('refuse-no-actions')),
  };
}

export const research = actionIn('lab', 'research');
export const heal = actionIn('hospital', 'heal');

export const trial: Action<Unit> = {
  name: 'trial',
  options: (pack, position) =>
    position.used.includes('live-trial')
      ? []
      : ableIn(pack, position, 'lab').filter((unit) => can(pack, unit, 'live-trial')),
  offer: (pack, position, unit) => ({
    label: t('offer-trial'),
    detail: t('offer-trial.detail', {
      infection: pack.figures.trialInfection,
      odds: oddsIn(pack, position, unit, 'lab'),
    }),
  }),
  carryOut(pack, play, unit) {
    const { position } = play;
    position.used.push('live-trial');
    position.acted = true;
    adjust(position, 'infection', pack.figures.trialInfection);
    announce(play, { kind: 'trial' });
    attempt(pack, play, unit, 'lab');
  },
  refuse: (pack, position) =>
    heroWith(pack, position, 'live-trial')?.at === 'lab'
      ? whyNot(pack, position, 'lab', message('refuse-trial-used'))
      : message('refuse-trial-needs-hero', { hero: holders(pack, 'live-trial') }),
};
