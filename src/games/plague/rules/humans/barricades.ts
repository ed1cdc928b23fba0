import { listOf, removeOne } from '../../../../engine/index.ts';
import { CROWD_TO_BREAK } from '../../components/editions.ts';
import type { Opening } from '../../components/estate.ts';
import type { Human, Position } from '../../state.ts';
import { action, costText, handsFull, inTheCar, isUnhindered } from './action.ts';
import { barricaded } from '../zombies/breaking-in.ts';
import { estateOf, nameOf } from '../figures.ts';
import { discardPending } from '../pending.ts';

const OPENING = [{ name: 'opening', summary: 'A door or window, such as front-door' }];

const hasPlanks = ({ pending }: Position): boolean => pending.includes('planks');

function whyNot(position: Position, human: Human, args: readonly string[], building: boolean): string {
  const { openings, grid } = estateOf(position);
  const opening = openings.find(({ id }) => id === args.join('-'));
  if (!opening) return `Name a door or window: ${openings.map(({ id }) => `\`${id}\``).join(', ')}.`;
  if (position.barricades.includes(opening.edge) === building)
    return `The ${opening.name} is ${building ? 'already' : 'not'} barricaded.`;
  if (human.actions === 0) return `${nameOf(human)} has no actions left this round.`;
  const posts = listOf(opening.posts.map(grid.name));
  return (
    inTheCar(human) ?? handsFull(human) ?? `The ${opening.name} is between ${posts}. Stand on either first.`
  );
}

export const barricade = action<Opening>({
  name: 'barricade',
  title: 'Barricade',
  summary: 'Board up the door or window that a human stands at',
  parameters: OPENING,
  mayBeFree: true,
  targets(position, human) {
    const able = human.actions > 0 && isUnhindered(human);
    return estateOf(position).openings.filter(
      ({ edge, posts }) =>
        (hasPlanks(position) || (able && posts.includes(human.at))) && !position.barricades.includes(edge),
    );
  },
  argsOf: ({ id }) => [id],
  offer: (view, human, { name, inside }) => ({
    label: `Barricade ${name}`,
    detail: `${hasPlanks(view) ? 'Free, with the Lucky Planks' : costText(1)}. It takes ${CROWD_TO_BREAK} zombies to break it`,
    ...(human.at === inside && { rank: 50 }),
  }),
  apply({ position }, human, { edge, name }, referee) {
    if (hasPlanks(position)) discardPending(position, 'planks');
    else human.actions -= 1;
    position.barricades.push(edge);
    referee.tell({ kind: 'barricaded', human: human.id, opening: name });
  },
  refuse: (view, human, args) => whyNot(view, human, args, true),
});

export const unbar = action<Opening>({
  name: 'unbar',
  title: 'Unbar',
  summary: 'Take down the barricade that a human stands at',
  parameters: OPENING,
  targets: (position, human) =>
    isUnhindered(human) ? barricaded(position).filter(({ posts }) => posts.includes(human.at)) : [],
  argsOf: ({ id }) => [id],
  offer: (_, __, { name }) => ({ label: `Unbar ${name}`, detail: costText(1), rank: 55 }),
  apply({ position }, human, { edge, name }, referee) {
    human.actions -= 1;
    removeOne(position.barricades, edge);
    referee.tell({ kind: 'unbarred', human: human.id, opening: name });
  },
  refuse: (view, human, args) => whyNot(view, human, args, false),
});
