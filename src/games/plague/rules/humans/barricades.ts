import { removeOne, type Message } from '../../../../engine/index.ts';
import { CROWD_TO_BREAK } from '../../components/editions.ts';
import type { Opening } from '../../components/estate.ts';
import { message, t } from '../../locales/index.ts';
import { nameOf, placeName, typed } from '../../names.ts';
import type { Human, Position } from '../../state.ts';
import { estateOf } from '../figures.ts';
import { discardPending } from '../pending.ts';
import { barricaded } from '../zombies/breaking-in.ts';
import { action, costText, handsFull, inTheCar, isUnhindered } from './action.ts';

const OPENING = [{ name: 'opening', summary: message('parameter-opening') }];

const hasPlanks = ({ pending }: Position): boolean => pending.includes('planks');

function whyNot(position: Position, human: Human, [word]: readonly string[], building: boolean): Message {
  const { openings, grid } = estateOf(position);
  const opening = openings.find(({ id }) => id === word);
  if (!opening)
    return message('refuse-no-opening', { openings: { commas: openings.map(({ id }) => typed(id)) } });
  const name = placeName(opening.id);
  if (position.barricades.includes(opening.edge) === building)
    return message(building ? 'refuse-barricaded' : 'refuse-not-barricaded', { opening: name });
  if (human.actions === 0) return message('refuse-no-actions', { who: nameOf(human) });
  const cells = { and: opening.posts.map(grid.name) };
  return inTheCar(human) ?? handsFull(human) ?? message('refuse-far-from-opening', { opening: name, cells });
}

export const barricade = action<Opening>({
  name: 'barricade',
  title: message('verb-barricade'),
  summary: message('verb-barricade.summary'),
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
  offer: (view, human, { id, inside }) => ({
    label: t('offer-barricade', { opening: placeName(id) }),
    detail: t('offer-barricade.detail', { free: hasPlanks(view), crowd: CROWD_TO_BREAK }),
    ...(human.at === inside && { rank: 50 }),
  }),
  apply({ position }, human, { id, edge }, referee) {
    if (hasPlanks(position)) discardPending(position, 'planks');
    else human.actions -= 1;
    position.barricades.push(edge);
    referee.tell({ kind: 'barricaded', human: human.id, opening: id });
  },
  refuse: (view, human, args) => whyNot(view, human, args, true),
});

export const unbar = action<Opening>({
  name: 'unbar',
  title: message('verb-unbar'),
  summary: message('verb-unbar.summary'),
  parameters: OPENING,
  targets: (position, human) =>
    isUnhindered(human) ? barricaded(position).filter(({ posts }) => posts.includes(human.at)) : [],
  argsOf: ({ id }) => [id],
  offer: (_, __, { id }) => ({
    label: t('offer-unbar', { opening: placeName(id) }),
    detail: costText(1),
    rank: 55,
  }),
  apply({ position }, human, { id, edge }, referee) {
    human.actions -= 1;
    removeOne(position.barricades, edge);
    referee.tell({ kind: 'unbarred', human: human.id, opening: id });
  },
  refuse: (view, human, args) => whyNot(view, human, args, false),
});
