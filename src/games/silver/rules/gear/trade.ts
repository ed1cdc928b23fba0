import type { Names, Offer, Referee, Seat } from '../../../../engine/index.ts';
import type { Event, WareId } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Player, Position, Question, Ware } from '../../state.ts';
import { wareName } from '../../wording/names.ts';
import { playerOf } from '../figures.ts';
import { dealingCost, payToDeal, refusal, type Rule } from '../stamina.ts';
import { partnersOf } from './gifts.ts';
import { canSwap, swap, wareId, waresLeft, waresOf } from './wares.ts';
import type { Pack } from '../../pack/index.ts';

export type Trade = Extract<Question, { kind: 'trade' }>;

type Step =
  | { readonly step: 'start'; readonly other: Player }
  | { readonly step: 'give' | 'ask'; readonly ware: Ware; readonly word: string }
  | { readonly step: 'send' | 'reset' | 'cancel' | 'accept' | 'decline' | 'counter' };

function isWorkable(pack: Pack, position: Position, trade: Trade): boolean {
  return canSwap(pack, position, playerOf(position, trade.seat), playerOf(position, trade.other), trade);
}

function draftSteps(pack: Pack, position: Position, trade: Trade): Step[] {
  const additions = (step: 'give' | 'ask', seat: Seat, listed: readonly Ware[]): Step[] =>
    [...new Set(waresLeft(position, playerOf(position, seat), listed))].map((ware) => ({
      step,
      ware,
      word: wareId(pack, position, ware),
    }));
  const steps = [...additions('give', trade.seat, trade.gives), ...additions('ask', trade.other, trade.asks)];
  if (trade.gives.length + trade.asks.length > 0) {
    if (isWorkable(pack, position, trade)) steps.push({ step: 'send' });
    steps.push({ step: 'reset' });
  }
  return [...steps, { step: 'cancel' }];
}

function stepsOf(pack: Pack, position: Position, seat: Seat): Step[] {
  const trade = position.question;
  if (trade?.kind !== 'trade') {
    return partnersOf(pack, position, seat)
      .filter((other) =>
        [other, playerOf(position, seat)].some((player) => waresOf(position, player).length > 0),
      )
      .map((other) => ({ step: 'start', other }));
  }
  if (seat === trade.seat && !trade.sent) return draftSteps(pack, position, trade);
  if (seat === trade.other && trade.sent) {
    const answers: Step[] = [{ step: 'decline' }, { step: 'counter' }];
    return isWorkable(pack, position, trade) ? [{ step: 'accept' }, ...answers] : answers;
  }
  // Whoever is waiting for the other may always walk away.
  return seat === trade.seat || seat === trade.other ? [{ step: 'cancel' }] : [];
}

function offerOf(pack: Pack, position: Position, choice: Step, names: Names): Offer {
  switch (choice.step) {
    case 'start':
      return {
        label: t('offer-trade', { who: names(choice.other.seat) }),
        detail: t('offer-trade-cost', { cost: dealingCost(position, choice.other.seat) }),
      };
    case 'give':
      return {
        label: t('offer-trade-give', { ware: wareName(pack, wareId(pack, position, choice.ware)) }),
        group: t('group-trade-give'),
      };
    case 'ask':
      return {
        label: t('offer-trade-ask', { ware: wareName(pack, wareId(pack, position, choice.ware)) }),
        group: t('group-trade-ask'),
      };
    case 'send':
      return { label: t('offer-trade-send'), rank: 0 };
    case 'reset':
      return { label: t('offer-trade-reset'), rank: 1 };
    case 'cancel':
      return { label: t('offer-trade-cancel'), rank: 2 };
    case 'accept':
      return { label: t('offer-trade-accept'), rank: 0 };
    case 'decline':
      return { label: t('offer-trade-decline'), rank: 1 };
    case 'counter':
      return { label: t('offer-trade-counter'), detail: t('offer-trade-counter-cost'), rank: 2 };
  }
}

function advance(
  pack: Pack,
  position: Position,
  trade: Trade,
  seat: Seat,
  choice: Step,
  referee: Referee<Event>,
): Trade | null {
  const ids = (wares: readonly Ware[]): WareId[] => wares.map((ware) => wareId(pack, position, ware));
  const terms = { seat: trade.seat, other: trade.other, gives: ids(trade.gives), asks: ids(trade.asks) };
  const partner = position.turn.seat === trade.seat ? trade.other : trade.seat;
  switch (choice.step) {
    case 'give':
      return { ...trade, gives: [...trade.gives, choice.ware] };
    case 'ask':
      return { ...trade, asks: [...trade.asks, choice.ware] };
    case 'start':
    case 'reset':
      return { ...trade, gives: [], asks: [] };
    case 'send':
      payToDeal(position, partner);
      referee.tell({ kind: 'offered', ...terms });
      return { ...trade, sent: true };
    case 'counter':
      return { kind: 'trade', seat, other: trade.seat, gives: trade.asks, asks: trade.gives, sent: false };
    case 'accept':
      swap(pack, position, playerOf(position, trade.seat), playerOf(position, trade.other), trade);
      referee.tell({ kind: 'traded', ...terms });
      referee.final();
      return null;
    case 'decline':
      referee.tell({ kind: 'declined', seat });
      return null;
    case 'cancel':
      if (position.turn.dealing === partner) referee.tell({ kind: 'withdrew', seat });
      return null;
  }
}

export function trade(pack: Pack): Rule<Step> {
  return {
    name: 'trade',
    title: message('verb-trade'),
    summary: message('verb-trade.summary'),
    parameters: [
      { name: 'step', summary: message('verb-trade.step') },
      { name: 'item', summary: message('verb-trade.item'), optional: true },
    ],
    choices: ({ position }, seat) => stepsOf(pack, position, seat),
    argsOf(choice) {
      if (choice.step === 'start') return [choice.other.character];
      return 'word' in choice ? [choice.step, choice.word] : [choice.step];
    },
    offer: ({ position }, choice, names) => offerOf(pack, position, choice, names),
    apply({ position }, seat, choice, referee) {
      const { question } = position;
      if (question?.kind === 'trade')
        position.question = advance(pack, position, question, seat, choice, referee);
      else if (choice.step === 'start') {
        position.question = {
          kind: 'trade',
          seat,
          other: choice.other.seat,
          gives: [],
          asks: [],
          sent: false,
        };
      }
    },
    refuse(view, [step]) {
      const { question } = view.position;
      if (question?.kind !== 'trade') {
        return refusal(view, { cost: 1 }, () => message('trade-no-neighbour'));
      }
      if (view.me !== (question.sent ? question.other : question.seat)) {
        return message('trade-wait');
      }
      if ((step === 'send' || step === 'accept') && !isWorkable(pack, view.position, question)) {
        return message('trade-unworkable');
      }
      return question.sent ? message('trade-answer') : message('trade-draft');
    },
  };
}
