import type { Cell } from '../../../../grid/index.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf } from '../../names.ts';
import type { Human } from '../../state.ts';
import { setDown } from '../combat/wounds.ts';
import { estateOf, humanCalled, isConscious } from '../figures.ts';
import { armsReach, canTouch, occupiedCells } from '../space.ts';
import { action, costText, handsFull, inTheCar, isUnhindered } from './action.ts';

export const lift = action<Human>({
  name: 'lift',
  title: message('verb-lift'),
  summary: message('verb-lift.summary'),
  parameters: [{ name: 'whom', summary: message('parameter-whom') }],
  targets: (position, human) =>
    position.humans.filter(
      (other) =>
        other.where === 'ground' &&
        !isConscious(other) &&
        isUnhindered(human) &&
        canTouch(position, human, other),
    ),
  argsOf: ({ id }) => [id],
  offer: (view, _, other) => ({
    label: t('offer-lift', { other: nameOf(other) }),
    detail: t('offer-lift.detail', { edition: view.edition }),
    rank: 12,
  }),
  apply(_, human, other, referee) {
    human.actions -= 1;
    human.carrying = other.id;
    other.where = 'carried';
    other.at = human.at;
    referee.tell({ kind: 'lifted', human: human.id, other: other.id });
  },
  refuse(view, human, [word]) {
    const other = humanCalled(view, word);
    if (!other) return message('refuse-lift-whom');
    if (isConscious(other)) return message('refuse-can-walk', { other: nameOf(other) });
    if (other.where !== 'ground') return message('refuse-not-lying', { other: nameOf(other) });
    return (
      inTheCar(human) ??
      handsFull(human) ??
      message('refuse-far-from-fallen', { who: nameOf(human), other: nameOf(other), edition: view.edition })
    );
  },
});

export const lower = action<{ at: Cell; name: string; first: boolean }>({
  name: 'lower',
  title: message('verb-lower'),
  summary: message('verb-lower.summary'),
  parameters: [{ name: 'at', summary: message('parameter-at') }],
  mayBeFree: true,
  targets(position, human) {
    if (!human.carrying) return [];
    const occupied = occupiedCells(position);
    return armsReach(position, human)
      .filter((at) => !occupied.has(at))
      .map((at, index) => ({ at, name: estateOf(position).grid.name(at), first: index === 0 }));
  },
  argsOf: ({ name }) => [name.toLowerCase()],
  offer: (_, human, { name, first }) => ({
    label: t('offer-lower', { other: nameOf(human.carrying ?? human), cell: name }),
    detail: costText(0),
    ...(first && { rank: 48 }),
  }),
  apply({ position }, human, { at }, referee) {
    referee.tell({ kind: 'lowered', human: human.id, other: human.carrying ?? human.id });
    setDown(position, human, at);
  },
  refuse: (view, human) =>
    human.carrying
      ? message('refuse-lower-where', { who: nameOf(human), edition: view.edition })
      : message('refuse-not-carrying', { who: nameOf(human) }),
});
