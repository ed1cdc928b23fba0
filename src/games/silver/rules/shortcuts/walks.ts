import type { Seat } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { message, t } from '../../locales/index.ts';
import type { Position } from '../../state.ts';
import { objectiveName, specialNamed } from '../../wording/names.ts';
import { currentPlayer, playerOf } from '../figures.ts';
import { leavesEarly } from '../movement/exits.ts';
import { cellWord, exitAt } from '../movement/ground.ts';
import { move } from '../movement/move.ts';
import { canStopAt, reachOf } from '../movement/walking.ts';
import { waysOf, type Objective } from '../movement/ways.ts';
import { end } from '../rounds/turns.ts';
import { actor, refusal, type Rule } from '../stamina.ts';
import { moverFor } from './join.ts';
import type { Pack } from '../../pack/index.ts';

interface Walk {
  readonly cell: Cell;
  readonly cost: number;
  readonly objective?: Objective;
}

function walksTowards(pack: Pack, position: Position, seat: Seat): Required<Walk>[] {
  const player = actor(position, seat, 1);
  return player
    ? waysOf(pack, position, player).flatMap(({ objective, walk }) => (walk ? { ...walk, objective } : []))
    : [];
}

function crosses(pack: Pack, position: Position, cell: Cell): boolean {
  return currentPlayer(position).status === 'living' && exitAt(pack, cell) === 'bridge';
}

/** What is given up by ending the turn after this walk. Whoever leaves the city has no use for it. */
export function staminaLost(pack: Pack, position: Position, { cell, cost }: Walk): number {
  return crosses(pack, position, cell) ? 0 : position.turn.stamina - cost;
}

/** Several objectives often share a first cell, and each needs a button of its own. */
export function head(pack: Pack): Rule<Required<Walk>> {
  return {
    name: 'head',
    shortcut: true,
    title: message('group-head-for'),
    summary: message('verb-head'),
    choices: ({ position }, seat) => walksTowards(pack, position, seat),
    argsOf: ({ objective }) => [objective.id],
    offer(view, { cell, objective }, names) {
      const { detail, confirm } = move(pack).offer(view, cell, names);
      return { label: t('offer-head', { goal: objectiveName(pack, objective, names) }), detail, confirm };
    },
    apply(state, seat, { cell }, referee) {
      moverFor(pack, state, seat, referee)(move(pack), cellWord(pack, cell));
    },
    refuse: (view) => refusal(view, { cost: 1, undeadToo: true }, () => message('head-no-way')),
  };
}

/** Any walk towards an objective, and any other that leaves nothing to do but end the turn. */
export function dash(pack: Pack): Rule<Walk> {
  return {
    name: 'dash',
    shortcut: true,
    title: message('verb-dash'),
    summary: message('verb-dash.summary'),
    choices({ position }, seat) {
      const player = actor(position, seat, 1);
      if (!player) return [];
      const { stamina } = position.turn;
      const reach = reachOf(pack, position, player, stamina);
      const walks = reach.cells
        .filter((cell) => canStopAt(pack, position, cell))
        .map((cell) => ({ cell, cost: reach.steps(cell) }));
      return [
        ...walksTowards(pack, position, seat),
        ...walks.filter((walk) => staminaLost(pack, position, walk) === 0),
      ];
    },
    // Without the first word, a cell typed by itself could mean either this or `move`.
    argsOf: ({ cell, objective }) => ['to', objective?.id ?? cellWord(pack, cell)],
    offer(view, walk, names) {
      const { position } = view;
      const { cell, objective } = walk;
      const early = leavesEarly(pack, position, [currentPlayer(position)]);
      return {
        label: t('offer-dash', {
          goal: objective ? objectiveName(pack, objective, names) : pack.grid.name(cell),
          lost: staminaLost(pack, position, walk),
        }),
        detail: move(pack).offer(view, cell, names).detail,
        ...(crosses(pack, position, cell) && {
          confirm: early ? t('offer-walk-early', specialNamed(pack, position)) : t('offer-dash-crosses'),
        }),
      };
    },
    apply(state, seat, { cell }, referee) {
      const make = moverFor(pack, state, seat, referee);
      make(move(pack), cellWord(pack, cell));
      // Whoever stops short at a discovery keeps their stamina, and their turn.
      if (playerOf(state.position, seat).cell === cell) make(end(pack));
    },
    refuse: (view) => refusal(view, { cost: 1, undeadToo: true }, () => message('dash-no-walk')),
  };
}
