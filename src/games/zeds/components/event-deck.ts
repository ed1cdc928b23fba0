/** How many cards of each kind are shuffled into each of the upper stacks of the Event deck. */
export const UPPER_STACK = { ordinary: 16, brains: 2, special: 2, guard: 0 } as const;
export const UPPER_STACKS = 2;
export const LAST_STACK = { ordinary: 7, brains: 0, special: 0, guard: 1 } as const;

export const UPPER_STACK_SIZE = UPPER_STACK.ordinary + UPPER_STACK.brains + UPPER_STACK.special;

/** The first and last turns on which the National Guard can come. */
export const GUARD_DUE = {
  from: UPPER_STACKS * UPPER_STACK_SIZE + 1,
  to: UPPER_STACKS * UPPER_STACK_SIZE + LAST_STACK.ordinary + LAST_STACK.guard,
} as const;
