import type { Message, Move, Plans } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import { EXITS, type Token } from '../pack/index.ts';
import { targetsOf } from '../rules/combat/attack.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import { ownFigure, undeadCells } from '../rules/figures.ts';
import { isOpenExit } from '../rules/movement/exits.ts';
import { cellWord, exitAt, inRange } from '../rules/movement/ground.ts';
import { furthestAlong, nextStep, travelField } from '../rules/movement/routes.ts';
import { canStopAt, reachOf } from '../rules/movement/walking.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { specialOf } from '../rules/special.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { recap } from '../wording/news.ts';
import { menuOf, type Menu } from './menu.ts';
import { undeadMove } from './undead.ts';
import type { Pack } from '../pack/index.ts';

/** A zombie in sight at this distance is near. */
const NEAR = 2;
/** A player who has chosen to fight is called only when this many are near. */
const OUTNUMBERED = 3;
/** A token further off than this changes the route, which the plan finds by itself, but is no threat yet. */
const NEWS_RANGE = 7;

interface Plan {
  readonly id: string;
  readonly label: Message;
  readonly fights: boolean;
  /** None to stay put. */
  readonly goal?: readonly Cell[];
}

const HUNT: Plan = { id: 'hunt', label: message('plan-hunt'), fights: true };

function plansFor(pack: Pack, position: Position, player: Player | undefined): Plan[] {
  if (player?.status !== 'living') return player?.status === 'zombie' ? [HUNT] : [];
  const exits = EXITS.filter((exit) => isOpenExit(pack, position, exit)).map((id) => ({
    id,
    place: message(`exit-${id}`),
    goal: pack.city.exits[id],
  }));
  const buildings = pack.city.landmarks.map(({ key, name, cells }) => ({
    id: key,
    place: name,
    goal: cells,
  }));
  const errands = buildings.filter(({ id }) => id === specialOf(pack, position)?.building);
  return [
    { id: 'hold', label: message('plan-hold'), fights: false },
    { id: 'fight-here', label: message('plan-fight-here'), fights: true },
    ...[...errands, ...exits].map(({ id, place, goal }) => ({
      id: `fight-${id}`,
      label: message('plan-fight-to', { place }),
      fights: true,
      goal,
    })),
    ...[...exits, ...buildings].map(({ id, place, goal }) => ({
      id,
      label: message('plan-head-for', { place }),
      fights: false,
      goal,
    })),
  ];
}

function isTooHot(pack: Pack, position: Position, cell: Cell, { fights }: Plan): boolean {
  const near = undeadCells(position).filter((other) => inRange(pack, position, cell, other, NEAR));
  return near.length >= (fights ? OUTNUMBERED : 1);
}

function isTrouble(pack: Pack, token: Token | null | undefined, fights: boolean): boolean {
  const kind = token ? pack.tokens.get(token).effect.kind : 'clear';
  return fights ? kind === 'blocked' : kind !== 'clear';
}

/** What has happened since the plan was made that its maker would want to know first. */
function news(
  pack: Pack,
  before: Position,
  now: Position,
  player: Player,
  { fights }: Plan,
): Message | undefined {
  const then = before.players[player.seat];
  if (then?.status !== player.status) return message('stop-turned');
  if (player.health < then.health) return message('stop-wounded');
  if (
    now.players.some(({ seat, status }) => status === 'zombie' && before.players[seat]?.status !== status)
  ) {
    return message('stop-other-turned');
  }
  if (
    EXITS.some(
      (exit) =>
        now.exits[exit].card !== before.exits[exit].card ||
        isOpenExit(pack, now, exit) !== isOpenExit(pack, before, exit),
    )
  ) {
    return message('stop-exit-news');
  }
  if (player.character === pack.pilot && now.looked !== before.looked) return message('stop-helipad-seen');
  if (now.special?.status !== before.special?.status) return message('stop-mission-news');
  const troubled = pack.city.sites.some(
    (cells, site) =>
      now.sites[site] !== before.sites[site] &&
      isTrouble(pack, now.sites[site], fights) &&
      cells.some((cell) => pack.grid.distance(cell, player.cell) <= NEWS_RANGE),
  );
  return troubled ? message('stop-token-news') : undefined;
}

