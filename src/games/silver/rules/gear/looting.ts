import { at, type Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Building, Item } from '../../pack/index.ts';
import type { Player, Position, State } from '../../state.ts';
import { buildingName } from '../../wording/names.ts';
import { drawFrom } from '../decks.ts';
import { playerOf, undeadCells } from '../figures.ts';
import { isAdjacent } from '../movement/ground.ts';
import { RANK } from '../ranks.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { stow } from './backpack.ts';
import { takeFromStock } from './stock.ts';
import type { Pack } from '../../pack/index.ts';

/** Packs what fits, and asks about the rest. */
export function packFinds(pack: Pack, position: Position, player: Player, finds: readonly Item[]): void {
  const found = finds.filter((item) => !stow(pack, player, item));
  position.question = found.length > 0 ? { kind: 'pack', seat: player.seat, found } : null;
}

/** Draws a Looting card and returns its items. With no building, as at the start, only the common half counts. */
export function rummage(
  pack: Pack,
  state: State,
  player: Player,
  building: Building | undefined,
  referee: Referee<Event>,
): Item[] {
  const { position } = state;
  const card = drawFrom(state, 'looting', referee);
  const { items: common, bonus, zombie } = at(pack.looting, card);
  const extra = Object.entries(bonus).find(([key]) => key === building?.key)?.[1];
  const items = takeFromStock(pack, position, extra ? [...common, extra] : common);
  referee.tell({
    kind: 'looted',
    seat: player.seat,
    building: building?.id ?? null,
    card,
    items: [...items],
  });
  if (zombie && building) {
    const beside = pack.grid
      .touching(player.cell)
      .filter((cell) => isAdjacent(pack, position, player.cell, cell));
    const inside = beside.filter((cell) => pack.city.buildingAt(cell) === building);
    state.agenda.unshift({ kind: 'place', cause: 'closet', left: 1, ranks: [inside, beside] });
  }
  return items;
}

function isInfested(pack: Pack, position: Position, building: Building): boolean {
  return undeadCells(position).some((cell) => pack.city.buildingAt(cell) === building);
}

export function loot(pack: Pack): Rule<Building> {
  return {
    name: 'loot',
    title: message('verb-loot'),
    summary: message('verb-loot.summary'),
    choices({ position }, seat) {
      const player = livingActor(position, seat, 1);
      const building = player && pack.city.buildingAt(player.cell);
      return building &&
        at(position.buildings, building.id).boxes > 0 &&
        !isInfested(pack, position, building)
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
      packFinds(pack, position, player, rummage(pack, state, player, building, referee));
    },
    refuse: (view) =>
      refusal(view, { cost: 1 }, (player) => {
        const building = pack.city.buildingAt(player.cell);
        if (!building) return message('loot-outdoors');
        if (at(view.position.buildings, building.id).boxes === 0)
          return message('loot-no-box', { building: buildingName(pack, building.id) });
        return isInfested(pack, view.position, building)
          ? message('loot-infested', { building: buildingName(pack, building.id) })
          : message('no-more-words', { verb: 'loot' });
      }),
  };
}
