import type { Message } from '../../../../engine/index.ts';
import { UNREACHABLE, type Cell } from '../../../../grid/index.ts';
import { city, grid } from '../../components/city.ts';
import { message, t } from '../../locales/index.ts';
import type { Player, Position } from '../../state.ts';
import { buildingName, directionName, placeName } from '../../wording/names.ts';
import { currentPlayer, isOccupied, playerOf, undeadCells } from '../figures.ts';
import { actor, refusal, type Rule } from '../stamina.ts';
import { outlookOf, type Destination } from './destinations.ts';
import { leavesEarly } from './exits.ts';
import { bearsLiving, bearsUndead, cellWord, exitAt, isAdjacent, isExplored, vehicleAt } from './ground.ts';
import { canStopAt, reachOf, walk } from './walking.ts';

function whyNot(position: Position, player: Player, to: Cell): Message {
  const cell = grid.name(to);
  const building = city.buildingAt(to);
  if (to === player.cell) return message('walk-already-there', { cell });
  if (!bearsLiving(position, to)) {
    if (exitAt(to)) return message('walk-no-exit', { cell });
    return message(city.terrain(to) === 'water' ? 'walk-river' : 'walk-blocked', { cell });
  }
  if (player.status === 'zombie' && !bearsUndead(position, to)) return message('walk-not-for-zombies');
  if (building && !isExplored(position, building.id))
    return message('walk-shut', { cell, building: buildingName(building.id) });
  if (!vehicleAt(to) && isOccupied(position, to)) return message('walk-taken', { cell });
  const steps = reachOf(position, player, Infinity).steps(to);
  return steps === UNREACHABLE
    ? message(player.status === 'zombie' ? 'walk-no-way-for-zombie' : 'walk-no-way', { cell })
    : message('walk-too-far', { cell, steps, stamina: position.turn.stamina });
}

const DETAIL_LENGTH = 100;

/** One cell is often the way to several places, and its label can name only the first. */
function withLandmarks(detail: string, others: readonly Destination[]): string {
  const names = others.flatMap(({ landmark }) => landmark ?? []);
  for (let count = Math.min(3, names.length); count > 0; count--) {
    const longer = t('offer-walk-also', { way: detail, buildings: { and: names.slice(0, count) } });
    if (longer.length <= DETAIL_LENGTH) return longer;
  }
  return detail;
}

export const move: Rule<Cell> = {
  name: 'move',
  title: message('verb-move'),
  aliases: ['go', 'walk', 'run'],
  summary: message('verb-move.summary'),
  parameters: [{ name: 'to', summary: message('verb-move.to') }],
  choices({ position }, seat) {
    const player = actor(position, seat, 1);
    if (!player) return [];
    return reachOf(position, player, position.turn.stamina).cells.filter((cell) => canStopAt(position, cell));
  },
  argsOf: (cell) => [cellWord(cell)],
  offer(view, cell, names) {
    const { position } = view;
    const player = currentPlayer(position);
    const { reach, destinations } = outlookOf(view, names);
    const [destination, ...others] = destinations.filter((destination) => destination.cell === cell);
    const threats = undeadCells(position).filter((other) => isAdjacent(position, cell, other)).length;
    const zombies = player.status === 'living' ? threats : 0;
    const way = t('offer-walk', {
      steps: reach.steps(cell),
      direction: directionName(player.cell, cell),
      zombies,
    });
    const plain = {
      label: t('cell-and-place', { cell: grid.name(cell), place: placeName(cell) }),
      detail: way,
    };
    // With no stamina left to step off again, the only move there would be to cross and lose.
    if (player.status === 'living' && exitAt(cell) === 'bridge' && leavesEarly(position, [player])) {
      return {
        ...plain,
        confirm: t('offer-walk-early'),
      };
    }
    if (!destination) return plain;
    const { label, rank } = destination;
    return {
      label,
      detail: withLandmarks(t('offer-walk-to', { cell: grid.name(cell), way }), others),
      ...(rank === undefined ? { group: t('group-head-for') } : { rank }),
    };
  },
  apply(state, seat, cell, referee) {
    const { position } = state;
    const player = playerOf(position, seat);
    walk(state, player, reachOf(position, player, position.turn.stamina).route(cell) ?? [], referee);
  },
  refuse: (view, args) =>
    refusal(view, { cost: 1, undeadToo: true }, (player) => {
      const cell = grid.parse(args.join(''));
      return cell === undefined ? message('walk-no-cell') : whyNot(view.position, player, cell);
    }),
};
