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

const pageOf = (other: Player, gives?: Lot): string =>
  ['trade', other.character, ...(gives ? [gives.word] : [])].join('-');

function tradersOf({ view: { position }, player }: Seating): Player[] {
  return partnersOf(position, player.seat).filter((other) =>
    [player, other].some((one) => waresOf(position, one).length > 0),
  );
}

function whyUnworkable({ view, names, player }: Seating, one: Player, other: Player, terms: Terms): string {
  const fault = faultOf(view.position, one, other, terms);
  if (!fault) return t('why-no-terms');
  const { seat } = fault.player;
  return t(`why-trade-${fault.kind}`, { who: names(seat), self: seat === player.seat });
}

export function tradeControl(seating: Seating): Control {
  const { view, player } = seating;
  const label = t('button-trade');
  const [first, second] = tradersOf(seating);
  if (first) return { label, page: second ? 'trade' : pageOf(first) };
  if (neighboursOf(view.position, player).length === 0) return { label, why: t('why-no-neighbour') };
  return { label, why: t(view.position.turn.stamina === 0 ? 'why-no-stamina' : 'why-no-wares') };
}

function givingPage({ view: { position }, player, names }: Seating, other: Player): Layout {
  const entries = lotsOf(position, player)
    .filter((gives) => gives !== NO_LOT || waresOf(position, other).length > 0)
    .map((gives) => ({
      label: t('offer-trade-give', { ware: waresText(gives.ids) }),
      page: pageOf(other, gives),
    }));
  return {
    prompt: t('ask-trade-give', { who: names(other.seat) }),
    rows: menuRows(t('group-trade-give'), entries),
  };
}

function askingPage(seating: Seating, other: Player, gives: Lot): Layout {
  const { view, player, names } = seating;
  const entries = lotsOf(view.position, other)
    .filter(({ word }) => word !== gives.word)
    .map((asks): Control => {
      const label = t('offer-trade-ask', { ware: waresText(asks.ids) });
      const gift = asks === NO_LOT ? offered(seating, 'give', other.character, gives.word) : undefined;
      const move = gift ?? offered(seating, 'barter', other.character, gives.word, asks.word);
      if (move) return { label, move: move.text, detail: move.detail };
      const why = whyUnworkable(seating, player, other, { gives: gives.wares, asks: asks.wares });
      return { label, why, detail: t('entry-no-fit') };
    });
  const several = offered(seating, 'trade', other.character);
  return {
    prompt: t('ask-trade-ask', { who: names(other.seat), gives: waresText(gives.ids) }),
    rows: menuRows(t('group-trade-ask'), [
      ...entries,
      ...(several ? [{ ...moveControl(several), label: t('entry-several') }] : []),
    ]),
  };
}

/** The picker: with whom, what for them, and what in return. Only the last tap is a move. */
export function tradePage(seating: Seating): Layout | undefined {
  const { view, player, names, page } = seating;
  const traders = tradersOf(seating);
  if (page === 'trade' && traders.length > 0) {
    const buttons = traders.map((other) => ({ label: names(other.seat), page: pageOf(other) }));
    return { prompt: t('ask-trade-who'), rows: twoRows(buttons) };
  }
  for (const other of traders) {
    if (page === pageOf(other)) return givingPage(seating, other);
    const gives = lotsOf(view.position, player).find((lot) => page === pageOf(other, lot));
    if (gives) return askingPage(seating, other, gives);
  }
  return undefined;
}

/** An offer that is being written item by item, or answered. */
export function termsLayout(seating: Seating, trade: Trade): Layout {
  const {
    view: { position },
    moves,
  } = seating;
  const steps = trade.sent
    ? (['accept', 'decline', 'counter'] as const)
    : (['send', 'reset', 'cancel'] as const);
  const buttons = steps.map((step) =>
    moveOrWhy(t(`button-trade-${step}`), offered(seating, 'trade', step), () =>
      whyUnworkable(seating, playerOf(position, trade.seat), playerOf(position, trade.other), trade),
    ),
  );
  const additions = moves.filter(({ verb, args }) => verb === 'trade' && args.length === 2);
  return { rows: [{ buttons }, ...menuRows(t('menu-terms'), additions.map(moveControl))] };
}
