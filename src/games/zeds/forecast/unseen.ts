import { ORDINARY_EVENTS } from '../components/cards.ts';
import { GUARD_DUE, LAST_STACK, UPPER_STACK, UPPER_STACK_SIZE } from '../components/event-deck.ts';
import { BRAINS, NATIONAL_GUARD, SPECIAL_EVENTS } from '../components/events-special.ts';
import { FATE_CARDS } from '../components/fate.ts';
import { idsOf } from '../rules/pieces.ts';
import type { Position } from '../state.ts';

const KINDS: readonly { kind: keyof typeof UPPER_STACK; ids: readonly string[] }[] = [
  { kind: 'ordinary', ids: idsOf(ORDINARY_EVENTS) },
  { kind: 'brains', ids: idsOf(BRAINS) },
  { kind: 'special', ids: idsOf(SPECIAL_EVENTS) },
  { kind: 'guard', ids: [NATIONAL_GUARD.id] },
];

/** The cards that can be the next Event, by kind, with how many of that kind the top stack still holds. */
export function nextEvents({ events }: Position): { ids: string[]; left: number }[] {
  const stack = events.length + 1 >= GUARD_DUE.from ? LAST_STACK : UPPER_STACK;
  const fromStack = events.slice(events.length - (events.length % UPPER_STACK_SIZE));
  return KINDS.map(({ kind, ids }) => ({
    ids: ids.filter((id) => !events.includes(id)),
    left: stack[kind] - fromStack.filter((id) => ids.includes(id)).length,
  })).filter(({ ids, left }) => left > 0 && ids.length > 0);
}

/** The cards in the Fate deck. When there are none, the discards are about to be shuffled. */
export function fateDeckOf({ held, drawn, fateDiscards }: Position): string[] {
  return idsOf(FATE_CARDS).filter(
    (id) => !held.includes(id) && !drawn.includes(id) && !fateDiscards.includes(id),
  );
}
