import type { Message } from '../../../../engine/index.ts';
import { space } from '../../components/map.ts';
import { message, t } from '../../locales/index.ts';
import type { Position, Unit } from '../../state.ts';
import { codeOf, placeOf, shortOf } from '../../wording/names.ts';
import { takesBarricade } from '../control.ts';
import { can, type Piece } from '../pieces.ts';
import type { Play } from '../play.ts';
import {
  announce,
  oneMoveOnly,
  readyUnits,
  refuseFor,
  spendAction,
  typeJust,
  UNIT,
  withFreeNote,
  type Action,
} from './action.ts';

/** Work on the spot, which takes a unit's one move of the turn. */
interface Job {
  readonly name: 'barricade' | 'restore' | 'retrieve';
  readonly done: 'built' | 'restoring' | 'retrieved';
  isPossible(position: Position, unit: Unit): boolean;
  detail(unit: Unit): string;
  work(play: Play, unit: Unit): void;
  whyNot(position: Position, unit: Unit): Message;
}

function actionFor(job: Job): Action<Unit> {
  const { name } = job;
  return {
    name,
    parameters: [UNIT],
    options: (position) =>
      readyUnits(position).filter((unit) => !unit.moved && job.isPossible(position, unit)),
    argsOf: (unit) => [unit.id],
    offer: (position, unit) => ({
      label: t(`offer-${name}`, { unit: shortOf(unit.id), space: codeOf(unit.at) }),
      detail: withFreeNote(position, unit, job.detail(unit)),
    }),
    carryOut(play, unit) {
      spendAction(play.position, unit);
      unit.moved = true;
      announce(play, { kind: job.done, unit: unit.id, at: unit.at });
      job.work(play, unit);
    },
    refuse: (position, [who]) =>
      refuseFor(position, who, (unit) => {
        if (!job.isPossible(position, unit)) return job.whyNot(position, unit);
        return unit.moved ? oneMoveOnly(unit) : typeJust(name, unit.id);
      }),
  };
}

export function barricadeCost(unit: Piece): number {
  return can(unit, 'builder') ? 1 : 2;
}

export const barricade = actionFor({
  name: 'barricade',
  done: 'built',
  isPossible: (position, unit) =>
    !can(unit, 'stealth') && position.supplies >= barricadeCost(unit) && takesBarricade(position, unit.at),
  detail: (unit) => t('offer-barricade.detail', { cost: barricadeCost(unit) }),
  work({ position }, unit) {
    position.supplies -= barricadeCost(unit);
    position.barricades.push(unit.at);
  },
  whyNot(position, unit) {
    const { road, ground } = space(unit.at);
    if (can(unit, 'stealth')) return message('refuse-dog-builds');
    if (!road || ground === 'town') return message('refuse-barricade-in-town');
    if (!takesBarricade(position, unit.at)) return message('refuse-second-barricade');
    return message('refuse-barricade-cost', { cost: barricadeCost(unit), supplies: position.supplies });
  },
});

/** A move of no spaces, for a unit that Chaos came to or that retreated into it. */
export const restore = actionFor({
  name: 'restore',
  done: 'restoring',
  isPossible: (position, unit) => position.chaos.includes(unit.at) && !can(unit, 'stealth'),
  detail: () => t('offer-restore.detail'),
  work(_, unit) {
    unit.restoring = true;
  },
  whyNot: (_, unit) =>
    can(unit, 'stealth')
      ? message('refuse-dog-restores')
      : message('refuse-no-chaos', { space: codeOf(unit.at) }),
});

export const retrieve = actionFor({
  name: 'retrieve',
  done: 'retrieved',
  isPossible: ({ component }, unit) => component.kind === 'lying' && component.at === unit.at,
  detail: () => t('offer-retrieve.detail'),
  work({ position }, unit) {
    position.component = { kind: 'carried', by: unit.id };
  },
  whyNot: ({ component }) =>
    component.kind === 'lying'
      ? message('refuse-component-elsewhere', { place: placeOf(component.at) })
      : message('refuse-no-component'),
});
