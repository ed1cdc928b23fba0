import { at, percent } from '../../../engine/index.ts';
import { TRIAL_INFECTION } from '../components/heroes.ts';
import { HEALING_ROLLS, RESEARCH, RESEARCH_ROLLS } from '../components/tables.ts';
import type { Table, Unit } from '../state.ts';
import { announce, NO_ACTIONS, spendAction, type Order } from './actions.ts';
import { chanceToRoll, successesOf } from './odds.ts';
import { can, heroWith } from './pieces.ts';
import { next, rollDice, type Play } from './play.ts';
import { patients } from './recovery.ts';
import { adjust, changeStock } from './stocks.ts';

type Room = 'lab' | 'hospital';

const SPECIALIST = { lab: 'virologist', hospital: 'surgeon' } as const;

export function scienceCost(table: Table): number {
  return table.research >= RESEARCH.costsFrom ? 1 : 0;
}

export function scienceDice(unit: Unit, room: Room): number {
  return can(unit, SPECIALIST[room]) ? 2 : 1;
}

/** A six always succeeds, whatever the Event. */
export function rollNeeded(table: Table, room: Room): number {
  return Math.min(
    6,
    at(room === 'lab' ? RESEARCH_ROLLS : HEALING_ROLLS, table.research) - table.modifiers.science,
  );
}

function hasWork(table: Table, room: Room): boolean {
  if (room === 'hospital') return patients(table).length > 0;
  return (
    table.research < RESEARCH.component ||
    (table.research < RESEARCH.eureka && table.component.kind === 'delivered')
  );
}

/** The better Science Hero in the room. */
function scientistIn(table: Table, room: Room): Unit | undefined {
  const present = table.units.filter((unit) => unit.at === room && can(unit, 'science'));
  return present.find((unit) => can(unit, SPECIALIST[room])) ?? present[0];
}

function ableIn(table: Table, room: Room): Unit[] {
  const unit = scientistIn(table, room);
  return unit && hasWork(table, room) && table.supplies >= scienceCost(table) ? [unit] : [];
}

function oddsIn(table: Table, unit: Unit, room: Room): string {
  const need = rollNeeded(table, room);
  const cost = scienceCost(table) > 0 ? ', for 1 Supply' : '';
  const dice = scienceDice(unit, room);
  return `Needs ${need}+ on ${dice > 1 ? 'either of two dice' : 'one die'}: ${percent(chanceToRoll(need, dice))}${cost}`;
}

function attempt(play: Play, unit: Unit, room: Room): void {
  const { table } = play;
  const cost = scienceCost(table);
  table.supplies -= cost;
  const need = rollNeeded(table, room);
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
  else next(table, { kind: 'discharge', count: successes });
}

function whyNot(table: Table, room: Room, otherwise: string): string {
  const scientist = heroWith(table, 'science');
  if (!scientist) return 'That takes a Science Hero, Doc Seaver or Professor Okafor, and you have neither.';
  if (!scientistIn(table, room))
    return `A Science Hero must be there first: \`move ${scientist.id} ${room}\`.`;
  if (!hasWork(table, room)) {
    if (room === 'hospital') return 'Nobody in the Hospital needs healing. Wounded Heroes must walk there.';
    return table.component.kind === 'delivered'
      ? 'You have the Antidote. There is nothing left to research.'
      : 'Research can go no further until the Final Component is brought to the Town Centre.';
  }
  if (table.supplies < scienceCost(table))
    return `From Research ${RESEARCH.costsFrom} on, that costs 1 Supply. Forage first.`;
  return otherwise;
}

function orderIn(room: Room, name: string, title: string, summary: string): Order<Unit> {
  return {
    name,
    title,
    summary,
    parameters: [],
    options: (table) => (table.actions > 0 ? ableIn(table, room) : []),
    argsOf: () => [],
    offer: (table, unit) => ({ label: title, detail: oddsIn(table, unit, room) }),
    carryOut(play, unit) {
      spendAction(play.table);
      attempt(play, unit, room);
    },
    refuse: (table) => whyNot(table, room, table.actions > 0 ? `Type just \`${name}\`.` : NO_ACTIONS),
  };
}

export const research = orderIn(
  'lab',
  'research',
  'Research',
  'Work on the cure, with a Science Hero in the Laboratory',
);
export const heal = orderIn(
  'hospital',
  'heal',
  'Heal',
  'Return a patient to the fight, with a Science Hero in the Hospital',
);

export const trial: Order<Unit> = {
  name: 'trial',
  title: 'Live Trial',
  summary: `Professor Okafor researches for +${TRIAL_INFECTION} Infection in place of an Action`,
  parameters: [],
  options: (table) =>
    table.used.includes('live-trial') ? [] : ableIn(table, 'lab').filter((unit) => can(unit, 'live-trial')),
  argsOf: () => [],
  offer: (table, unit) => ({
    label: 'Live Trial',
    detail: `Research for +${TRIAL_INFECTION} Infection and no Action. ${oddsIn(table, unit, 'lab')}`,
  }),
  carryOut(play, unit) {
    const { table } = play;
    table.used.push('live-trial');
    table.acted = true;
    adjust(table, 'infection', TRIAL_INFECTION);
    announce(play, { kind: 'trial' });
    attempt(play, unit, 'lab');
  },
  refuse: (table) =>
    heroWith(table, 'live-trial')?.at === 'lab'
      ? whyNot(
          table,
          'lab',
          'She can run one Live Trial a turn: type just `trial`, or `research` for an Action.',
        )
      : 'A Live Trial takes Professor Okafor, in the Laboratory.',
};
