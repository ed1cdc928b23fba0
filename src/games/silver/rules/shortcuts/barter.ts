import type { WareId } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Player, Position, Ware } from '../../state.ts';
import { samples, waresText } from '../../wording/names.ts';
import { playerOf } from '../figures.ts';
import { partnersOf } from '../gear/gifts.ts';
import { trade } from '../gear/trade.ts';
import { canSwap, wareId, waresOf } from '../gear/wares.ts';
import { dealingCost, refusal, type Rule } from '../stamina.ts';
import { moverFor } from './join.ts';
import type { Pack } from '../../pack/index.ts';

/** One side of a simple trade: one ware or none, with the word that a move has for it. */
export interface Lot {
  readonly word: string;
  readonly wares: readonly Ware[];
  readonly ids: readonly WareId[];
}

export const NO_LOT: Lot = { word: 'nothing', wares: [], ids: [] };

export function lotsOf(pack: Pack, position: Position, player: Player): Lot[] {
  const lots = [...new Set(waresOf(position, player))].map((ware) => {
    const id = wareId(pack, position, ware);
    return { word: id, wares: [ware], ids: [id] };
  });
  return [...lots, NO_LOT];
}

/** Writes and sends an offer of one thing for another. */
export function barter(
  pack: Pack,
): Rule<{ readonly other: Player; readonly gives: Lot; readonly asks: Lot }> {
  return {
    name: 'barter',
    shortcut: true,
    title: message('verb-barter'),
    summary: message('verb-barter.summary'),
    choices: ({ position }, seat) =>
      partnersOf(pack, position, seat).flatMap((other) => {
        const player = playerOf(position, seat);
        return lotsOf(pack, position, player)
          .flatMap((gives) => lotsOf(pack, position, other).map((asks) => ({ other, gives, asks })))
          .filter(
            ({ gives, asks }) =>
              gives.word !== asks.word &&
              canSwap(pack, position, player, other, { gives: gives.wares, asks: asks.wares }),
          );
      }),
    argsOf: ({ other, gives, asks }) => [other.character, gives.word, asks.word],
    offer: ({ position }, { other, gives, asks }, names) => ({
      label: t('offer-barter', {
        who: names(other.seat),
        gives: waresText(pack, gives.ids),
        asks: waresText(pack, asks.ids),
      }),
      detail: t('offer-trade-cost', { cost: dealingCost(position, other.seat) }),
    }),
    apply(state, seat, { other, gives, asks }, referee) {
      const make = moverFor(pack, state, seat, referee);
      make(trade(pack), other.character);
      for (const id of gives.ids) make(trade(pack), 'give', id);
      for (const id of asks.ids) make(trade(pack), 'ask', id);
      make(trade(pack), 'send');
    },
    refuse: (view) => refusal(view, { cost: 0 }, () => message('barter-no-terms', samples(pack))),
  };
}
