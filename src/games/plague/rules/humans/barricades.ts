import { removeOne, type Message } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import { findName, nameOf, placeName, typed } from '../../names.ts';
import type { Opening, Pack } from '../../pack/index.ts';
import type { Human, Position } from '../../state.ts';
import { CROWD_TO_BREAK } from '../editions.ts';
import { openingParameter } from '../parameters.ts';
import { discardPending, isPending, pendingCard } from '../pending.ts';
import { estateOf } from '../setting.ts';
import { barricaded } from '../zombies/breaking-in.ts';
import { action, costText, handsFull, inTheCar, isUnhindered, type HumanVerb } from './action.ts';

const hasPlanks = (pack: Pack, position: Position): boolean => isPending(pack, position, 'barricade');

function detailOf(pack: Pack, position: Position): string {
  const card = pendingCard(pack, position, 'barricade');
  return t('offer-barricade.detail', {
    free: card !== undefined,
    card: card ? findName(pack, card) : '',
    crowd: CROWD_TO_BREAK,
  });
}

function whyNot(
  pack: Pack,
  position: Position,
  human: Human,
  [word]: readonly string[],
  building: boolean,
): Message {
  const { openings, grid } = estateOf(pack, position);
  const opening = openings.find(({ id }) => id === word);
  if (!opening)
    return message('refuse-no-opening', { openings: { commas: openings.map(({ id }) => typed(id)) } });
  const name = placeName(pack, opening.id);
  if (position.barricades.includes(opening.edge) === building)
    return message(building ? 'refuse-barricaded' : 'refuse-not-barricaded', { opening: name });
  if (human.actions === 0) return message('refuse-no-actions', { who: nameOf(pack, human) });
  const cells = { and: opening.posts.map(grid.name) };
  return (
    inTheCar(pack, human) ??
    handsFull(pack, human) ??
    message('refuse-far-from-opening', { opening: name, cells })
  );
}

export function barricade(pack: Pack): HumanVerb<Opening> {
  return action(pack, {
    name: 'barricade',
    title: message('verb-barricade'),
    summary: message('verb-barricade.summary'),
    parameters: [openingParameter(pack)],
    mayBeFree: true,
    targets(position, human) {
      const able = human.actions > 0 && isUnhindered(human);
      return estateOf(pack, position).openings.filter(
        ({ edge, posts }) =>
          (hasPlanks(pack, position) || (able && posts.includes(human.at))) &&
          !position.barricades.includes(edge),
      );
    },
    argsOf: ({ id }) => [id],
    offer: (view, human, { id, inside }) => ({
      label: t('offer-barricade', { opening: placeName(pack, id) }),
      detail: detailOf(pack, view),
      ...(human.at === inside && { rank: 50 }),
    }),
    apply({ position }, human, { id, edge }, referee) {
      if (hasPlanks(pack, position)) discardPending(pack, position, 'barricade');
      else human.actions -= 1;
      position.barricades.push(edge);
      referee.tell({ kind: 'barricaded', human: human.id, opening: id });
    },
    refuse: (view, human, args) => whyNot(pack, view, human, args, true),
  });
}

export function unbar(pack: Pack): HumanVerb<Opening> {
  return action(pack, {
    name: 'unbar',
    title: message('verb-unbar'),
    summary: message('verb-unbar.summary'),
    parameters: [openingParameter(pack)],
    targets: (position, human) =>
      isUnhindered(human) ? barricaded(pack, position).filter(({ posts }) => posts.includes(human.at)) : [],
    argsOf: ({ id }) => [id],
    offer: (_, __, { id }) => ({
      label: t('offer-unbar', { opening: placeName(pack, id) }),
      detail: costText(1),
      rank: 55,
    }),
    apply({ position }, human, { id, edge }, referee) {
      human.actions -= 1;
      removeOne(position.barricades, edge);
      referee.tell({ kind: 'unbarred', human: human.id, opening: id });
    },
    refuse: (view, human, args) => whyNot(pack, view, human, args, false),
  });
}
