import { bestOf, type Seat } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { EXITS, type CharacterId, type Exit, type SpecialId } from '../../pack/index.ts';
import type { Player, Position } from '../../state.ts';
import { livingPlayers, playerOf } from '../figures.ts';
import { specialOf } from '../special.ts';
import { missionOf } from '../traits.ts';
import { isOpenExit } from './exits.ts';
import { isAdjacent } from './ground.ts';
import { furthestAlong, routeOf, type Route } from './routes.ts';
import { canStopAt, reachOf } from './walking.ts';
import type { Pack } from '../../pack/index.ts';

/** Something that a player must get to in order to win. Moves name it by `id`. */
export type Objective = { readonly cells: readonly Cell[] } & (
  | { readonly kind: 'exit'; readonly id: Exit }
  | { readonly kind: 'errand'; readonly id: SpecialId }
  | { readonly kind: 'prey'; readonly id: CharacterId; readonly seat: Seat }
);

export interface Way extends Route {
  readonly objective: Objective;
  /** False for an exit that is known to be no use. */
  readonly open: boolean;
  readonly steps: number;
  /** Where this turn's stamina gets to, if that is any nearer, and for how much. */
  readonly walk?: { readonly cell: Cell; readonly cost: number };
}

/** The Special token, while no living player has it. */
function errandOf(pack: Pack, position: Position): Objective | undefined {
  const special = specialOf(pack, position);
  if (!special || !position.special) return undefined;
  const { status, holder } = position.special;
  const errand = { kind: 'errand', id: special.id } as const;
  if (status === 'waiting') return { ...errand, cells: pack.city.building(special.building).cells };
  const bearer = status === 'held' && holder !== null ? playerOf(position, holder) : undefined;
  if (!bearer || bearer.status === 'living') return undefined;
  return { ...errand, cells: [position.zombies.find(({ body }) => body === holder)?.cell ?? bearer.cell] };
}

function objectivesOf(pack: Pack, position: Position, player: Player): Objective[] {
  if (player.status === 'zombie')
    return livingPlayers(position).map(({ character, seat, cell }) => ({
      kind: 'prey',
      id: character,
      seat,
      cells: [cell],
    }));
  if (player.status !== 'living') return [];
  const errand = errandOf(pack, position);
  if (errand) return [errand];
  return EXITS.filter((exit) => {
    const printed = missionOf(pack, position).faceUp[exit];
    return !printed || pack.exitCards.get(printed).seats > 0;
  }).map((id) => ({ kind: 'exit', id, cells: pack.city.exits[id] }));
}

/** In an order that never depends on where anyone stands. */
export function waysOf(pack: Pack, position: Position, player: Player): Way[] {
  const { turn, question } = position;
  const reach = reachOf(pack, position, player, turn.seat === player.seat && !question ? turn.stamina : 0);
  const stops = reach.cells.filter((cell) => canStopAt(pack, position, cell));
  return objectivesOf(pack, position, player).map((objective) => {
    const route = routeOf(pack, position, player, objective.cells);
    const open = objective.kind !== 'exit' || isOpenExit(pack, position, objective.id);
    const inBite = (cell: Cell): boolean =>
      objective.kind === 'prey' && objective.cells.some((prey) => isAdjacent(pack, position, cell, prey));
    const cell =
      open && !inBite(player.cell)
        ? (stops.find(inBite) ?? furthestAlong(route.field, player.cell, stops))
        : undefined;
    const steps = inBite(player.cell) ? 0 : route.field(player.cell);
    return {
      objective,
      ...route,
      open,
      steps,
      ...(cell !== undefined && { walk: { cell, cost: reach.steps(cell) } }),
    };
  });
}

/** Each walk along it lowers the least distance to any objective, so following it can never go round in circles. */
export function nearestWay(ways: readonly Way[]): Way | undefined {
  return bestOf(
    ways.filter(({ open }) => open),
    ({ steps }) => -steps,
  );
}
