import type { Move, Plans } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import { city, EXITS, grid, landmarkBuilding } from '../components/city.ts';
import { EXIT_NAMES } from '../components/exits.ts';
import { LANDMARKS } from '../components/map.ts';
import { targetsOf } from '../rules/combat/attack.ts';
import { isOpenExit } from '../rules/movement/exits.ts';
import { ownFigure, undeadCells } from '../rules/figures.ts';
import { exitAt, inRange } from '../rules/movement/ground.ts';
import { furthestAlong, nextStep, travelField } from '../rules/movement/routes.ts';
import { specialOf } from '../rules/special.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { menuOf, type Menu } from './menu.ts';
import { undeadMove } from './undead.ts';

/** A zombie in sight at this distance is near. */
const NEAR = 2;
/** A player who has chosen to fight is called only when this many are near. */
const OUTNUMBERED = 3;
/** A token further off than this changes the route, which the plan finds by itself, but is no threat yet. */
const NEWS_RANGE = 7;

interface Plan {
  readonly id: string;
  readonly label: string;
  readonly fights: boolean;
  /** None to stay put. */
  readonly goal?: readonly Cell[];
}

const HUNT: Plan = { id: 'hunt', label: 'Hunt the nearest living player', fights: true };

function plansFor(position: Position, player: Player | undefined): Plan[] {
  if (player?.status !== 'living') return player?.status === 'zombie' ? [HUNT] : [];
  const exits = EXITS.filter((exit) => isOpenExit(position, exit)).map((id) => ({
    id,
    name: EXIT_NAMES[id],
    goal: city.exits[id],
  }));
  const buildings = LANDMARKS.map((id) => ({
    id,
    name: landmarkBuilding(id).name,
    goal: landmarkBuilding(id).cells,
  }));
  const errands = buildings.filter(({ id }) => id === specialOf(position)?.building);
  return [
    { id: 'hold', label: 'Hold here', fights: false },
    { id: 'fight-here', label: 'Hold here and fight', fights: true },
    ...[...errands, ...exits].map(({ id, name, goal }) => ({
      id: `fight-${id}`,
      label: `Fight through to the ${name}`,
      fights: true,
      goal,
    })),
    ...[...exits, ...buildings].map(({ id, name, goal }) => ({
      id,
      label: `Head for the ${name}`,
      fights: false,
      goal,
    })),
  ];
}

function isTooHot(position: Position, cell: Cell, { fights }: Plan): boolean {
  const near = undeadCells(position).filter((other) => inRange(position, cell, other, NEAR));
  return near.length >= (fights ? OUTNUMBERED : 1);
}

/** What has happened since the plan was made that its maker would want to know first. */
function news(before: Position, now: Position, player: Player, { fights }: Plan): string | undefined {
  const then = before.players[player.seat];
  if (then?.status !== player.status) return 'You are a zombie now.';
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
  const troubled = city.sites.some(
    (cells, site) =>
      now.sites[site] !== before.sites[site] &&
      (fights ? now.sites[site] === 'blocked' : now.sites[site] !== 'clear') &&
      cells.some((cell) => grid.distance(cell, player.cell) <= NEWS_RANGE),
  );
  return troubled ? 'An Exploration token nearby has turned up trouble.' : undefined;
}

/** A move, a reason to stop, or nothing when the turn can end. */
type Next = Move | string | undefined;

function advance(position: Position, player: Player, plan: Plan, menu: Menu): Next {
  if (!plan.goal) return undefined;
  const field = travelField(position, plan.goal);
  if (field(player.cell) === 0) return 'You have arrived.';
  // A fighter goes up to a crowd rather than into it, and lets it come a few at a time.
  const stops = plan.fights ? menu.stops.filter((stop) => !isTooHot(position, stop, plan)) : menu.stops;
  const cell = furthestAlong(field, player.cell, stops);
  if (cell !== undefined) {
    return isTooHot(position, cell, plan)
      ? `There are zombies on your way, near ${grid.name(cell)}.`
      : menu.moveTo(cell);
  }
  if (position.turn.stamina === 0) return undefined;
  const link = nextStep(position, field, player.cell);
  if (link && city.doorOn(link.edge)) return 'You have come to a door.';
  // A friend on the last cell of the turn is no reason to ask.
  return player.trail.length > 1 ? undefined : 'The way is blocked.';
}

function pursue(position: Position, player: Player, plan: Plan, menu: Menu): Next {
  if (plan === HUNT) return undeadMove(position, player, menu);
  if (isTooHot(position, player.cell, plan))
    return plan.fights ? 'You are outnumbered.' : 'A zombie is near.';
  const foe = targetsOf(position, player).find(
    ({ kind, cell }) => kind === 'zombie' && grid.distance(cell, player.cell) <= NEAR + 1,
  );
  const blow = plan.fights && foe ? menu.fight(foe.word) : undefined;
  if (blow && hitChance(armsOf(player)) >= 0.5) return blow;
  // Bare hands are for when there is no getting past.
  const step = advance(position, player, plan, menu);
  return typeof step === 'object' ? step : (blow ?? step);
}

export const plans: Plans<View> = {
  question: 'turn',
  available: (view) => plansFor(view.position, ownFigure(view)).map(({ id, label }) => ({ id, label })),
  follow(id, queued, view, moves) {
    const { position } = view;
    const player = ownFigure(view);
    const menu = menuOf(moves);
    const end = menu.get('end');
    const plan = plansFor(queued.position, ownFigure(queued)).find((plan) => plan.id === id);
    if (!player || !end || !plan) return { stop: 'The plan no longer applies.' };
    const next = news(queued.position, position, player, plan) ?? pursue(position, player, plan, menu);
    if (typeof next === 'string') return { stop: next };
    const crossing = plan !== HUNT && exitAt(player.cell) === 'bridge';
    return next ?? (crossing ? { stop: 'Ending your turn here would take you over the bridge.' } : end);
  },
};
