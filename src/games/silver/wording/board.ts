import { at, capitalised, counted, type Names } from '../../../engine/index.ts';
import { openSteps, type Cell } from '../../../grid/index.ts';
import { CHARACTERS } from '../components/characters.ts';
import { city, EXITS, grid, landmarkBuilding, type Door, type Exit } from '../components/city.ts';
import { EXIT_CARDS, EXIT_NAMES } from '../components/exits.ts';
import { MISSIONS } from '../components/missions.ts';
import { trackOf } from '../components/track.ts';
import { gearOf } from '../rules/gear/backpack.ts';
import { isOpenExit, openExits } from '../rules/movement/exits.ts';
import { isInPlay, ownFigure, zombieTag } from '../rules/figures.ts';
import { barricadesOn, buildingName, placeName, seatsAt } from '../rules/movement/ground.ts';
import { SCENT_RANGE } from '../rules/zombies/hunting.ts';
import { nextStep, travelField } from '../rules/movement/routes.ts';
import { specialOf } from '../rules/special.ts';
import { obstaclesFor } from '../rules/movement/walking.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { itemsText } from './terms.ts';

/** "3 north-west". */
function bearing(from: Cell, to: Cell): string {
  const direction = grid.direction(from, to);
  return direction ? `${grid.distance(from, to)} ${direction}` : 'here';
}

export function nextMark(position: Position): { round: number } | undefined {
  return trackOf(position.rules).marks.find(({ round }) => round > position.round);
}

export function clockText(position: Position): string {
  const { last } = trackOf(position.rules);
  const mark = nextMark(position);
  if (position.round >= last) return 'The bombs may fall at the end of any round.';
  const check = position.players.some(({ status, cards }) => status === 'living' && cards > 0);
  const next = mark ? `Next Event${check ? ' and card check' : ''}: round ${mark.round}. ` : '';
  return `${next}Bombs: after round ${last}.`;
}

export function exitText(position: Position, exit: Exit): string {
  const { card, gone } = position.exits[exit];
  if (gone) return 'gone';
  const seen = card ? EXIT_CARDS[card].name : 'not seen yet';
  return isOpenExit(position, exit) || (card && seatsAt(position, exit) === 0) ? seen : 'nobody can fly';
}

export function specialText(position: Position, names: Names): string | undefined {
  const special = specialOf(position);
  if (!special || !position.special) return undefined;
  const { status, holder } = position.special;
  const building = landmarkBuilding(special.building);
  const where = {
    waiting: `in the ${building.name} (door at ${grid.name(at(building.doors, 0).outside)})`,
    held: `with ${holder === null ? 'nobody' : names(holder)}`,
    safe: 'out of the city',
    lost: 'lost',
  };
  return `${capitalised(special.name)}: ${where[status]}.`;
}

export function zombiesNear(position: Position, cell: Cell, most: number): string {
  const near = position.zombies
    .filter((zombie) => grid.distance(cell, zombie.cell) <= SCENT_RANGE)
    .sort((a, b) => grid.distance(cell, a.cell) - grid.distance(cell, b.cell));
  const listed = near.slice(0, most).map((zombie) => `${zombieTag(zombie)} (${bearing(cell, zombie.cell)})`);
  if (near.length > most) listed.push(`${near.length - most} more`);
  return listed.join(', ') || 'none';
}

function doorText(position: Position, door: Door): string {
  const { explored, boxes } = at(position.buildings, door.building);
  const barricades = barricadesOn(position, door);
  const facts = [
    explored ? counted(boxes, 'box', 'boxes') : 'unexplored',
    ...(barricades > 0 ? [counted(barricades, 'barricade')] : []),
  ];
  return `${buildingName(door)} ${grid.name(door.outside)} (${facts.join(', ')})`;
}

function waysText(position: Position, player: Player): string {
  const obstacles = obstaclesFor(position, player);
  const runs = openSteps(grid, player.cell, obstacles).map((first) => {
    let length = 0;
    for (let cell: Cell | undefined = first.to; cell !== undefined; length++) {
      cell = openSteps(grid, cell, obstacles).find(({ side }) => side === first.side)?.to;
    }
    return `${length} ${grid.direction(player.cell, first.to) ?? ''}`;
  });
  return runs.join(', ') || 'none';
}

