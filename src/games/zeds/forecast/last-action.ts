import { bestOf, copy } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { space, type SpaceId } from '../pack/map.ts';
import { actionsLeft, textOf, type Action } from '../rules/actions/action.ts';
import { attack, move, type Route } from '../rules/actions/move.ts';
import { strengthOf, unitOf, zedsOn } from '../rules/pieces.ts';
import { inActionPhase } from '../rules/turn/agenda.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { forecast } from './index.ts';
import { remembered } from './remembered.ts';
import { trialOf } from './trial.ts';
import { badLuck, worstCase } from './worst-case.ts';

/** Zeds further out than this cannot be let in by one move. */
const NEAR = 4;

function isContested(pack: Pack, position: Position, at: SpaceId): boolean {
  const { road, step } = space(pack, at);
  return (
    road !== undefined &&
    step < NEAR &&
    zedsOn(pack, position, road).some((zed) => space(pack, zed.at).step <= NEAR)
  );
}

/** Each guard going home, and the weakest unit going to each space: beating it gives frenzied Zeds a further step. */
function suspects(pack: Pack, position: Position, routes: readonly Route[]): Route[] {
  const leaving = position.units
    .filter(({ at }) => isContested(pack, position, at))
    .map((guard) =>
      bestOf(
        routes.filter(({ unit }) => unit === guard),
        ({ throughCentre }) => Number(throughCentre),
      ),
    );
  const arriving = [...new Set(routes.map(({ to }) => to))]
    .filter((at) => isContested(pack, position, at))
    .map((at) =>
      bestOf(
        routes.filter(({ to }) => to === at),
        ({ unit }) => -strengthOf(pack, unit),
      ),
    );
  return [...leaving, ...arriving].filter((route) => route !== undefined);
}

function opensTheWay(
  pack: Pack,
  position: Position,
  action: Action<Route>,
  route: Route,
  deadly: Set<string>,
): boolean {
  const trial = copy(position);
  const unit = unitOf(trial, route.unit.id);
  if (unit) action.carryOut(pack, trialOf(trial, badLuck(pack)), { ...route, unit });
  return worstCase(pack, trial, false, deadly) !== undefined;
}

/** Tries in full only the moves that share a unit or a destination with a suspect that proved fatal. */
function fatalMoves(pack: Pack, position: Position, action: Action<Route>): string[] {
  const routes = action.options(pack, position);
  const deadly = new Set<string>();
  const isFatal = (route: Route): boolean => opensTheWay(pack, position, action, route, deadly);
  const tried = new Set(suspects(pack, position, routes));
  const fatal = [...tried].filter(isFatal);
  const isLike = (route: Route, other: Route): boolean =>
    (route.unit === other.unit && isContested(pack, position, route.unit.at)) ||
    (route.to === other.to && isContested(pack, position, route.to));
  return routes
    .filter((route) =>
      tried.has(route)
        ? fatal.includes(route)
        : fatal.some((other) => isLike(route, other)) && isFatal(route),
    )
    .map((route) => textOf(action, route));
}

const fatalMovesIn = remembered((pack, position) =>
  [move, attack].flatMap((action) => fatalMoves(pack, position, action)),
);

/**
 * The moves, as typed, that would open a way in where there is none. The turn can end by itself with its last
 * Action, and then no panel comes between that move and a defeat.
 */
export function fatalLastMoves(pack: Pack, view: View): readonly string[] {
  const { position } = view;
  if (!inActionPhase(position) || actionsLeft(pack, position) > 1 || forecast(pack, view).breaches.length > 0)
    return [];
  return fatalMovesIn(pack, view);
}
