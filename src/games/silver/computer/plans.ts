import { type Move, type Plans } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { city, EXITS, grid, landmarkBuilding } from '../components/city.ts';
import { EXIT_NAMES } from '../components/exits.ts';
import { LANDMARKS } from '../components/map.ts';
import { isOpenExit } from '../rules/exits.ts';
import { ownFigure, undeadCells } from '../rules/figures.ts';
import { exitAt, inRange } from '../rules/ground.ts';
import { furthestAlong, nextStep, travelField } from '../rules/routes.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { menuOf } from './menu.ts';

export const HOLD = 'hold';
/** A zombie in sight at this distance stops a plan. */
export const NEAR = 2;

const PLACES = [
  ...EXITS.map((exit) => ({ id: exit, name: EXIT_NAMES[exit], cells: city.exits[exit], exit })),
  ...LANDMARKS.map((id) => ({ ...landmarkBuilding(id), id, exit: undefined })),
];

function isThreatened(position: Position, cell: Cell): boolean {
  return undeadCells(position).some((other) => inRange(position, cell, other, NEAR));
}

/** What has happened since the plan was made that its maker would want to know first. */
function news(before: Position, now: Position, player: Player): string | undefined {
  const then = before.players[player.seat];
  if (!then || player.status !== 'living') return 'You are a zombie now.';
  if (player.health < then.health) return 'You have been wounded.';
  if (
    now.players.some(({ seat, status }) => status === 'zombie' && before.players[seat]?.status !== status)
  ) {
    return 'A player has turned into a zombie.';
  }
  if (
    EXITS.some(
      (exit) =>
        now.exits[exit].card !== before.exits[exit].card ||
        isOpenExit(now, exit) !== isOpenExit(before, exit),
    )
  ) {
    return 'There is news of an exit.';
  }
  if (player.character === 'pilot' && now.looked !== before.looked) return 'You have seen the helipad.';
  if (now.special?.status !== before.special?.status) return 'The mission has moved on.';
  if (now.sites.some((token, site) => token !== before.sites[site] && token !== 'clear')) {
    return 'An Exploration token has turned up trouble.';
  }
  return isThreatened(now, player.cell) ? 'A zombie is near.' : undefined;
}

function headFor(
  position: Position,
  player: Player,
  cells: readonly Cell[],
  moves: readonly Move[],
): Move | string | undefined {
  const menu = menuOf(moves);
  const field = travelField(position, cells);
  if (field(player.cell) === 0) return 'You have arrived.';
  const cell = furthestAlong(field, player.cell, menu.stops);
  if (cell !== undefined) {
    return isThreatened(position, cell)
      ? `A zombie is near ${grid.name(cell)}, on your way.`
      : menu.moveTo(cell);
  }
  if (position.turn.stamina === 0) return undefined;
  const link = nextStep(position, field, player.cell);
  if (link && city.doorOn(link.edge)) return 'You have come to a door.';
  // A friend on the last cell of the turn is no reason to ask.
  return player.trail.length > 1 ? undefined : 'The way is blocked.';
}

export const plans: Plans<View> = {
  question: 'turn',
  available(view) {
    if (ownFigure(view)?.status !== 'living') return [];
    const places = PLACES.filter(({ exit }) => !exit || isOpenExit(view.position, exit));
    return [
      { id: HOLD, label: 'Hold here' },
      ...places.map(({ id, name }) => ({ id, label: `Head for the ${name}` })),
    ];
  },
  follow(plan, queued, view, moves) {
    const { position } = view;
    const player = ownFigure(view);
    const end = moves.find(({ verb }) => verb === 'end');
    if (!player || !end) return { stop: 'There is a question for you.' };
    const place = PLACES.find(({ id }) => id === plan);
    const next =
      news(queued.position, position, player) ?? (place && headFor(position, player, place.cells, moves));
    if (typeof next === 'string') return { stop: next };
    if (next) return next;
    return exitAt(player.cell) === 'bridge'
      ? { stop: 'Ending your turn here would take you over the bridge.' }
      : end;
  },
};
