import type { Cell } from '../../../../grid/index.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf } from '../../names.ts';
import type { Pack } from '../../pack/index.ts';
import type { Human } from '../../state.ts';
import { setDown } from '../combat/wounds.ts';
import { humanCalled, isConscious } from '../figures.ts';
import { estateOf } from '../setting.ts';
import { armsReach, canTouch, occupiedCells } from '../space.ts';
import { action, costText, handsFull, inTheCar, isUnhindered, type HumanVerb } from './action.ts';

export function lift(pack: Pack): HumanVerb<Human> {
  return action(pack, {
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
          canTouch(pack, position, human, other),
      ),
    argsOf: ({ id }) => [id],
    offer: (view, _, other) => ({
      label: t('offer-lift', { other: nameOf(pack, other) }),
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
      if (isConscious(other)) return message('refuse-can-walk', { other: nameOf(pack, other) });
      if (other.where !== 'ground') return message('refuse-not-lying', { other: nameOf(pack, other) });
      return (
        inTheCar(pack, human) ??
        handsFull(pack, human) ??
        message('refuse-far-from-fallen', {
          who: nameOf(pack, human),
          other: nameOf(pack, other),
          edition: view.edition,
        })
      );
    },
  });
}

export function lower(pack: Pack): HumanVerb<{ at: Cell; name: string; first: boolean }> {
  return action(pack, {
    name: 'lower',
    title: message('verb-lower'),
    summary: message('verb-lower.summary'),
    parameters: [{ name: 'at', summary: message('parameter-at') }],
    mayBeFree: true,
    targets(position, human) {
      if (!human.carrying) return [];
      const occupied = occupiedCells(position);
      return armsReach(pack, position, human)
        .filter((at) => !occupied.has(at))
        .map((at, index) => ({ at, name: estateOf(pack, position).grid.name(at), first: index === 0 }));
    },
    argsOf: ({ name }) => [name.toLowerCase()],
    offer: (_, human, { name, first }) => ({
      label: t('offer-lower', { other: nameOf(pack, human.carrying ?? human), cell: name }),
      detail: costText(0),
      ...(first && { rank: 48 }),
    }),
    apply({ position }, human, { at }, referee) {
      referee.tell({ kind: 'lowered', human: human.id, other: human.carrying ?? human.id });
      setDown(position, human, at);
    },
    refuse: (view, human) =>
      human.carrying
        ? message('refuse-lower-where', { who: nameOf(pack, human), edition: view.edition })
        : message('refuse-not-carrying', { who: nameOf(pack, human) }),
  });
}
