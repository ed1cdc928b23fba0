import { at, percent, type Message } from '../../../../engine/index.ts';
import { TRIAL_INFECTION } from '../../components/heroes.ts';
import { HEALING_ROLLS, RESEARCH, RESEARCH_ROLLS } from '../../components/tables.ts';
import { message, t } from '../../locales/index.ts';
import type { Position, Unit } from '../../state.ts';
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

export function scienceDice(unit: Unit, room: Room): number {
  return can(unit, SPECIALIST[room]) ? 2 : 1;
}

/** A six always succeeds, whatever the Event. */
export function rollNeeded(position: Position, room: Room): number {
  return Math.min(
    6,
    at(room === 'lab' ? RESEARCH_ROLLS : HEALING_ROLLS, position.research) - position.modifiers.science,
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
export function scientistIn(position: Position, room: Room): Unit | undefined {
  const present = position.units.filter((unit) => unit.at === room && can(unit, 'science'));
  return present.find((unit) => can(unit, SPECIALIST[room])) ?? present[0];
}

function ableIn(position: Position, room: Room): Unit[] {
  const unit = scientistIn(position, room);
  return unit && hasWork(position, room) && position.supplies >= scienceCost(position) ? [unit] : [];
}

function oddsIn(position: Position, unit: Unit, room: Room): string {
  const need = rollNeeded(position, room);
  const dice = scienceDice(unit, room);
  return t('offer-science', {
    need,
    dice,
    chance: percent(chanceToRoll(need, dice)),
    costs: scienceCost(position) > 0,
  });
}

function attempt(play: Play, unit: Unit, room: Room): void {
  const { position } = play;
  const cost = scienceCost(position);
  position.supplies -= cost;
  const need = rollNeeded(position, room);
  const dice = rollDice(play, 'science', scienceDice(unit, room));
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

function whyNot(position: Position, room: Room, otherwise: Message): Message {
  const scientist = heroWith(position, 'science');
  if (!scientist) return message('refuse-no-scientist');
  if (!scientistIn(position, room))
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
    options: (position) => (position.actions > 0 ? ableIn(position, room) : []),
    offer: (position, unit) => ({ label: t(`verb-${name}`), detail: oddsIn(position, unit, room) }),
    carryOut(play, unit) {
      spendAction(play.position);
      attempt(play, unit, room);
    },
    refuse: (position) =>
      whyNot(position, room, position.actions > 0 ? typeJust(name) : message('refuse-no-actions')),
  };
}

export const research = actionIn('lab', 'research');
export const heal = actionIn('hospital', 'heal');

export const trial: Action<Unit> = {
  name: 'trial',
  options: (position) =>
    position.used.includes('live-trial')
      ? []
      : ableIn(position, 'lab').filter((unit) => can(unit, 'live-trial')),
  offer: (position, unit) => ({
    label: t('offer-trial'),
    detail: t('offer-trial.detail', { infection: TRIAL_INFECTION, odds: oddsIn(position, unit, 'lab') }),
  }),
  carryOut(play, unit) {
    const { position } = play;
    position.used.push('live-trial');
    position.acted = true;
    adjust(position, 'infection', TRIAL_INFECTION);
    announce(play, { kind: 'trial' });
    attempt(play, unit, 'lab');
  },
  refuse: (position) =>
    heroWith(position, 'live-trial')?.at === 'lab'
      ? whyNot(position, 'lab', message('refuse-trial-used'))
      : message('refuse-trial-needs-okafor'),
};