/** The shortest way to an exit, and the cells where it turns. */
export function routeTo(position: Position, from: Cell, exit: Exit): { steps: number; corners: Cell[] } {
  const field = travelField(position, city.exits[exit]);
  const corners: Cell[] = [];
  let steps = 0;
  for (let link = nextStep(position, field, from); link; steps++) {
    const next = nextStep(position, field, link.to);
    if (next?.side !== link.side) corners.push(link.to);
    link = next;
  }
  return { steps, corners };
}

/** The corners of the shortest way, to give to `move` one after another. */
function routeText(position: Position, player: Player, exit: Exit): string {
  const { steps, corners } = routeTo(position, player.cell, exit);
  return `To the ${EXIT_NAMES[exit]}, ${counted(steps, 'step')}: ${corners.slice(0, 8).map(grid.name).join(', ') || 'you are there'}${corners.length > 8 ? '…' : ''}`;
}

function playerText(position: Position, player: Player, names: Names): string {
  const { name, health } = CHARACTERS[player.character];
  const who = `**${names(player.seat)}** (${name})`;
  const { cell, status } = player;
  const cards = counted(player.cards, 'Infection card');
  if (status === 'fled') return `${who} has fled, with ${cards}.`;
  if (status === 'risen') {
    return `${who} is dead, and walks as ${position.zombies
      .filter(({ body }) => body === player.seat)
      .map(zombieTag)
      .join()}.`;
  }
  if (!isInPlay(player)) return `${who} lies dead at ${grid.name(cell)}, with ${itemsText(gearOf(player))}.`;
  const doors = city.doors
    .toSorted((a, b) => grid.distance(cell, a.outside) - grid.distance(cell, b.outside))
    .slice(0, 2)
    .map((door) => `${doorText(position, door)} ${bearing(cell, door.outside)}`);
  return [
    `${who}${status === 'zombie' ? ', **zombie**,' : ''} at ${grid.name(cell)}, ${placeName(cell)}. Health ${player.health}/${health}, ${cards}. Holds ${player.hand ?? 'no weapon'}; pack: ${itemsText(player.pack)}.`,
    `- Zombies: ${zombiesNear(position, cell, 4)}. Clear cells: ${waysText(position, player)}.`,
    `- Doors: ${doors.join('; ')}.`,
  ].join('\n');
}

function sitesText(position: Position, token: 'blocked' | null): string {
  const sites = city.sites.filter((_, site) => position.sites[site] === token);
  return sites.map((cells) => grid.name(at(cells, 0))).join(', ') || 'none';
}

export function picksText({ picks }: Position, names: Names): string {
  return picks
    .map((pick, seat) => `${names(seat)}: ${pick ? CHARACTERS[pick].name : 'still choosing'}`)
    .join('\n');
}

export function board(view: View, names: Names): string {
  const { position } = view;
  const { name, goal } = MISSIONS[position.mission];
  if (position.players.length === 0) return `**${name}.** ${goal}\n${picksText(position, names)}`;
  const me = ownFigure(view);
  const routes =
    me?.status === 'living' ? openExits(position).map((exit) => routeText(position, me, exit)) : [];
  return [
    `**Round ${position.round}**, infection level ${position.level}. ${clockText(position)}`,
    'Columns run from A in the west to AD in the east, rows from 1 in the north to 22 at the river.',
    ...EXITS.map(
      (exit) => `${EXIT_NAMES[exit]} (${grid.name(at(city.exits[exit], 0))}): ${exitText(position, exit)}.`,
    ),
    specialText(position, names) ?? '',
    ...position.players.map((player) => playerText(position, player, names)),
    '',
    `Zombies: ${position.zombies.map((zombie) => `${zombieTag(zombie)} ${grid.name(zombie.cell)}`).join(', ') || 'none'}.`,
    `Unseen “?” tokens: ${sitesText(position, null)}. Found blocked: ${sitesText(position, 'blocked')}.`,
    ...routes,
  ].join('\n');
}
