import type { Place } from '../fault.ts';

export interface Entry {
  readonly key: string;
  readonly place: Place;
  readonly value: Tree;
}

/** YAML as it was written, with the place of each value. Every scalar is still text. */
export type Tree = { readonly place: Place; readonly tag?: string } & (
  | { readonly kind: 'text'; readonly text: string; readonly languages?: Readonly<Record<string, Tree>> }
  | { readonly kind: 'list'; readonly items: readonly Tree[] }
  | { readonly kind: 'mapping'; readonly entries: ReadonlyMap<string, Entry> }
);

export type Mapping = Extract<Tree, { kind: 'mapping' }>;

export const REMOVE = '!remove';
export const REPLACE = '!replace';

/** `lastTurn`, `last-turn` and `Last turn` are one key. A mapping's entries go by this. */
export function squash(key: string): string {
  return key.toLowerCase().replace(/(?<=.)[\s_-]+/g, '');
}

export function textAt({ entries }: Mapping, key: string): string | undefined {
  const value = entries.get(key)?.value;
  return value?.kind === 'text' ? value.text : undefined;
}
