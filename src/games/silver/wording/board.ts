import { at, word, type Names } from '../../../engine/index.ts';
import { openSteps, UNREACHABLE, type Cell } from '../../../grid/index.ts';
import { t } from '../locales/index.ts';
import { EXITS, type Door, type Exit, type Token } from '../pack/index.ts';
import { isInPlay, ownFigure, zombieTag } from '../rules/figures.ts';
import { gearOf } from '../rules/gear/backpack.ts';
import { isOpenExit } from '../rules/movement/exits.ts';
import { barricadesOn, seatsAt } from '../rules/movement/ground.ts';
import { obstaclesFor } from '../rules/movement/walking.ts';
import { waysOf, type Way } from '../rules/movement/ways.ts';
import { trackOf } from '../rules/rounds/track.ts';
import { specialOf } from '../rules/special.ts';
import { isBlocked, missionOf } from '../rules/traits.ts';
import { SCENT_RANGE } from '../rules/zombies/hunting.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { ending, fates } from './ending.ts';
import { weaponText } from './hand.ts';
import {
  buildingName,
  characterName,
  directionName,
  exitCardName,
  exitName,
  itemName,
  itemsText,
  objectiveName,
  placeName,
} from './names.ts';
import type { Pack } from '../pack/index.ts';

/** "3 north-west". */
function bearing(pack: Pack, from: Cell, to: Cell): string {
  return from === to
    ? t('bearing-here')
    : t('bearing', { distance: pack.grid.distance(from, to), direction: directionName(pack, from, to) });
}

function listed(things: readonly string[]): string {
  return things.join(', ') || t('list-none');
}

function nextMark(pack: Pack, position: Position): { round: number } | undefined {
  return trackOf(pack, position).marks.find(({ round }) => round > position.round);
}

export function clockText(pack: Pack, position: Position): string {
  const { last } = trackOf(pack, position);
  const mark = nextMark(pack, position);
  if (position.round >= last) return t('clock-overdue');
  const check = position.players.some(({ status, cards }) => status === 'living' && cards > 0);
  const bombs = t('clock-bombs', { round: last });
  return mark ? `${t('clock-next', { check, round: mark.round })} ${bombs}` : bombs;
}

export function exitText(pack: Pack, position: Position, exit: Exit): string {
  const { card, gone } = position.exits[exit];
  if (gone) return t('exit-gone');
  const seen = card ? word(exitCardName(pack, card)) : t('exit-unseen');
  return isOpenExit(pack, position, exit) || (card && seatsAt(pack, position, exit) === 0)
    ? seen
    : t('exit-grounded');
}

export function specialText(pack: Pack, position: Position, names: Names): string | undefined {
  const special = specialOf(pack, position);
  if (!special || !position.special) return undefined;
  const { status, holder } = position.special;
  const name = special.title ?? special.name;
  if (status === 'safe' || status === 'lost') return t(`special-${status}`, { special: name });
  if (holder !== null) return t('special-held', { special: name, who: names(holder) });
  const { id, doors } = pack.city.building(special.building);
  return t('special-waiting', {
    special: name,
    building: buildingName(pack, id),
    cell: pack.grid.name(at(doors, 0).outside),
  });
}

export function zombiesNear(pack: Pack, position: Position, cell: Cell, most: number): string {
  const near = position.zombies
    .filter((zombie) => pack.grid.distance(cell, zombie.cell) <= SCENT_RANGE)
    .sort((a, b) => pack.grid.distance(cell, a.cell) - pack.grid.distance(cell, b.cell));
  const shown = near
    .slice(0, most)
    .map((zombie) => `${zombieTag(zombie)} (${bearing(pack, cell, zombie.cell)})`);
  if (near.length > most) shown.push(t('list-more', { count: near.length - most }));
  return listed(shown);
}

function doorText(pack: Pack, position: Position, door: Door, from: Cell): string {
  const { explored, boxes } = at(position.buildings, door.building);
  const barricades = barricadesOn(position, door);
  const facts = [
    explored ? t('boxes', { count: boxes }) : t('board-unexplored'),
    ...(barricades > 0 ? [t('barricades', { count: barricades })] : []),
  ];
  return t('board-door', {
    building: buildingName(pack, door.building),
    cell: pack.grid.name(door.outside),
    facts: { commas: facts },
    bearing: bearing(pack, from, door.outside),
  });
}

function waysText(pack: Pack, position: Position, player: Player): string {
  const obstacles = obstaclesFor(pack, position, player);
  const runs = openSteps(pack.grid, player.cell, obstacles).map((first) => {
    let length = 0;
    for (let cell: Cell | undefined = first.to; cell !== undefined; length++) {
      cell = openSteps(pack.grid, cell, obstacles).find(({ side }) => side === first.side)?.to;
    }
    return t('bearing', { distance: length, direction: directionName(pack, player.cell, first.to) });
  });
  return listed(runs);
}

