import { openSteps, type Cell } from '../../../../grid/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Player } from '../../state.ts';
import { samples } from '../../wording/names.ts';
import { livingPlayers, playerOf, playerTagged } from '../figures.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { cellWord, vehicleAt } from './ground.ts';
import { arrive, canStopAt, obstaclesFor, reachOf, walk } from './walking.ts';
import type { Pack } from '../../pack/index.ts';

interface Push {
  readonly other: Player;
  /** Into the other player's cell. Empty when the two share a vehicle. */
  readonly route: readonly Cell[];
  readonly to: Cell;
}

/** Stepping into the cell and pushing are one move, so that no turn can stall with two figures on a cell. */
export function push(pack: Pack): Rule<Push> {
  return {
    name: 'push',
    title: message('verb-push'),
    summary: message('verb-push.summary'),
    parameters: [
      { name: 'who', summary: message('verb-push.who', samples(pack)) },
      { name: 'to', summary: message('verb-push.to') },
    ],
    choices({ position }, seat) {
      const player = livingActor(position, seat, 1);
      if (!player) return [];
      const steps = position.turn.stamina - 1;
      const near = livingPlayers(position).filter(
        (other) => other !== player && pack.grid.distance(player.cell, other.cell) <= steps,
      );
      if (near.length === 0) return [];
      const reach = reachOf(pack, position, player, steps);
      return near.flatMap((other) => {
        const route = reach.route(other.cell);
        if (!route) return [];
        return openSteps(pack.grid, other.cell, obstaclesFor(pack, position, other))
          .filter(({ to }) => to === player.cell || canStopAt(pack, position, to))
          .map(({ to }) => ({ other, route, to }));
      });
    },
    argsOf: ({ other, to }) => [other.character, cellWord(pack, to)],
    offer: (_, { other, route, to }, names) => ({
      label: t('offer-push', { who: names(other.seat), cell: pack.grid.name(to) }),
      detail: t('offer-push-cost', { cost: route.length + 1, steps: route.length }),
      ...(vehicleAt(pack, other.cell) && { confirm: t('offer-push-out', { who: names(other.seat) }) }),
    }),
    apply(state, seat, { other, route, to }, referee) {
      if (!walk(pack, state, playerOf(state.position, seat), route, referee)) return;
      spend(state.position, 1);
      referee.tell({ kind: 'pushed', seat, other: other.seat, from: other.cell, to });
      arrive(pack, state, other, to, referee);
    },
    refuse: (view, [who]) =>
      refusal(view, { cost: 1 }, (player) => {
        const other = playerTagged(view.position, who);
        if (other?.status !== 'living' || other === player) {
          return message('push-nobody', samples(pack));
        }
        return reachOf(pack, view.position, player, view.position.turn.stamina - 1).route(other.cell)
          ? message('push-nowhere', { who: { seat: other.seat }, cell: pack.grid.name(other.cell) })
          : message('push-too-far', { who: { seat: other.seat } });
      }),
  };
}
