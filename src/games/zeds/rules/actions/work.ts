import type { Message } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { space } from '../../pack/map.ts';
import type { Position, Unit } from '../../state.ts';
import { codeOf, nameOf, placeOf, shortOf } from '../../wording/names.ts';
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
  withFreeNote,
  type Action,
} from './action.ts';

/** Work on the spot, which takes a unit's one move of the turn. */
interface Job {
  readonly name: 'barricade' | 'restore' | 'retrieve';
  readonly done: 'built' | 'restoring' | 'retrieved';
  isPossible(pack: Pack, position: Position, unit: Unit): boolean;
  detail(pack: Pack, unit: Unit): string;
  work(pack: Pack, play: Play, unit: Unit): void;
  whyNot(pack: Pack, position: Position, unit: Unit): Message;
}

function actionFor(job: Job): Action<Unit> {
  const { name } = job;
  return {
    name,
    parameters: ['unit'],
    options: (pack, position) =>
      readyUnits(pack, position).filter((unit) => !unit.moved && job.isPossible(pack, position, unit)),
    argsOf: (unit) => [unit.id],
    offer: (pack, position, unit) => ({
      label: t(`offer-${name}`, { unit: shortOf(pack, unit.id), space: codeOf(pack, unit.at) }),
      detail: withFreeNote(pack, position, unit, job.detail(pack, unit)),
    }),
    carryOut(pack, play, unit) {
      spendAction(pack, play.position, unit);
      unit.moved = true;
      announce(play, { kind: job.done, unit: unit.id, at: unit.at });
      job.work(pack, play, unit);
    },
    refuse: (pack, position, [who]) =>
      refuseFor(pack, position, who, (unit) => {
        if (!job.isPossible(pack, position, unit)) return job.whyNot(pack, position, unit);
        return unit.moved ? oneMoveOnly(pack, unit) : typeJust(name, unit.id);
      }),
  };
}

export function barricadeCost(pack: Pack, unit: Piece): number {
  return can(pack, unit, 'builder') ? 1 : 2;
}

export const barricade = actionFor({
  name: 'barricade',
  done: 'built',
  isPossible: (pack, position, unit) =>
    !can(pack, unit, 'stealth') &&
    position.supplies >= barricadeCost(pack, unit) &&
    takesBarricade(pack, position, unit.at),
  detail: (pack, unit) => t('offer-barricade.detail', { cost: barricadeCost(pack, unit) }),
  work(pack, { position }, unit) {
    position.supplies -= barricadeCost(pack, unit);
    position.barricades.push(unit.at);
  },
  whyNot(pack, position, unit) {
    const { road, ground } = space(pack, unit.at);
    if (can(pack, unit, 'stealth'))
      return message('refuse-stealth-builds', { unit: nameOf(pack, unit.id, '.opening') });
    if (!road || ground === 'town') return message('refuse-barricade-in-town');
    if (!takesBarricade(pack, position, unit.at)) return message('refuse-second-barricade');
    return message('refuse-barricade-cost', { cost: barricadeCost(pack, unit), supplies: position.supplies });
  },
});

/** A move of no spaces, for a unit that Chaos came to or that retreated into it. */
export const restore = actionFor({
  name: 'restore',
  done: 'restoring',
  isPossible: (pack, position, unit) => position.chaos.includes(unit.at) && !can(pack, unit, 'stealth'),
  detail: () => t('offer-restore.detail'),
  work(_pack, _, unit) {
    unit.restoring = true;
  },
  whyNot: (pack, _, unit) =>
    can(pack, unit, 'stealth')
      ? message('refuse-stealth-restores', { unit: nameOf(pack, unit.id, '.opening') })
      : message('refuse-no-chaos', { space: codeOf(pack, unit.at) }),
});

export const retrieve = actionFor({
  name: 'retrieve',
  done: 'retrieved',
  isPossible: (_, { component }, unit) => component.kind === 'lying' && component.at === unit.at,
  detail: () => t('offer-retrieve.detail'),
  work(_, { position }, unit) {
    position.component = { kind: 'carried', by: unit.id };
  },
  whyNot: (pack, { component }) =>
    component.kind === 'lying'
      ? message('refuse-component-elsewhere', { place: placeOf(pack, component.at) })
      : message('refuse-no-component'),
});
