import { counted } from '../../../../engine/index.ts';
import { space } from '../../components/map.ts';
import type { Position, Unit } from '../../state.ts';
import { codeOf, placeOf, shortOf } from '../../wording/names.ts';
import {
  announce,
  freeNote,
  oneMoveOnly,
  readyUnits,
  refuseFor,
  spendAction,
  UNIT,
  type Action,
} from './action.ts';
import { takesBarricade } from '../control.ts';
import { can, type Piece } from '../pieces.ts';
import type { Play } from '../play.ts';

/** Work on the spot, which takes a unit's one move of the turn. */
interface Job {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly done: 'built' | 'restoring' | 'retrieved';
  isPossible(position: Position, unit: Unit): boolean;
  detail(unit: Unit): string;
  work(play: Play, unit: Unit): void;
  whyNot(position: Position, unit: Unit): string;
}

function actionFor(job: Job): Action<Unit> {
  const { name, title, summary } = job;
  return {
    name,
    title,
    summary,
    parameters: [UNIT],
    options: (position) =>
      readyUnits(position).filter((unit) => !unit.moved && job.isPossible(position, unit)),
    argsOf: (unit) => [unit.id],
    offer: (position, unit) => ({
      label: `${shortOf(unit.id)}: ${name} ${codeOf(unit.at)}`,
      detail: freeNote(position, unit) + job.detail(unit),
    }),
    carryOut(play, unit) {
      spendAction(play.position, unit);
      unit.moved = true;
      announce(play, { kind: job.done, unit: unit.id, at: unit.at });
      job.work(play, unit);
    },
    refuse: (position, [who]) =>
      refuseFor(position, who, (unit, called) => {
        if (!job.isPossible(position, unit)) return job.whyNot(position, unit);
        return unit.moved ? oneMoveOnly(called) : `Type just \`${name} ${unit.id}\`.`;
      }),
  };
}

export function barricadeCost(unit: Piece): number {
  return can(unit, 'builder') ? 1 : 2;
}

export const barricade = actionFor({
  name: 'barricade',
  title: 'Barricade',
  summary: 'Spend 2 Supplies to give a road space +2 cover against attacks',
  done: 'built',
  isPossible: (position, unit) =>
    !can(unit, 'stealth') && position.supplies >= barricadeCost(unit) && takesBarricade(position, unit.at),
  detail: (unit) => `${counted(barricadeCost(unit), 'Supply', 'Supplies')}: +2 cover against attacks`,
  work({ position }, unit) {
    position.supplies -= barricadeCost(unit);
    position.barricades.push(unit.at);
  },
  whyNot(position, unit) {
    const { road, ground } = space(unit.at);
    if (can(unit, 'stealth')) return 'Pickles cannot build. Use another unit.';
    if (!road || ground === 'town')
      return 'Barricades go on the roads outside town. Move the unit out first.';
    if (!takesBarricade(position, unit.at))
      return 'This road has its one Barricade already. It stays until Zeds pass it.';
    return `A Barricade costs ${counted(barricadeCost(unit), 'Supply', 'Supplies')} and you have ${position.supplies}. Forage for more.`;
  },
});

/** A move of no spaces, for a unit that Chaos came to or that retreated into it. */
export const restore = actionFor({
  name: 'restore',
  title: 'Restore order',
  summary: 'Clear the Chaos in a unit’s own space when the turn ends, for +1 Infection',
  done: 'restoring',
  isPossible: (position, unit) => position.chaos.includes(unit.at) && !can(unit, 'stealth'),
  detail: () => 'Clears the Chaos when the turn ends, for +1 Infection',
  work(_, unit) {
    unit.restoring = true;
  },
  whyNot: (_, unit) =>
    can(unit, 'stealth')
      ? 'Pickles cannot restore order. Use another unit.'
      : `There is no Chaos at ${codeOf(unit.at)}. Moving into a Chaos space restores order by itself.`,
});

export const retrieve = actionFor({
  name: 'retrieve',
  title: 'Retrieve',
  summary: 'Pick up the Final Component from a unit’s own space',
  done: 'retrieved',
  isPossible: ({ component }, unit) => component.kind === 'lying' && component.at === unit.at,
  detail: () => 'Pick up the Final Component, to carry it to the Town Centre',
  work({ position }, unit) {
    position.component = { kind: 'carried', by: unit.id };
  },
  whyNot: ({ component }) =>
    component.kind === 'lying'
      ? `The Final Component lies at ${placeOf(component.at)}. Move a unit there first.`
      : 'There is no Final Component to pick up. One appears when Research reaches 7.',
});
