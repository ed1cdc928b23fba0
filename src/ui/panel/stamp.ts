import type { MatchSummary, Stamp } from '../../matches/index.ts';
import { controlId, type Action } from '../control-id.ts';

/** Makes a control's id, stamped with the panel's match, participant and prompt. */
export type Stamper = (action: Action, ...args: readonly (string | number)[]) => string;

export function stamperFor({ id }: MatchSummary, { participant, prompt }: Stamp): Stamper {
  return (action, ...args) => controlId(action, id, participant, prompt, ...args);
}
