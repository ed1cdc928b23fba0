import { at, type Names } from '../../../engine/index.ts';
import { openSteps, UNREACHABLE, type Cell } from '../../../grid/index.ts';
import { CHARACTERS } from '../components/characters.ts';
import { city, EXITS, grid, landmarkBuilding, type Door, type Exit } from '../components/city.ts';
import { trackOf } from '../components/track.ts';
import { t } from '../locales/index.ts';
import { isInPlay, ownFigure, zombieTag } from '../rules/figures.ts';
import { gearOf } from '../rules/gear/backpack.ts';
import { isOpenExit } from '../rules/movement/exits.ts';
import { barricadesOn, seatsAt } from '../rules/movement/ground.ts';
import { obstaclesFor } from '../rules/movement/walking.ts';
import { waysOf, type Way } from '../rules/movement/ways.ts';
import { specialOf } from '../rules/special.ts';
import { SCENT_RANGE } from '../rules/zombies/hunting.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { ending, fates } from './ending.ts';
import { weaponText } from './hand.ts';
import {
  buildingName,
  characterName,
  directionName,
  exitName,
  itemsText,
  objectiveName,
  placeName,
} from './names.ts';

/** "3 north-west". */
function bearing(from: Cell, to: Cell): string {
  return from === to
    ? t('bearing-here')
    : t('bearing', { distance: grid.distance(from, to), direction: directionName(from, to) });
}

function listed(things: readonly string[]): string {
  return things.join(', ') || t('list-none');
}

function nextMark(position: Position): { round: number } | undefined {
  return trackOf(position.rules).marks.find(({ round }) => round > position.round);
}

export function clockText(position: Position): string {
  const { last } = trackOf(position.rules);
  const mark = nextMark(position);
  if (position.round >= last) return t('clock-overdue');
  const check = position.players.some(({ status, cards }) => status === 'living' && cards > 0);
  const bombs = t('clock-bombs', { round: last });
  return mark ? `${t('clock-next', { check, round: mark.round })} ${bombs}` : bombs;
}

export function exitText(position: Position, exit: Exit): string {
  const { card, gone } = position.exits[exit];
  if (gone) return t('exit-gone');
  const seen = card ? t(`exit-card-${card}`) : t('exit-unseen');
  return isOpenExit(position, exit) || (card && seatsAt(position, exit) === 0) ? seen : t('exit-grounded');
}

export function specialText(position: Position, names: Names): string | undefined {
  const special = specialOf(position);
  if (!special || !position.special) return undefined;
  const { status, holder } = position.special;
  const name = t(`special-${special.id}.title`);
  if (status === 'safe' || status === 'lost') return t(`special-${status}`, { special: name });
  if (holder !== null) return t('special-held', { special: name, who: names(holder) });
  const { id, doors } = landmarkBuilding(special.building);
  return t('special-waiting', {
    special: name,
    building: buildingName(id),
    cell: grid.name(at(doors, 0).outside),
  });
}

export function zombiesNear(position: Position, cell: Cell, most: number): string {
  const near = position.zombies
    .filter((zombie) => grid.distance(cell, zombie.cell) <= SCENT_RANGE)
    .sort((a, b) => grid.distance(cell, a.cell) - grid.distance(cell, b.cell));
  const shown = near.slice(0, most).map((zombie) => `${zombieTag(zombie)} (${bearing(cell, zombie.cell)})`);
  if (near.length > most) shown.push(t('list-more', { count: near.length - most }));
  return listed(shown);
}

function doorText(position: Position, door: Door, from: Cell): string {
  const { explored, boxes } = at(position.buildings, door.building);
  const barricades = barricadesOn(position, door);
  const facts = [
    explored ? t('boxes', { count: boxes }) : t('board-unexplored'),
    ...(barricades > 0 ? [t('barricades', { count: barricades })] : []),
  ];
  return t('board-door', {
    building: buildingName(door.building),
    cell: grid.name(door.outside),
    facts: { commas: facts },
    bearing: bearing(from, door.outside),
  });
}

function waysText(position: Position, player: Player): string {
  const obstacles = obstaclesFor(position, player);
  const runs = openSteps(grid, player.cell, obstacles).map((first) => {
    let length = 0;
    for (let cell: Cell | undefined = first.to; cell !== undefined; length++) {
      cell = openSteps(grid, cell, obstacles).find(({ side }) => side === first.side)?.to;
    }
    return t('bearing', { distance: length, direction: directionName(player.cell, first.to) });
  });
  return listed(runs);
}

