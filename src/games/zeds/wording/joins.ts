import { word, type Text } from '../../../engine/index.ts';
import type { Catalogued } from '../catalogued.ts';
import { message } from '../locales/index.ts';

type Part = Text | false | undefined;

const wordEach = (parts: readonly Part[]): string[] => parts.flatMap((part) => (part ? [word(part)] : []));

export const lines = (...parts: Part[]): string => wordEach(parts).join('\n');

export const sentences = (...parts: Part[]): string => wordEach(parts).join(' ');

/** Notes that have no full stop of their own. */
export const notes = (...parts: Part[]): string => wordEach(parts).join('. ');

/** One text made of several and not yet worded, for rules pages and refusals. */
export function joined(as: Catalogued<'join-'>, [head = '', ...rest]: readonly Text[]): Text {
  return rest.reduce((first, second) => message(`join-${as}`, { first, second }), head);
}
