/** Least first. */
export const IMPORTANCES = ['routine', 'minor', 'notable', 'serious', 'critical'] as const;

/**
 * `critical` is a death, a turning, a reveal or the end; `serious` is harm to the reader, or a step that could
 * decide the game; `routine` is what happens every turn.
 */
export type Importance = (typeof IMPORTANCES)[number];

/** One line of a short account. */
export interface News {
  readonly text: string;
  readonly importance: Importance;
}

/** The most important first, and otherwise in the order of happening. */
export function byImportance<T extends Pick<News, 'importance'>>(items: readonly T[]): T[] {
  return items.toSorted((a, b) => IMPORTANCES.indexOf(b.importance) - IMPORTANCES.indexOf(a.importance));
}