/** A move, a reason to stop, or nothing when the turn can end. */
type Next = Move | Message | undefined;

function advance(pack: Pack, position: Position, player: Player, plan: Plan, menu: Menu): Next {
  if (!plan.goal) return undefined;
  const field = travelField(pack, position, plan.goal);
  if (field(player.cell) === 0) return message('stop-arrived');
  // A fighter goes up to a crowd rather than into it, and lets it come a few at a time.
  const stops = plan.fights ? menu.stops.filter((stop) => !isTooHot(pack, position, stop, plan)) : menu.stops;
  const cell = furthestAlong(field, player.cell, stops);
  if (cell !== undefined) {
    return isTooHot(pack, position, cell, plan)
      ? message('stop-zombies-ahead', { cell: pack.grid.name(cell) })
      : menu.moveTo(cell);
  }
  if (position.turn.stamina === 0) return undefined;
  const link = nextStep(pack, position, field, player.cell);
  if (link && pack.city.doorOn(link.edge)) return message('stop-door');
  // A friend on the last cell of the turn is no reason to ask.
  return player.trail.length > 1 ? undefined : message('stop-blocked');
}

function pursue(pack: Pack, position: Position, player: Player, plan: Plan, menu: Menu): Next {
  if (plan === HUNT) return undeadMove(pack, position, player, menu);
  if (isTooHot(pack, position, player.cell, plan))
    return plan.fights ? message('stop-outnumbered') : message('stop-zombie-near');
  const foe = targetsOf(pack, position, player).find(
    ({ kind, cell }) => kind === 'zombie' && pack.grid.distance(cell, player.cell) <= NEAR + 1,
  );
  const blow = plan.fights && foe ? menu.fight(foe.word) : undefined;
  if (blow && hitChance(armsOf(pack, player)) >= 0.5) return blow;
  // Bare hands are for when there is no getting past.
  const step = advance(pack, position, player, plan, menu);
  return step && 'verb' in step ? step : (blow ?? step);
}

/** What the plan would do first if its maker's turn began now. */
function opening(pack: Pack, now: Position, figure: Player, plan: Plan): Next {
  const turn = { seat: figure.seat, stamina: staminaOf(pack, now, figure), dealing: null };
  const [position, player] = [
    { ...now, turn, question: null },
    { ...figure, trail: [figure.cell] },
  ];
  const moveOf = (verb: string, word: string): Move => ({ verb, args: [word], text: `${verb} ${word}` });
  const stops = reachOf(pack, position, player, turn.stamina).cells.filter((cell) =>
    canStopAt(pack, position, cell),
  );
  const moves = [
    ...stops.map((cell) => moveOf('move', cellWord(pack, cell))),
    ...targetsOf(pack, position, player).map(({ word }) => moveOf('fight', word)),
  ];
  return pursue(pack, position, player, plan, menuOf(pack, moves)) ?? bridgeStop(pack, player, plan);
}

function bridgeStop(pack: Pack, player: Player, plan: Plan): Message | undefined {
  return plan !== HUNT && exitAt(pack, player.cell) === 'bridge' ? message('stop-bridge') : undefined;
}

export function plans(pack: Pack): Plans<View, Event> {
  return {
    question: 'turn',
    recap: (events, seat) => recap(pack, events, seat),
    obstacle(id, view) {
      const player = ownFigure(view);
      const plan = plansFor(pack, view.position, player).find((one) => one.id === id);
      const next = player && plan && opening(pack, view.position, player, plan);
      return next && !('verb' in next) ? next : undefined;
    },
    available: (view) =>
      plansFor(pack, view.position, ownFigure(view)).map(({ id, label }) => ({ id, label })),
    follow(id, queued, view, moves) {
      const { position } = view;
      const player = ownFigure(view);
      const menu = menuOf(pack, moves);
      const end = menu.get('end');
      const plan = plansFor(pack, queued.position, ownFigure(queued)).find((plan) => plan.id === id);
      if (!player || !end || !plan) return { stop: message('stop-void') };
      const next =
        news(pack, queued.position, position, player, plan) ?? pursue(pack, position, player, plan, menu);
      const step = next ?? bridgeStop(pack, player, plan) ?? end;
      return 'verb' in step ? step : { stop: step };
    },
  };
}
