export const TOKEN_IDS = ['clear', 'blocked', 'horde-2', 'horde-3', 'horde-4', 'horde-5'] as const;
export type Token = (typeof TOKEN_IDS)[number];

export const HORDE_SIZES: Readonly<Record<Token, number>> = {
  clear: 0,
  blocked: 0,
  'horde-2': 2,
  'horde-3': 3,
  'horde-4': 4,
  'horde-5': 5,
};

export const EXPLORATION_TOKENS: readonly Token[] = [
  ...Array<Token>(4).fill('clear'),
  ...Array<Token>(3).fill('blocked'),
  'horde-2',
  'horde-2',
  'horde-3',
  'horde-4',
  'horde-5',
];
