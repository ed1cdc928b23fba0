import { at, type Referee } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { Event } from '../events.ts';
import type { Building, Item, Scenario } from '../pack/index.ts';
import type { Player, Position, State } from '../state.ts';
import { wantsPilot } from './character-choice.ts';
import { addZombie, drawInfection, handOf } from './combat/wounds.ts';
import { stow } from './gear/backpack.ts';
import { rummage } from './gear/looting.ts';
import { restock, takeFromStock } from './gear/stock.ts';
import { isOpenExit } from './movement/exits.ts';
import { everyoneLooks } from './movement/exploration.ts';
import { proceed } from './rounds/agenda.ts';
import { beginRound } from './rounds/turns.ts';
import { missionOf, skillOf } from './traits.ts';
import type { Pack } from '../pack/index.ts';

type Figure = NonNullable<Scenario['start']>['figures'][number];

/** A building that is open from the start has no barricades and no Indoor card. */
function openUp(position: Position, { id, doors }: Building): void {
  Object.assign(at(position.buildings, id), { checked: true, explored: true });
  for (const door of doors) at(position.doors, door.id).open = true;
}

function cellsByDoor({ doors, cells }: Building): Cell[] {
  const { inside } = at(doors, doors.length - 1);
  return cells.toSorted((a, b) => Math.abs(a - inside) - Math.abs(b - inside));
}

/** For the slowest character first. */
function startingCells(pack: Pack, position: Position): readonly Cell[] {
  const { start } = missionOf(pack, position);
  switch (start.kind) {
    case 'streets':
      return pack.city.starts;
    case 'helicopter':
      openUp(position, pack.city.helipad);
      return position.picks.flatMap(() => pack.city.exits.heliport);
    case 'buildings':
      return start.buildings.map(pack.city.building).flatMap((building) => {
        openUp(position, building);
        return cellsByDoor(building).slice(0, Math.ceil(position.picks.length / start.buildings.length));
      });
  }
}

function missionFigures(pack: Pack, position: Position): Figure[] {
  const cast = position.picks.flatMap((pick) => pick ?? []);
  const cells = startingCells(pack, position);
  const slowestFirst = cast.toSorted(
    (a, b) => pack.characters.get(a).stamina - pack.characters.get(b).stamina,
  );
  return cast.map((character) => ({
    character,
    cell: pack.grid.name(at(cells, slowestFirst.indexOf(character))),
  }));
}

function ownGear(pack: Pack, state: State, player: Player, referee: Referee<Event>): Item[] {
  const { position } = state;
  const { character } = player;
  const issued = Object.entries(missionOf(pack, position).gear).flatMap(([to, items]) =>
    to === character ? items : [],
  );
  const found = takeFromStock(pack, position, [...pack.characters.get(character).gear, ...issued]);
  for (let left = skillOf(pack, character, 'scavenge')?.cards ?? 0; left > 0; left--) {
    found.push(...rummage(pack, state, player, undefined, referee));
  }
  return found;
}

/** Once every seat has a character. */
export function startGame(
  pack: Pack,
  state: State,
  referee: Referee<Event>,
  figures: readonly Figure[] = missionFigures(pack, state.position),
): void {
  const { position } = state;
  position.players = figures.map(({ character, cell, health }, seat) => ({
    seat,
    character,
    status: 'living',
    cell: pack.grid.cell(cell),
    trail: [],
    health: health ?? pack.characters.get(character).health,
    hand: null,
    pack: [],
    cards: handOf(state, seat).length,
    escape: null,
  }));
  referee.tell({
    kind: 'started',
    first: position.first,
    grounded: wantsPilot(pack, position) && !isOpenExit(pack, position, 'heliport'),
  });
  for (const player of position.players) {
    const given = at(figures, player.seat).gear;
    const items = given ? takeFromStock(pack, position, given) : ownGear(pack, state, player, referee);
    for (const item of items) if (!stow(pack, player, item)) restock(position, item);
    drawInfection(state, player, missionOf(pack, position).infectionCards, referee);
  }
  everyoneLooks(pack, state, referee);
  beginRound(pack, position);
  referee.endTurn();
}

/** Lays out a scenario's starting position. One that places the figures begins at once. */
export function stageScenario(pack: Pack, state: State, referee: Referee<Event>): void {
  const { position } = state;
  const start = missionOf(pack, position).scenario?.start;
  if (!start) return;
  for (const key of start.opened) openUp(position, pack.city.building(key));
  for (const cell of start.zombies) addZombie(position, pack.grid.cell(cell), true);
  if (start.figures.length === 0) return;
  const figures = start.figures.slice(0, position.picks.length);
  position.picks = figures.map(({ character }) => character);
  position.first = 0;
  startGame(pack, state, referee, figures);
  proceed(pack, state, referee);
}