/** The corners of the shortest way, to give to `move` one after another. */
function routeText({ objective, steps, links }: Way, names: Names): string {
  const corners = links.filter(({ side }, index) => links[index + 1]?.side !== side).map(({ to }) => to);
  return t('board-route', {
    goal: objectiveName(objective, names),
    steps,
    corners: corners.slice(0, 8).map(grid.name).join(', ') || t('board-arrived'),
    cut: corners.length > 8,
  });
}

/** Those that lead anywhere. */
export function openWays(position: Position, player: Player): Way[] {
  return waysOf(position, player).filter(({ open, steps }) => open && steps !== UNREACHABLE);
}

export function goalText({ mission }: Position, player: Player | undefined): string {
  return t(player?.status === 'zombie' ? 'goal-zombie' : `mission-${mission}.goal`);
}

export function heldName({ hand }: Player): string {
  return hand ? t(`item-${hand}`) : t('no-weapon');
}

function playerText(position: Position, player: Player, names: Names): string {
  const { seat, character, cell, status, cards: count } = player;
  const named = { who: names(seat), character: characterName(character) };
  if (status === 'fled') return t('board-fled', { ...named, count });
  if (status === 'risen') {
    const zombie = position.zombies
      .filter(({ body }) => body === seat)
      .map(zombieTag)
      .join();
    return t('board-risen', { ...named, zombie });
  }
  if (status === 'dead')
    return t('board-dead', { ...named, cell: grid.name(cell), items: itemsText(gearOf(player)) });
  const doors = city.doors
    .toSorted((a, b) => grid.distance(cell, a.outside) - grid.distance(cell, b.outside))
    .slice(0, 2)
    .map((door) => doorText(position, door, cell));
  return t('board-player', {
    ...named,
    zombie: status === 'zombie',
    cell: grid.name(cell),
    place: placeName(cell),
    health: player.health,
    most: CHARACTERS[character].health,
    count,
    weapon: heldName(player),
    items: itemsText(player.pack),
    zombies: zombiesNear(position, cell, 4),
    ways: waysText(position, player),
    doors: doors.join('; '),
  });
}

function sitesText(position: Position, token: 'blocked' | null): string {
  const sites = city.sites.filter((_, site) => position.sites[site] === token);
  return listed(sites.map((cells) => grid.name(at(cells, 0))));
}

export function picksText({ picks }: Position, names: Names): string {
  return picks
    .map((pick, seat) =>
      pick
        ? t('board-pick', { who: names(seat), character: characterName(pick) })
        : t('board-no-pick', { who: names(seat) }),
    )
    .join('\n');
}

export function board(view: View, names: Names): string {
  const { position } = view;
  const { mission, round, level } = position;
  if (position.players.length === 0) {
    const briefing = t('board-mission', {
      mission: t(`mission-${mission}`),
      goal: t(`mission-${mission}.goal`),
    });
    return `${briefing}\n${picksText(position, names)}`;
  }
  const me = ownFigure(view);
  if (position.ending)
    return [
      ending(view, names),
      t('heading-round', { round }),
      ...fates(view, names).map((fate) => `- ${fate}`),
    ].join('\n');
  const routes = me ? openWays(position, me).map((way) => routeText(way, names)) : [];
  return [
    `${t('board-round', { round, level })} ${clockText(position)}`,
    goalText(position, me),
    t('board-bearings'),
    ...EXITS.map((exit) =>
      t('board-exit', {
        exit: exitName(exit),
        cell: grid.name(at(city.exits[exit], 0)),
        state: exitText(position, exit),
      }),
    ),
    specialText(position, names) ?? '',
    ...position.players.map((player) => playerText(position, player, names)),
    '',
    t('board-zombies', {
      zombies: listed(position.zombies.map((zombie) => `${zombieTag(zombie)} ${grid.name(zombie.cell)}`)),
    }),
    t('board-sites', { unseen: sitesText(position, null), blocked: sitesText(position, 'blocked') }),
    ...(me && isInPlay(me) ? [weaponText(me)] : []),
    t('board-turn', { who: names(position.turn.seat), stamina: position.turn.stamina }),
    ...routes,
  ].join('\n');
}
