import { counted } from '../../../../engine/index.ts';
import { openSteps, type Cell } from '../../../../grid/index.ts';
import { grid } from '../../components/city.ts';
import type { Player } from '../../state.ts';
import { livingPlayers, playerOf, playerTagged } from '../figures.ts';
import { cellWord, vehicleAt } from './ground.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { arrive, canStopAt, obstaclesFor, reachOf, walk } from './walking.ts';

interface Push {
  readonly other: Player;
  /** Into the other player's cell. Empty when the two share a vehicle. */
  readonly route: readonly Cell[];
  readonly to: Cell;
}

/** Stepping into the cell and pushing are one move, so that no turn can stall with two figures on a cell. */
export const push: Rule<Push> = {
  name: 'push',
  title: 'Push',
  summary: "Walk into a living player's cell and shove them out of it, for 1 more stamina",
  parameters: [
    { name: 'who', summary: 'Their character, such as pilot' },
    { name: 'to', summary: 'The cell they end up in' },
  ],
  choices({ position }, seat) {
    const player = livingActor(position, seat, 1);
    if (!player) return [];
    const steps = position.turn.stamina - 1;
    const near = livingPlayers(position).filter(
      (other) => other !== player && grid.distance(player.cell, other.cell) <= steps,
    );
    if (near.length === 0) return [];
    const reach = reachOf(position, player, steps);
    return near.flatMap((other) => {
      const route = reach.route(other.cell);
      if (!route) return [];
      return openSteps(grid, other.cell, obstaclesFor(position, other))
        .filter(({ to }) => to === player.cell || canStopAt(position, to))
        .map(({ to }) => ({ other, route, to }));
    });
  },
  argsOf: ({ other, to }) => [other.character, cellWord(to)],
  offer: (_, { other, route, to }, names) => ({
    label: `Push ${names(other.seat)} to ${grid.name(to)}`,
    detail: `${route.length + 1} stamina: ${counted(route.length, 'step')} and a shove`,
    ...(vehicleAt(other.cell) && { confirm: `This throws ${names(other.seat)} out of their seat.` }),
  }),
  apply(state, seat, { other, route, to }, referee) {
    if (!walk(state, playerOf(state.position, seat), route, referee)) return;
    spend(state.position, 1);
    referee.tell({ kind: 'pushed', seat, other: other.seat, from: other.cell, to });
    arrive(state, other, to, referee);
  },
  refuse: (view, [who], names) =>
    refusal(view, { cost: 1 }, (player) => {
      const other = playerTagged(view.position, who);
      if (other?.status !== 'living' || other === player) {
        return 'Only another living player can be pushed. Name their character and a cell, as in `push pilot h12`.';
      }
      return reachOf(view.position, player, view.position.turn.stamina - 1).route(other.cell)
        ? `Push ${names(other.seat)} to a free cell north, south, east or west of ${grid.name(other.cell)}.`
        : `You must reach the cell that ${names(other.seat)} is in with 1 stamina to spare.`;
    }),
};
