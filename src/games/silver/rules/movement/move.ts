import { counted, listOf } from '../../../../engine/index.ts';
import { UNREACHABLE, type Cell } from '../../../../grid/index.ts';
import { city, grid } from '../../components/city.ts';
import type { Player, Position } from '../../state.ts';
import { outlookOf, type Destination } from './destinations.ts';
import { leavesEarly } from './exits.ts';
import { currentPlayer, isOccupied, playerOf, undeadCells } from '../figures.ts';
import {
  bearsLiving,
  bearsUndead,
  cellWord,
  exitAt,
  isAdjacent,
  isExplored,
  placeName,
  vehicleAt,
} from './ground.ts';
import { actor, refusal, type Rule } from '../stamina.ts';
import { canStopAt, reachOf, walk } from './walking.ts';

function whyNot(position: Position, player: Player, cell: Cell): string {
  const name = grid.name(cell);
  const building = city.buildingAt(cell);
  if (cell === player.cell) return `You are already at ${name}.`;
  if (!bearsLiving(position, cell)) {
    return exitAt(cell)
      ? `Nobody has seen a way out at ${name}. Pick a cell near it.`
      : `${name} is ${city.terrain(cell) === 'water' ? 'in the river' : 'blocked'}. Pick another cell.`;
  }
  if (player.status === 'zombie' && !bearsUndead(position, cell)) {
    return 'A zombie cannot enter a vehicle or a face-down Exploration token. Pick another cell.';
  }
  if (building && !isExplored(position, building.id)) {
    return `${name} is inside the ${building.name}, which is still shut. Someone living must \`open\` a door first.`;
  }
  if (!vehicleAt(cell) && isOccupied(position, cell)) return `${name} is taken. Pick a cell next to it.`;
  const steps = reachOf(position, player, Infinity).steps(cell);
  if (steps === UNREACHABLE) {
    return `There is no way to ${name}: zombies, barricades, rubble or full seats are in the way.`;
  }
  return `${name} is ${counted(steps, 'step')} away and you have ${position.turn.stamina} stamina. Pick a nearer cell.`;
}

const DETAIL_LENGTH = 100;

/** One cell is often the way to several places, and its label can name only the first. */
function withLandmarks(detail: string, others: readonly Destination[]): string {
  const names = others.flatMap(({ landmark }) => landmark ?? []);
  for (let count = Math.min(3, names.length); count > 0; count--) {
    const longer = `${detail}. Also for the ${listOf(names.slice(0, count))}`;
    if (longer.length <= DETAIL_LENGTH) return longer;
  }
  return detail;
}

export const move: Rule<Cell> = {
  name: 'move',
  title: 'Move',
  aliases: ['go', 'walk', 'run'],
  summary: 'Walk to a cell, for 1 stamina a step',
  parameters: [{ name: 'to', summary: 'A cell, such as H12' }],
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
    const danger = player.status === 'living' && threats > 0 ? `, next to ${counted(threats, 'zombie')}` : '';
    const way = `${counted(reach.steps(cell), 'step')} ${grid.direction(player.cell, cell) ?? ''}${danger}`;
    const plain = { label: `${grid.name(cell)}, ${placeName(cell)}`, detail: way };
    // With no stamina left to step off again, the only move there would be to cross and lose.
    if (player.status === 'living' && exitAt(cell) === 'bridge' && leavesEarly(position, [player])) {
      return {
        ...plain,
        confirm: 'The civilian has not left yet: if your turn ends on the bridge, you lose.',
      };
    }
    if (!destination) return plain;
    const { label, rank } = destination;
    return {
      label,
      detail: withLandmarks(`${grid.name(cell)}, ${way}`, others),
      ...(rank === undefined ? { group: 'Head for' } : { rank }),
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
      return cell === undefined
        ? 'Name a cell from A1 to AD22, as in `move h12`.'
        : whyNot(view.position, player, cell);
    }),
};
