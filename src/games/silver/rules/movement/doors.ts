import { at, type Message, type Referee, type Synonym } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import { perCity, type Door, type IndoorCard, type Pack } from '../../pack/index.ts';
import type { Player, Position, State } from '../../state.ts';
import type { View } from '../../view.ts';
import { buildingName } from '../../wording/names.ts';
import { drawFrom } from '../decks.ts';
import { restock } from '../gear/stock.ts';
import { RANK, rankIf } from '../ranks.ts';
import { specialOf } from '../special.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { doorNames } from '../synonyms.ts';
import { postGuards } from '../zombies/guards.ts';
import { everyoneLooks } from './exploration.ts';
import { barricadesOn, cellWord, isExplored } from './ground.ts';

export const MOST_BARRICADES = 2;
export const DOOR_PARAMETERS = [{ name: 'door', summary: message('parameter-door') }];

const doorsByCell = perCity(({ grid, doors }) =>
  grid.cells.map((cell) => doors.filter(({ beside }) => beside.includes(cell))),
);

export function doorsBeside(pack: Pack, cell: Cell): readonly Door[] {
  return at(doorsByCell(pack.city), cell);
}

export function doorArgs(pack: Pack, { outside }: Door): string[] {
  return [cellWord(pack, outside)];
}

export function doorSynonyms(pack: Pack, view: View): Synonym[] {
  return doorNames(pack, view, ({ outside }) => cellWord(pack, outside));
}

/** Why the words name no door at hand, or else what is wrong with that door. */
export function doorRefusal(
  pack: Pack,
  player: Player,
  args: readonly string[],
  ownReason: (door: Door) => Message,
): Message {
  const near = doorsBeside(pack, player.cell);
  const door = near.find(({ outside }) => outside === pack.grid.parse(args.join('')));
  if (door) return ownReason(door);
  if (near.length === 0) return message('door-none-near');
  return message('door-unnamed', { cells: { or: near.map(({ outside }) => pack.grid.name(outside)) } });
}

function isChecked(position: Position, door: Door): boolean {
  return at(position.buildings, door.building).checked;
}

function rollForBarricades(
  pack: Pack,
  position: Position,
  seat: number,
  { building }: Door,
  referee: Referee<Event>,
): void {
  const roll = referee.chance.roll('barricades', 6, 'all');
  const barricades = at([0, 0, 0, 1, 1, 2], roll - 1);
  at(position.buildings, building).checked = true;
  for (const { id } of at(pack.city.buildings, building).doors) {
    const door = at(position.doors, id);
    const added = Math.min(barricades, MOST_BARRICADES - door.barricades);
    door.barricades += added;
    restock(position, pack.barricade, -added);
  }
  referee.tell({ kind: 'checked', seat, building, roll, barricades });
}

/** The pattern is laid from the door. Zombies that it cannot hold go anywhere inside: by default, at the back. */
function placeOccupants(
  pack: Pack,
  state: State,
  door: Door,
  { pattern, extra, perLevel }: Pick<IndoorCard, 'pattern' | 'extra' | 'perLevel'>,
): void {
  const { cells } = at(pack.city.buildings, door.building);
  const [column, row] = [pack.grid.column(door.inside), pack.grid.row(door.inside)];
  const [east, south] = [column - pack.grid.column(door.outside), row - pack.grid.row(door.outside)];
  const marked = pattern.map(([inward, right]) => {
    const spot = pack.grid.at(column + inward * east - right * south, row + inward * south + right * east);
    return cells.filter((cell) => cell === spot);
  });
  const rest = cells.toSorted(
    (a, b) => pack.grid.distance(door.inside, b) - pack.grid.distance(door.inside, a),
  );
  const left = pattern.length + extra + perLevel * Math.floor(state.position.level);
  state.agenda.unshift({ kind: 'place', cause: 'indoors', left, ranks: [...marked, rest] });
}

/** Returns the Indoor card, if the building calls for one. */
function explore(pack: Pack, state: State, door: Door, referee: Referee<Event>): number | null {
  const { position } = state;
  const building = at(position.buildings, door.building);
  building.explored = true;
  if (door.building === pack.city.helipad.id) postGuards(pack, state, 'heliport');
  const special = specialOf(pack, position);
  if (special?.building === at(pack.city.buildings, door.building).key) {
    if (special.guards > 0)
      placeOccupants(pack, state, door, { pattern: [[0, 0]], extra: special.guards - 1, perLevel: 0 });
    return null;
  }
  const card = drawFrom(state, 'indoor', referee);
  building.boxes += at(pack.indoor, card).boxes;
  placeOccupants(pack, state, door, at(pack.indoor, card));
  return card;
}

export function check(pack: Pack): Rule<Door> {
  return {
    name: 'check',
    title: message('verb-check'),
    summary: message('verb-check.summary'),
    parameters: DOOR_PARAMETERS,
    choices({ position }, seat) {
      const player = livingActor(position, seat, 0);
      return player ? doorsBeside(pack, player.cell).filter((door) => !isChecked(position, door)) : [];
    },
    argsOf: (door) => doorArgs(pack, door),
    synonyms: (view) => doorSynonyms(pack, view),
    offer: (_, door) => ({
      label: t('offer-check', { building: buildingName(pack, door.building) }),
      detail: t('offer-check-cost'),
      group: t('group-doors'),
    }),
    apply({ position }, seat, door, referee) {
      spend(position, 0);
      rollForBarricades(pack, position, seat, door, referee);
    },
    refuse: (view, args) =>
      refusal(view, { cost: 0 }, (player) =>
        doorRefusal(pack, player, args, (door) =>
          message('check-done', { building: buildingName(pack, door.building) }),
        ),
      ),
  };
}

export function open(pack: Pack): Rule<Door> {
  return {
    name: 'open',
    title: message('verb-open'),
    summary: message('verb-open.summary'),
    parameters: DOOR_PARAMETERS,
    choices({ position }, seat) {
      const player = livingActor(position, seat, 0);
      if (!player) return [];
      return doorsBeside(pack, player.cell).filter(
        (door) => !at(position.doors, door.id).open && barricadesOn(position, door) === 0,
      );
    },
    argsOf: (door) => doorArgs(pack, door),
    synonyms: (view) => doorSynonyms(pack, view),
    offer({ position }, door) {
      const known = isExplored(position, door.building);
      const spent = position.turn.stamina === 0;
      const risk = isChecked(position, door) ? 'checked' : 'unchecked';
      return {
        label: t('offer-open', { building: buildingName(pack, door.building) }),
        detail: t(`offer-open-${known ? 'explored' : spent ? 'spent' : risk}`),
        group: t('group-doors'),
        ...rankIf(!known && !spent, RANK.door),
      };
    },
    apply(state, seat, door, referee) {
      const { position } = state;
      spend(position, 0);
      if (!isChecked(position, door)) rollForBarricades(pack, position, seat, door, referee);
      if (barricadesOn(position, door) > 0) return;
      at(position.doors, door.id).open = true;
      const card = isExplored(position, door.building) ? null : explore(pack, state, door, referee);
      referee.tell({ kind: 'opened', seat, door: door.id, card });
      everyoneLooks(pack, state, referee);
    },
    refuse: (view, args) =>
      refusal(view, { cost: 0 }, (player) =>
        doorRefusal(pack, player, args, (door) => {
          const barricades = barricadesOn(view.position, door);
          return barricades > 0 ? message('open-barricaded', { barricades }) : message('open-already');
        }),
      ),
  };
}
