import type { Troubles } from '../../health/troubles.ts';
import { message, type Message } from '../../language/index.ts';
import { DAY, durationMessage, HOUR, MINUTE } from '../../matches/index.ts';
import type { Transport } from './rest-watch.ts';

const TOLERANCE = 5 * MINUTE;

function roughly(gap: number): Message {
  const unit = [DAY, HOUR].find((length) => gap > 2 * length) ?? TOLERANCE;
  return durationMessage(Math.round(gap / unit) * unit);
}

/** Checks this machine's clock against the date on each of Discord's answers. */
export function watchingClock(transport: Transport, troubles: Troubles, now: () => number): Transport {
  return async (url, init) => {
    const asked = now();
    const response = await transport(url, init);
    const theirs = Date.parse(response.headers.get('Date') ?? '');
    if (!response.ok || Number.isNaN(theirs)) return response;
    // The answer was dated at some time between the asking and now.
    const gap = Math.max(asked - theirs, theirs - now());
    if (gap > TOLERANCE)
      troubles.raise('clock', message('trouble-clock', { gap: roughly(gap), fast: asked > theirs }));
    else troubles.clear('clock');
    return response;
  };
}
