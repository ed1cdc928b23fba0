import { at, type Referee } from '../../../../engine/index.ts';
import { city, grid, type Building } from '../../components/city.ts';
import { isFirearm, type Item } from '../../components/items.ts';
import { LOOTING_CARDS } from '../../components/looting.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Player, Position, State } from '../../state.ts';
import { buildingName } from '../../wording/names.ts';
import { drawFrom } from '../decks.ts';
import { playerOf, undeadCells } from '../figures.ts';
import { isAdjacent } from '../movement/ground.ts';
import { RANK } from '../ranks.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { stow } from './backpack.ts';

/** A firearm that has run out is found as one ammo instead; anything else is simply not there. */
export function takeFromStock({ stock }: Position, items: readonly Item[]): Item[] {
  return items.flatMap((wanted) => {
    const item = stock[wanted] <= 0 && isFirearm(wanted) ? 'ammo' : wanted;
    if (stock[item] <= 0) return [];
    stock[item] -= 1;
    return [item];
  });
}

/** Packs what fits, and asks about the rest. */
export function packFinds(position: Position, player: Player, finds: readonly Item[]): void {
  const found = finds.filter((item) => !stow(player, item));
  position.question = found.length > 0 ? { kind: 'pack', seat: player.seat, found } : null;
}

/** Draws a Looting card and returns its items. With no building, as for the geek, only the common half counts. */
export function rummage(
  state: State,
  player: Player,
  building: Building | undefined,
  referee: Referee<Event>,
): Item[] {
  const { position } = state;
  const card = drawFrom(state, 'looting', referee);
  const { items: common, bonus, zombie } = at(LOOTING_CARDS, card);
  const extra = building?.landmark && bonus[building.landmark];
  const items = takeFromStock(position, extra ? [...common, extra] : common);
  referee.tell({
    kind: 'looted',
    seat: player.seat,
    building: building?.id ?? null,
    card,
    items: [...items],
  });
  if (zombie && building) {
    const beside = grid.touching(player.cell).filter((cell) => isAdjacent(position, player.cell, cell));
    const inside = beside.filter((cell) => city.buildingAt(cell) === building);
    state.agenda.unshift({ kind: 'place', cause: 'closet', left: 1, ranks: [inside, beside] });
  }
  return items;
}

function isInfested(position: Position, building: Building): boolean {
  return undeadCells(position).some((cell) => city.buildingAt(cell) === building);
}

export const loot: Rule<Building> = {
  name: 'loot',
  title: message('verb-loot'),
  summary: message('verb-loot.summary'),
  choices({ position }, seat) {
    const player = livingActor(position, seat, 1);
    const building = player && city.buildingAt(player.cell);
    return building && at(position.buildings, building.id).boxes > 0 && !isInfested(position, building)
      ? [building]
      : [];
  },
  offer: ({ position }, { id }) => ({
    label: t('offer-loot'),
    detail: t('offer-loot-cost', { count: at(position.buildings, id).boxes }),
    rank: RANK.loot,
  }),
  apply(state, seat, building, referee) {
    const { position } = state;
    const player = playerOf(position, seat);
    spend(position, 1);
    at(position.buildings, building.id).boxes -= 1;
    packFinds(position, player, rummage(state, player, building, referee));
  },
  refuse: (view) =>
    refusal(view, { cost: 1 }, (player) => {
      const building = city.buildingAt(player.cell);
      if (!building) return message('loot-outdoors');
      if (at(view.position.buildings, building.id).boxes === 0)
        return message('loot-no-box', { building: buildingName(building.id) });
      return isInfested(view.position, building)
        ? message('loot-infested', { building: buildingName(building.id) })
        : message('no-more-words', { verb: 'loot' });
    }),
};
