import type { Seat } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { grid } from '../../components/city.ts';
import { message, t } from '../../locales/index.ts';
import type { Position } from '../../state.ts';
import { objectiveName } from '../../wording/names.ts';
import { currentPlayer, playerOf } from '../figures.ts';
import { leavesEarly } from '../movement/exits.ts';
import { cellWord, exitAt } from '../movement/ground.ts';
import { move } from '../movement/move.ts';
import { canStopAt, reachOf } from '../movement/walking.ts';
import { waysOf, type Objective } from '../movement/ways.ts';
import { end } from '../rounds/turns.ts';
import { actor, refusal, type Rule } from '../stamina.ts';
import { moverFor } from './join.ts';

interface Walk {
  readonly cell: Cell;
  readonly cost: number;
  readonly objective?: Objective;
}

function walksTowards(position: Position, seat: Seat): Required<Walk>[] {
  const player = actor(position, seat, 1);
  return player
    ? waysOf(position, player).flatMap(({ objective, walk }) => (walk ? { ...walk, objective } : []))
    : [];
}

function crosses(position: Position, cell: Cell): boolean {
  return currentPlayer(position).status === 'living' && exitAt(cell) === 'bridge';
}

/** What is given up by ending the turn after this walk. Whoever leaves the city has no use for it. */
export function staminaLost(position: Position, { cell, cost }: Walk): number {
  return crosses(position, cell) ? 0 : position.turn.stamina - cost;
}

/** Several objectives often share a first cell, and each needs a button of its own. */
export const head: Rule<Required<Walk>> = {
  name: 'head',
  shortcut: true,
  title: message('group-head-for'),
  summary: message('verb-head'),
  choices: ({ position }, seat) => walksTowards(position, seat),
  argsOf: ({ objective }) => [objective.id],
  offer(view, { cell, objective }, names) {
    const { detail, confirm } = move.offer(view, cell, names);
    return { label: t('offer-head', { goal: objectiveName(objective, names) }), detail, confirm };
  },
  apply(state, seat, { cell }, referee) {
    moverFor(state, seat, referee)(move, cellWord(cell));
  },
  refuse: (view) => refusal(view, { cost: 1, undeadToo: true }, () => message('head-no-way')),
};

/** Any walk towards an objective, and any other that leaves nothing to do but end the turn. */
export const dash: Rule<Walk> = {
  name: 'dash',
  shortcut: true,
  title: message('verb-dash'),
  summary: message('verb-dash.summary'),
  choices({ position }, seat) {
    const player = actor(position, seat, 1);
    if (!player) return [];
    const { stamina } = position.turn;
    const reach = reachOf(position, player, stamina);
    const walks = reach.cells
      .filter((cell) => canStopAt(position, cell))
      .map((cell) => ({ cell, cost: reach.steps(cell) }));
    return [...walksTowards(position, seat), ...walks.filter((walk) => staminaLost(position, walk) === 0)];
  },
  // Without the first word, a cell typed by itself could mean either this or `move`.
  argsOf: ({ cell, objective }) => ['to', objective?.id ?? cellWord(cell)],
  offer(view, walk, names) {
    const { position } = view;
    const { cell, objective } = walk;
    const early = leavesEarly(position, [currentPlayer(position)]);
    return {
      label: t('offer-dash', {
        goal: objective ? objectiveName(objective, names) : grid.name(cell),
        lost: staminaLost(position, walk),
      }),
      detail: move.offer(view, cell, names).detail,
      ...(crosses(position, cell) && { confirm: t(early ? 'offer-walk-early' : 'offer-dash-crosses') }),
    };
  },
  apply(state, seat, { cell }, referee) {
    const make = moverFor(state, seat, referee);
    make(move, cellWord(cell));
    // Whoever stops short at a discovery keeps their stamina, and their turn.
    if (playerOf(state.position, seat).cell === cell) make(end);
  },
  refuse: (view) => refusal(view, { cost: 1, undeadToo: true }, () => message('dash-no-walk')),
};
