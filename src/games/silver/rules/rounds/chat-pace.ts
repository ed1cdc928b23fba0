import type { Seat, Viewer } from '../../../../engine/index.ts';
import type { Item } from '../../pack/index.ts';
import type { OpenTurn, Position, Question } from '../../state.ts';
import { isInPlay, playerOf } from '../figures.ts';
import { restock } from '../gear/stock.ts';
import type { Rule } from '../stamina.ts';

// At chat pace every turn of a round is open at once. The rules know of only one, in `position.turn` and
// `position.question`, so a seat's own is put there before it looks or moves, and put back afterwards.

function isParty({ turn, question }: OpenTurn, seat: Seat): boolean {
  return turn.seat === seat || (question?.kind === 'trade' && [question.seat, question.other].includes(seat));
}

/** The turn that this seat must attend to: one in which it is trading, or else its own. */
function attended({ chat, question }: Position, seat: Seat): OpenTurn | undefined {
  // A card check comes before every turn.
  if (!chat || question?.kind === 'show') return undefined;
  const own = chat.turns.filter((open) => isParty(open, seat));
  return own.find((open) => open.question) ?? own[0];
}

/** The position as this viewer acts in it. One with no turn open is shown someone else's. */
export function seenBy(position: Position, viewer: Viewer): Position {
  const [other] = position.chat?.turns ?? [];
  if (!other || position.ending || position.question?.kind === 'show') return position;
  const own = viewer === 'spectator' ? undefined : attended(position, viewer);
  return { ...position, turn: (own ?? other).turn, question: own?.question ?? null };
}

/** The rule with the choices that a seat has in the turn that it attends to. */
export function fromOwnTurn<Choice>(rule: Rule<Choice>): Rule<Choice> {
  return {
    ...rule,
    choices: (state, seat) =>
      rule.choices(state.position.chat ? { ...state, position: seenBy(state.position, seat) } : state, seat),
  };
}

/** Makes a move within the turn that this seat attends to. */
export function withinTurn(position: Position, seat: Seat, act: () => void): void {
  const open = attended(position, seat);
  if (!open) {
    act();
    return;
  }
  Object.assign(position, { turn: { ...open.turn }, question: open.question });
  act();
  Object.assign(open, { turn: { ...position.turn }, question: position.question });
  position.question = null;
}

/** Whether this seat has yet to end its turn. */
export function isToPlay({ chat, turn }: Position, seat: Seat): boolean {
  return chat ? chat.turns.some((open) => open.turn.seat === seat) : turn.seat === seat;
}

/** Whether a question keeps this seat from being dealt with. */
export function isBusy(position: Position, seat: Seat): boolean {
  return Boolean(attended(position, seat)?.question);
}

/** Closes the turns of those who have left play, and the trades of those who are no longer alive. */
export function dropLapsedTurns(position: Position): void {
  const { chat } = position;
  if (!chat) return;
  const isLiving = (seat: Seat): boolean => playerOf(position, seat).status === 'living';
  for (const open of chat.turns) {
    const { question } = open;
    if (question?.kind === 'trade' && ![question.seat, question.other].every(isLiving)) open.question = null;
    if (question?.kind !== 'pack' || isLiving(question.seat)) continue;
    for (const item of question.found) restock(position, item);
    open.question = null;
  }
  chat.turns = chat.turns.filter(({ turn }) => isInPlay(playerOf(position, turn.seat)));
}

export function questionsOf({ question, chat }: Position): Question[] {
  return [question, ...(chat?.turns ?? []).map((open) => open.question)].filter((one) => one !== null);
}

/** Items that wait for room in someone's pack. */
export function unpackedFinds(position: Position): Item[] {
  return questionsOf(position).flatMap((question) => (question.kind === 'pack' ? question.found : []));
}
