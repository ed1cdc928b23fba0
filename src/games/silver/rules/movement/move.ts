import { at, type Message } from '../../../../engine/index.ts';
import { UNREACHABLE, type Cell } from '../../../../grid/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Player, Position } from '../../state.ts';
import { buildingName, directionName, placeName, specialNamed } from '../../wording/names.ts';
import { currentPlayer, isOccupied, playerOf, undeadCells } from '../figures.ts';
import { actor, refusal, type Rule } from '../stamina.ts';
import { outlookOf, type Destination } from './destinations.ts';
import { leavesEarly } from './exits.ts';
import { bearsLiving, bearsUndead, cellWord, exitAt, isAdjacent, isExplored, vehicleAt } from './ground.ts';
import { canStopAt, reachOf, walk } from './walking.ts';
import type { Pack } from '../../pack/index.ts';

function whyNot(pack: Pack, position: Position, player: Player, to: Cell): Message {
  const cell = pack.grid.name(to);
  const building = pack.city.buildingAt(to);
  if (to === player.cell) return message('walk-already-there', { cell });
  if (!bearsLiving(pack, position, to)) {
    if (exitAt(pack, to)) return message('walk-no-exit', { cell });
    return message(pack.city.terrain(to) === 'water' ? 'walk-river' : 'walk-blocked', { cell });
  }
  if (player.status === 'zombie' && !bearsUndead(pack, position, to)) return message('walk-not-for-zombies');
  if (building && !isExplored(position, building.id))
    return message('walk-shut', { cell, building: buildingName(pack, building.id) });
  if (!vehicleAt(pack, to) && isOccupied(position, to)) return message('walk-taken', { cell });
  const steps = reachOf(pack, position, player, Infinity).steps(to);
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

export function move(pack: Pack): Rule<Cell> {
  return {
    name: 'move',
    title: message('verb-move'),
    aliases: ['go', 'walk', 'run'],
    summary: message('verb-move.summary'),
    parameters: [{ name: 'to', summary: message('verb-move.to') }],
    choices({ position }, seat) {
      const player = actor(position, seat, 1);
      if (!player) return [];
      return reachOf(pack, position, player, position.turn.stamina).cells.filter((cell) =>
        canStopAt(pack, position, cell),
      );
    },
    argsOf: (cell) => [cellWord(pack, cell)],
    offer(view, cell, names) {
      const { position } = view;
      const player = currentPlayer(position);
      const { reach, destinations } = outlookOf(pack, view, names);
      const [destination, ...others] = destinations.filter((destination) => destination.cell === cell);
      const threats = undeadCells(position).filter((other) => isAdjacent(pack, position, cell, other)).length;
      const zombies = player.status === 'living' ? threats : 0;
      const way = t('offer-walk', {
        steps: reach.steps(cell),
        direction: directionName(pack, player.cell, cell),
        zombies,
      });
      const plain = {
        label: t('cell-and-place', { cell: pack.grid.name(cell), place: placeName(pack, cell) }),
        detail: way,
      };
      // With no stamina left to step off again, the only move there would be to cross and lose.
      if (
        player.status === 'living' &&
        exitAt(pack, cell) === 'bridge' &&
        leavesEarly(pack, position, [player])
      ) {
        return {
          ...plain,
          confirm: t('offer-walk-early', specialNamed(pack, position)),
        };
      }
      if (!destination) return plain;
      const { label, rank } = destination;
      return {
        label,
        detail: withLandmarks(t('offer-walk-to', { cell: pack.grid.name(cell), way }), others),
        ...(rank === undefined ? { group: t('group-head-for') } : { rank }),
      };
    },
    apply(state, seat, cell, referee) {
      const { position } = state;
      const player = playerOf(position, seat);
      walk(
        pack,
        state,
        player,
        reachOf(pack, position, player, position.turn.stamina).route(cell) ?? [],
        referee,
      );
    },
    refuse: (view, args) =>
      refusal(view, { cost: 1, undeadToo: true }, (player) => {
        const cell = pack.grid.parse(args.join(''));
        return cell === undefined
          ? message('walk-no-cell', { last: pack.grid.name(at(pack.grid.cells, pack.grid.cells.length - 1)) })
          : whyNot(pack, view.position, player, cell);
      }),
  };
}
