import { at, type Message, type Referee, type Synonym } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { city, grid, type Door } from '../../components/city.ts';
import { INDOOR_CARDS, type IndoorCard } from '../../components/indoor.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Player, Position, State } from '../../state.ts';
import type { View } from '../../view.ts';
import { buildingName } from '../../wording/names.ts';
import { drawFrom } from '../decks.ts';
import { RANK, rankIf } from '../ranks.ts';
import { specialOf } from '../special.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { doorNames } from '../synonyms.ts';
import { everyoneLooks } from './exploration.ts';
import { barricadesOn, cellWord, isExplored } from './ground.ts';

export const MOST_BARRICADES = 2;
export const DOOR_PARAMETERS = [{ name: 'door', summary: message('parameter-door') }];

const DOORS_BY_CELL = grid.cells.map((cell) => city.doors.filter(({ beside }) => beside.includes(cell)));

export function doorsBeside(cell: Cell): readonly Door[] {
  return at(DOORS_BY_CELL, cell);
}

export function doorArgs({ outside }: Door): string[] {
  return [cellWord(outside)];
}

export function doorSynonyms(view: View): Synonym[] {
  return doorNames(view, ({ outside }) => cellWord(outside));
}

/** Why the words name no door at hand, or else what is wrong with that door. */
export function doorRefusal(
  player: Player,
  args: readonly string[],
  ownReason: (door: Door) => Message,
): Message {
  const near = doorsBeside(player.cell);
  const door = near.find(({ outside }) => outside === grid.parse(args.join('')));
  if (door) return ownReason(door);
  if (near.length === 0) return message('door-none-near');
  return message('door-unnamed', { cells: { or: near.map(({ outside }) => grid.name(outside)) } });
}

function isChecked(position: Position, door: Door): boolean {
  return at(position.buildings, door.building).checked;
}

function rollForBarricades(
  position: Position,
  seat: number,
  { building }: Door,
  referee: Referee<Event>,
): void {
  const roll = referee.chance.roll('barricades', 6, 'all');
  const barricades = at([0, 0, 0, 1, 1, 2], roll - 1);
  at(position.buildings, building).checked = true;
  for (const { id } of at(city.buildings, building).doors) {
    const door = at(position.doors, id);
    const added = Math.min(barricades, MOST_BARRICADES - door.barricades);
    door.barricades += added;
    position.stock.barricade -= added;
  }
  referee.tell({ kind: 'checked', seat, building, roll, barricades });
}

/** The pattern is laid from the door. Zombies that it cannot hold go anywhere inside: by default, at the back. */
function placeOccupants(
  state: State,
  door: Door,
  { pattern, extra }: Pick<IndoorCard, 'pattern' | 'extra'>,
): void {
  const { cells } = at(city.buildings, door.building);
  const [column, row] = [grid.column(door.inside), grid.row(door.inside)];
  const [east, south] = [column - grid.column(door.outside), row - grid.row(door.outside)];
  const marked = pattern.map(([inward, right]) => {
    const spot = grid.at(column + inward * east - right * south, row + inward * south + right * east);
    return cells.filter((cell) => cell === spot);
  });
  const rest = cells.toSorted((a, b) => grid.distance(door.inside, b) - grid.distance(door.inside, a));
  const left = pattern.length + (extra === 'level' ? Math.floor(state.position.level) : extra);
  state.agenda.unshift({ kind: 'place', cause: 'indoors', left, ranks: [...marked, rest] });
}

/** Returns the Indoor card, if the building calls for one. */
function explore(state: State, door: Door, referee: Referee<Event>): number | null {
  const { position } = state;
  const building = at(position.buildings, door.building);
  building.explored = true;
  const special = specialOf(position);
  if (special && special.building === at(city.buildings, door.building).landmark) {
    if (special.id === 'keys') placeOccupants(state, door, { pattern: [[0, 0]], extra: 0 });
    return null;
  }
  const card = drawFrom(state, 'indoor', referee);
  building.boxes += at(INDOOR_CARDS, card).boxes;
  placeOccupants(state, door, at(INDOOR_CARDS, card));
  return card;
}

export const check: Rule<Door> = {
  name: 'check',
  title: message('verb-check'),
  summary: message('verb-check.summary'),
  parameters: DOOR_PARAMETERS,
  choices({ position }, seat) {
    const player = livingActor(position, seat, 0);
    return player ? doorsBeside(player.cell).filter((door) => !isChecked(position, door)) : [];
  },
  argsOf: doorArgs,
  synonyms: doorSynonyms,
  offer: (_, door) => ({
    label: t('offer-check', { building: buildingName(door.building) }),
    detail: t('offer-check-cost'),
    group: t('group-doors'),
  }),
  apply({ position }, seat, door, referee) {
    spend(position, 0);
    rollForBarricades(position, seat, door, referee);
  },
  refuse: (view, args) =>
    refusal(view, { cost: 0 }, (player) =>
      doorRefusal(player, args, (door) => message('check-done', { building: buildingName(door.building) })),
    ),
};

export const open: Rule<Door> = {
  name: 'open',
  title: message('verb-open'),
  summary: message('verb-open.summary'),
  parameters: DOOR_PARAMETERS,
  choices({ position }, seat) {
    const player = livingActor(position, seat, 0);
    if (!player) return [];
    return doorsBeside(player.cell).filter(
      (door) => !at(position.doors, door.id).open && barricadesOn(position, door) === 0,
    );
  },
  argsOf: doorArgs,
  synonyms: doorSynonyms,
  offer({ position }, door) {
    const known = isExplored(position, door.building);
    const spent = position.turn.stamina === 0;
    const risk = isChecked(position, door) ? 'checked' : 'unchecked';
    return {
      label: t('offer-open', { building: buildingName(door.building) }),
      detail: t(`offer-open-${known ? 'explored' : spent ? 'spent' : risk}`),
      group: t('group-doors'),
      ...rankIf(!known && !spent, RANK.door),
    };
  },
  apply(state, seat, door, referee) {
    const { position } = state;
    spend(position, 0);
    if (!isChecked(position, door)) rollForBarricades(position, seat, door, referee);
    if (barricadesOn(position, door) > 0) return;
    at(position.doors, door.id).open = true;
    const card = isExplored(position, door.building) ? null : explore(state, door, referee);
    referee.tell({ kind: 'opened', seat, door: door.id, card });
    everyoneLooks(state, referee);
  },
  refuse: (view, args) =>
    refusal(view, { cost: 0 }, (player) =>
      doorRefusal(player, args, (door) => {
        const barricades = barricadesOn(view.position, door);
        return barricades > 0 ? message('open-barricaded', { barricades }) : message('open-already');
      }),
    ),
};
