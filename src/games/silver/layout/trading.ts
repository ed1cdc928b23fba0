import { moveControl, type Control, type Layout } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { playerOf } from '../rules/figures.ts';
import { neighboursOf, partnersOf } from '../rules/gear/gifts.ts';
import type { Trade } from '../rules/gear/trade.ts';
import { faultOf, waresOf, type Terms } from '../rules/gear/wares.ts';
import { lotsOf, NO_LOT, type Lot } from '../rules/shortcuts/barter.ts';
import type { Player } from '../state.ts';
import { waresText } from '../wording/names.ts';
import { menuRows, moveOrWhy, offered, twoRows, type Seating } from './controls.ts';
import type { Pack } from '../pack/index.ts';

const pageOf = (other: Player, gives?: Lot): string =>
  ['trade', other.character, ...(gives ? [gives.word] : [])].join('-');

function tradersOf(pack: Pack, { view: { position }, player }: Seating): Player[] {
  return partnersOf(pack, position, player.seat).filter((other) =>
    [player, other].some((one) => waresOf(position, one).length > 0),
  );
}

function whyUnworkable(
  pack: Pack,
  { view, names, player }: Seating,
  one: Player,
  other: Player,
  terms: Terms,
): string {
  const fault = faultOf(pack, view.position, one, other, terms);
  if (!fault) return t('why-no-terms');
  const { seat } = fault.player;
  return t(`why-trade-${fault.kind}`, { who: names(seat), self: seat === player.seat });
}

export function tradeControl(pack: Pack, seating: Seating): Control {
  const { view, player } = seating;
  const label = t('button-trade');
  const [first, second] = tradersOf(pack, seating);
  if (first) return { label, page: second ? 'trade' : pageOf(first) };
  if (neighboursOf(pack, view.position, player).length === 0) return { label, why: t('why-no-neighbour') };
  return { label, why: t(view.position.turn.stamina === 0 ? 'why-no-stamina' : 'why-no-wares') };
}

function givingPage(pack: Pack, { view: { position }, player, names }: Seating, other: Player): Layout {
  const entries = lotsOf(pack, position, player)
    .filter((gives) => gives !== NO_LOT || waresOf(position, other).length > 0)
    .map((gives) => ({
      label: t('offer-trade-give', { ware: waresText(pack, gives.ids) }),
      page: pageOf(other, gives),
    }));
  return {
    prompt: t('ask-trade-give', { who: names(other.seat) }),
    rows: menuRows(t('group-trade-give'), entries),
  };
}

function askingPage(pack: Pack, seating: Seating, other: Player, gives: Lot): Layout {
  const { view, player, names } = seating;
  const entries = lotsOf(pack, view.position, other)
    .filter(({ word }) => word !== gives.word)
    .map((asks): Control => {
      const label = t('offer-trade-ask', { ware: waresText(pack, asks.ids) });
      const gift = asks === NO_LOT ? offered(seating, 'give', other.character, gives.word) : undefined;
      const move = gift ?? offered(seating, 'barter', other.character, gives.word, asks.word);
      if (move) return { label, move: move.text, detail: move.detail };
      const why = whyUnworkable(pack, seating, player, other, { gives: gives.wares, asks: asks.wares });
      return { label, why, detail: t('entry-no-fit') };
    });
  const several = offered(seating, 'trade', other.character);
  return {
    prompt: t('ask-trade-ask', { who: names(other.seat), gives: waresText(pack, gives.ids) }),
    rows: menuRows(t('group-trade-ask'), [
      ...entries,
      ...(several ? [{ ...moveControl(several), label: t('entry-several') }] : []),
    ]),
  };
}

/** The picker: with whom, what for them, and what in return. Only the last tap is a move. */
export function tradePage(pack: Pack, seating: Seating): Layout | undefined {
  const { view, player, names, page } = seating;
  const traders = tradersOf(pack, seating);
  if (page === 'trade' && traders.length > 0) {
    const buttons = traders.map((other) => ({ label: names(other.seat), page: pageOf(other) }));
    return { prompt: t('ask-trade-who'), rows: twoRows(buttons) };
  }
  for (const other of traders) {
    if (page === pageOf(other)) return givingPage(pack, seating, other);
    const gives = lotsOf(pack, view.position, player).find((lot) => page === pageOf(other, lot));
    if (gives) return askingPage(pack, seating, other, gives);
  }
  return undefined;
}

/** An offer that is being written item by item, or answered. */
export function termsLayout(pack: Pack, seating: Seating, trade: Trade): Layout {
  const {
    view: { position },
    moves,
  } = seating;
  const steps = trade.sent
    ? (['accept', 'decline', 'counter'] as const)
    : (['send', 'reset', 'cancel'] as const);
  const buttons = steps.map((step) =>
    moveOrWhy(t(`button-trade-${step}`), offered(seating, 'trade', step), () =>
      whyUnworkable(pack, seating, playerOf(position, trade.seat), playerOf(position, trade.other), trade),
    ),
  );
  const additions = moves.filter(({ verb, args }) => verb === 'trade' && args.length === 2);
  return { rows: [{ buttons }, ...menuRows(t('menu-terms'), additions.map(moveControl))] };
}
