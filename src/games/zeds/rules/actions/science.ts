import { at, percent } from '../../../../engine/index.ts';
import { TRIAL_INFECTION } from '../../components/heroes.ts';
import { HEALING_ROLLS, RESEARCH, RESEARCH_ROLLS } from '../../components/tables.ts';
import type { Position, Unit } from '../../state.ts';
import { announce, NO_ACTIONS, spendAction, type Action } from './action.ts';
import { chanceToRoll, successesOf } from '../fighting/odds.ts';
import { can, heroWith } from '../pieces.ts';
import { next, rollDice, type Play } from '../play.ts';
import { patients } from '../fighting/recovery.ts';
import { adjust, changeStock } from '../stocks.ts';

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
function scientistIn(position: Position, room: Room): Unit | undefined {
  const present = position.units.filter((unit) => unit.at === room && can(unit, 'science'));
  return present.find((unit) => can(unit, SPECIALIST[room])) ?? present[0];
}

function ableIn(position: Position, room: Room): Unit[] {
  const unit = scientistIn(position, room);
  return unit && hasWork(position, room) && position.supplies >= scienceCost(position) ? [unit] : [];
}

function oddsIn(position: Position, unit: Unit, room: Room): string {
  const need = rollNeeded(position, room);
  const cost = scienceCost(position) > 0 ? ', for 1 Supply' : '';
  const dice = scienceDice(unit, room);
  return `Needs ${need}+ on ${dice > 1 ? 'either of two dice' : 'one die'}: ${percent(chanceToRoll(need, dice))}${cost}`;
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

function whyNot(position: Position, room: Room, otherwise: string): string {
  const scientist = heroWith(position, 'science');
  if (!scientist) return 'That takes a Science Hero, Doc Seaver or Professor Okafor, and you have neither.';
  if (!scientistIn(position, room))
    return `A Science Hero must be there first: \`move ${scientist.id} ${room}\`.`;
  if (!hasWork(position, room)) {
    if (room === 'hospital') return 'Nobody in the Hospital needs healing. Wounded Heroes must walk there.';
    return position.component.kind === 'delivered'
      ? 'You have the Antidote. There is nothing left to research.'
      : 'Research can go no further until the Final Component is brought to the Town Centre.';
  }
  if (position.supplies < scienceCost(position))
    return `From Research ${RESEARCH.costsFrom} on, that costs 1 Supply. Forage first.`;
  return otherwise;
}

function actionIn(room: Room, name: string, title: string, summary: string): Action<Unit> {
  return {
    name,
    title,
    summary,
    parameters: [],
    options: (position) => (position.actions > 0 ? ableIn(position, room) : []),
    argsOf: () => [],
    offer: (position, unit) => ({ label: title, detail: oddsIn(position, unit, room) }),
    carryOut(play, unit) {
      spendAction(play.position);
      attempt(play, unit, room);
    },
    refuse: (position) =>
      whyNot(position, room, position.actions > 0 ? `Type just \`${name}\`.` : NO_ACTIONS),
  };
}

export const research = actionIn(
  'lab',
  'research',
  'Research',
  'Work on the cure, with a Science Hero in the Laboratory',
);
export const heal = actionIn(
  'hospital',
  'heal',
  'Heal',
  'Return a patient to the fight, with a Science Hero in the Hospital',
);

export const trial: Action<Unit> = {
  name: 'trial',
  title: 'Live Trial',
  summary: `Professor Okafor researches for +${TRIAL_INFECTION} Infection in place of an Action`,
  parameters: [],
  options: (position) =>
    position.used.includes('live-trial')
      ? []
      : ableIn(position, 'lab').filter((unit) => can(unit, 'live-trial')),
  argsOf: () => [],
  offer: (position, unit) => ({
    label: 'Live Trial',
    detail: `Research for +${TRIAL_INFECTION} Infection and no Action. ${oddsIn(position, unit, 'lab')}`,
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
      ? whyNot(
          position,
          'lab',
          'She can run one Live Trial a turn: type just `trial`, or `research` for an Action.',
        )
      : 'A Live Trial takes Professor Okafor, in the Laboratory.',
};
