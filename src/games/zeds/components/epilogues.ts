import type { Catalogued } from '../catalogued.ts';

export interface Epilogue {
  readonly id: Catalogued<'epilogue-', '.text'>;
  /** The lowest score that earns it. */
  readonly from: number;
}

/** Best first. */
export const VICTORIES: readonly Epilogue[] = [
  { id: 'town-held', from: 16 },
  { id: 'open-for-business', from: 9 },
  { id: 'long-winter', from: 2 },
  { id: 'one-lorry', from: -Infinity },
];

export const DEFEATS: readonly Epilogue[] = [
  { id: 'engines', from: -8 },
  { id: 'notebook', from: -18 },
  { id: 'pin-in-a-map', from: -28 },
  { id: 'town-of-the-dead', from: -Infinity },
];
