import type { Cell } from '../../../../grid/index.ts';
import type { Human } from '../../state.ts';
import { action, handsFull, inTheCar, isUnhindered } from './action.ts';
import { editionOf, estateOf, humanCalled, isConscious, nameOf } from '../figures.ts';
import { armsReach, canTouch, notDiagonally, occupiedCells } from '../space.ts';
import { setDown } from '../combat/wounds.ts';

export const lift = action<Human>({
  name: 'lift',
  title: 'Lift',
  summary: 'Shoulder an unconscious human',
  parameters: [{ name: 'whom', summary: 'The unconscious human' }],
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
    label: `Carry ${nameOf(other)}`,
    detail: `1 action. Then one ${editionOf(view).cell.one} an action, and no fighting or searching`,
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
    if (!other) return 'Name the unconscious human to lift.';
    if (isConscious(other)) return `${nameOf(other)} can walk. Only the unconscious are carried.`;
    if (other.where !== 'ground') return `${nameOf(other)} is not lying on the ground.`;
    return (
      inTheCar(human) ??
      handsFull(human) ??
      `${nameOf(human)} must stand next to ${nameOf(other)}${notDiagonally(view)}.`
    );
  },
});

export const lower = action<{ at: Cell; name: string; first: boolean }>({
  name: 'lower',
  title: 'Set down',
  summary: 'Set down the human being carried, at no cost',
  parameters: [{ name: 'at', summary: 'A free cell next to the carrier' }],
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
    label: `Set ${nameOf(human.carrying ?? human)} down at ${name}`,
    detail: 'Free',
    ...(first && { rank: 48 }),
  }),
  apply({ position }, human, { at }, referee) {
    referee.tell({ kind: 'lowered', human: human.id, other: human.carrying ?? human.id });
    setDown(position, human, at);
  },
  refuse: (view, human) =>
    human.carrying
      ? `Name a free ${editionOf(view).cell.one} next to ${nameOf(human)}${notDiagonally(view)}.`
      : `${nameOf(human)} is carrying nobody.`,
});
