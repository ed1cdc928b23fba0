import { listOf, type Names, type Offer, type Referee, type Seat } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import type { Player, Position, Question, Ware } from '../../state.ts';
import { playerOf } from '../figures.ts';
import { NO_NEIGHBOUR, partnersOf } from './gifts.ts';
import { costText, dealingCost, payToDeal, refusal, type Rule } from '../stamina.ts';
import { canSwap, swap, wareName, waresLeft, waresOf, wareWord } from './wares.ts';

export type Trade = Extract<Question, { kind: 'trade' }>;

type Step =
  | { readonly step: 'start'; readonly other: Player }
  | { readonly step: 'give' | 'ask'; readonly ware: Ware; readonly word: string }
  | { readonly step: 'send' | 'reset' | 'cancel' | 'accept' | 'decline' | 'counter' };

export function waresText(position: Position, wares: readonly Ware[]): string {
  return listOf(wares.map((ware) => wareName(position, ware))) || 'nothing';
}

function isWorkable(position: Position, trade: Trade): boolean {
  return canSwap(position, playerOf(position, trade.seat), playerOf(position, trade.other), trade);
}

function draftSteps(position: Position, trade: Trade): Step[] {
  const additions = (step: 'give' | 'ask', seat: Seat, listed: readonly Ware[]): Step[] =>
    [...new Set(waresLeft(position, playerOf(position, seat), listed))].map((ware) => ({
      step,
      ware,
      word: wareWord(position, ware),
    }));
  const steps = [...additions('give', trade.seat, trade.gives), ...additions('ask', trade.other, trade.asks)];
  if (trade.gives.length + trade.asks.length > 0) {
    if (isWorkable(position, trade)) steps.push({ step: 'send' });
    steps.push({ step: 'reset' });
  }
  return [...steps, { step: 'cancel' }];
}

function stepsOf(position: Position, seat: Seat): Step[] {
  const trade = position.question;
  if (trade?.kind !== 'trade') {
    return partnersOf(position, seat)
      .filter((other) =>
        [other, playerOf(position, seat)].some((player) => waresOf(position, player).length > 0),
      )
      .map((other) => ({ step: 'start', other }));
  }
  if (seat === trade.seat && !trade.sent) return draftSteps(position, trade);
  if (seat === trade.other && trade.sent) {
    const answers: Step[] = [{ step: 'decline' }, { step: 'counter' }];
    return isWorkable(position, trade) ? [{ step: 'accept' }, ...answers] : answers;
  }
  // Whoever is waiting for the other may always walk away.
  return seat === trade.seat || seat === trade.other ? [{ step: 'cancel' }] : [];
}

function offerOf(position: Position, choice: Step, names: Names): Offer {
  switch (choice.step) {
    case 'start':
      return {
        label: `Trade with ${names(choice.other.seat)}`,
        detail: `${costText(dealingCost(position, choice.other.seat))} once sent, and you wait for their answer`,
      };
    case 'give':
      return { label: `Offer ${wareName(position, choice.ware)}`, group: 'Offer an item' };
    case 'ask':
      return { label: `Ask for ${wareName(position, choice.ware)}`, group: 'Ask for an item' };
    case 'send':
      return { label: 'Send the offer', rank: 0 };
    case 'reset':
      return { label: 'Start again', rank: 1 };
    case 'cancel':
      return { label: 'Call off the trade', rank: 2 };
    case 'accept':
      return { label: 'Accept', rank: 0 };
    case 'decline':
      return { label: 'Decline', rank: 1 };
    case 'counter':
      return { label: 'Counter', detail: 'Change the terms and send them back', rank: 2 };
  }
}

function advance(
  position: Position,
  trade: Trade,
  seat: Seat,
  choice: Step,
  referee: Referee<Event>,
): Trade | null {
  const named = (wares: readonly Ware[]): string[] => wares.map((ware) => wareName(position, ware));
  const terms = { seat: trade.seat, other: trade.other, gives: named(trade.gives), asks: named(trade.asks) };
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
      swap(position, playerOf(position, trade.seat), playerOf(position, trade.other), trade);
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

export const trade: Rule<Step> = {
  name: 'trade',
  title: 'Give or trade',
  summary: 'Offer a neighbour an exchange, or answer an offer. 1 stamina covers the whole exchange',
  parameters: [
    {
      name: 'step',
      summary: 'A character to start; then give, ask, send or cancel; or accept, decline, counter',
    },
    { name: 'item', summary: 'What to give or ask for', optional: true },
  ],
  choices: ({ position }, seat) => stepsOf(position, seat),
  argsOf(choice) {
    if (choice.step === 'start') return [choice.other.character];
    return 'word' in choice ? [choice.step, choice.word] : [choice.step];
  },
  offer: ({ position }, choice, names) => offerOf(position, choice, names),
  apply({ position }, seat, choice, referee) {
    const { question } = position;
    if (question?.kind === 'trade') position.question = advance(position, question, seat, choice, referee);
    else if (choice.step === 'start') {
      position.question = { kind: 'trade', seat, other: choice.other.seat, gives: [], asks: [], sent: false };
    }
  },
  refuse(view, [step]) {
    const { question } = view.position;
    if (question?.kind !== 'trade') {
      return refusal(view, { cost: 1 }, () => `${NO_NEIGHBOUR} One of you must have something to trade.`);
    }
    if (view.me !== (question.sent ? question.other : question.seat)) {
      return 'The other player has the offer. You can wait, or use `trade cancel`.';
    }
    if ((step === 'send' || step === 'accept') && !isWorkable(view.position, question)) {
      return 'Those terms do not work: an item is gone, or a pack has no room. Change them, or drop something.';
    }
    return question.sent
      ? 'Answer with `trade accept`, `trade decline` or `trade counter`.'
      : 'Add items that are there with `trade give ITEM` or `trade ask ITEM`, then use `trade send` or `trade cancel`.';
  },
};
