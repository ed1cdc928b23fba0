import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as (options: { type: 'minor' }) => void;

/** Frees large buffers that died young, in about a millisecond. Left to pile up, they bring on a full collection. */
export function collectYoung(): void {
  collect({ type: 'minor' });
}