/** The corners of the shortest way, to give to `move` one after another. */
function routeText(pack: Pack, { objective, steps, links }: Way, names: Names): string {
  const corners = links.filter(({ side }, index) => links[index + 1]?.side !== side).map(({ to }) => to);
  return t('board-route', {
    goal: objectiveName(pack, objective, names),
    steps,
    corners: corners.slice(0, 8).map(pack.grid.name).join(', ') || t('board-arrived'),
    cut: corners.length > 8,
  });
}

/** Those that lead anywhere. */
export function openWays(pack: Pack, position: Position, player: Player): Way[] {
  return waysOf(pack, position, player).filter(({ open, steps }) => open && steps !== UNREACHABLE);
}

export function goalText(pack: Pack, position: Position, player: Player | undefined): string {
  return player?.status === 'zombie' ? t('goal-zombie') : word(missionOf(pack, position).goal);
}

export function heldName(pack: Pack, { hand }: Player): string {
  return hand ? word(itemName(pack, hand)) : t('no-weapon');
}

function playerText(pack: Pack, position: Position, player: Player, names: Names): string {
  const { seat, character, cell, status, cards: count } = player;
  const named = { who: names(seat), character: characterName(pack, character) };
  if (status === 'fled') return t('board-fled', { ...named, count });
  if (status === 'risen') {
    const zombie = position.zombies
      .filter(({ body }) => body === seat)
      .map(zombieTag)
      .join();
    return t('board-risen', { ...named, zombie });
  }
  if (status === 'dead')
    return t('board-dead', { ...named, cell: pack.grid.name(cell), items: itemsText(pack, gearOf(player)) });
  const doors = pack.city.doors
    .toSorted((a, b) => pack.grid.distance(cell, a.outside) - pack.grid.distance(cell, b.outside))
    .slice(0, 2)
    .map((door) => doorText(pack, position, door, cell));
  return t('board-player', {
    ...named,
    zombie: status === 'zombie',
    cell: pack.grid.name(cell),
    place: placeName(pack, cell),
    health: player.health,
    most: pack.characters.get(character).health,
    count,
    weapon: heldName(pack, player),
    items: itemsText(pack, player.pack),
    zombies: zombiesNear(pack, position, cell, 4),
    ways: waysText(pack, position, player),
    doors: doors.join('; '),
  });
}

function sitesText(pack: Pack, position: Position, wanted: (token: Token | null) => boolean): string {
  const sites = pack.city.sites.filter((_, site) => wanted(position.sites[site] ?? null));
  return listed(sites.map((cells) => pack.grid.name(at(cells, 0))));
}

export function picksText(pack: Pack, { picks }: Position, names: Names): string {
  return picks
    .map((pick, seat) =>
      pick
        ? t('board-pick', { who: names(seat), character: characterName(pack, pick) })
        : t('board-no-pick', { who: names(seat) }),
    )
    .join('\n');
}

export function board(pack: Pack, view: View, names: Names): string {
  const { position } = view;
  const { round, level } = position;
  if (position.players.length === 0) {
    const { name, goal } = missionOf(pack, position);
    const briefing = t('board-mission', { mission: name, goal });
    return `${briefing}\n${picksText(pack, position, names)}`;
  }
  const me = ownFigure(view);
  if (position.ending)
    return [
      ending(pack, view, names),
      t('heading-round', { round }),
      ...fates(pack, view, names).map((fate) => `- ${fate}`),
    ].join('\n');
  const routes = me ? openWays(pack, position, me).map((way) => routeText(pack, way, names)) : [];
  return [
    `${t('board-round', { round, level })} ${clockText(pack, position)}`,
    goalText(pack, position, me),
    t('board-bearings', {
      column: pack.grid.name(at(pack.grid.cells, pack.grid.columns - 1)).replace(/\d+/, ''),
      rows: pack.grid.rows,
    }),
    ...EXITS.map((exit) =>
      t('board-exit', {
        exit: exitName(exit),
        cell: pack.grid.name(at(pack.city.exits[exit], 0)),
        state: exitText(pack, position, exit),
      }),
    ),
    specialText(pack, position, names) ?? '',
    ...position.players.map((player) => playerText(pack, position, player, names)),
    '',
    t('board-zombies', {
      zombies: listed(
        position.zombies.map((zombie) => `${zombieTag(zombie)} ${pack.grid.name(zombie.cell)}`),
      ),
    }),
    t('board-sites', {
      unseen: sitesText(pack, position, (token) => token === null),
      blocked: sitesText(pack, position, (token) => isBlocked(pack, token)),
    }),
    ...(me && isInPlay(me) ? [weaponText(pack, me)] : []),
    ...(position.chat?.turns ?? [position]).map(({ turn }) =>
      t('board-turn', { who: names(turn.seat), stamina: turn.stamina }),
    ),
    ...routes,
  ].join('\n');
}
