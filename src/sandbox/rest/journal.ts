import type { World } from '../world.ts';
import type { RecordedRequest } from './api.ts';

/** Something that Discord would have refused. Injected faults are not refusals. */
export interface RecordedRefusal {
  /** Absent for the gateway, whose `code` is a close code. */
  status?: number;
  code: number;
  reason: string;
  request?: RecordedRequest;
}

export interface Journal {
  requests: RecordedRequest[];
  refusals: RecordedRefusal[];
  requested: (request: RecordedRequest) => void;
  refused: (refusal: RecordedRefusal) => void;
  onRequest: (listener: (request: RecordedRequest) => void) => () => void;
}

/** Even without history, the latest refusals are worth their room. */
const LATEST_REFUSALS = 100;

export function createJournal({ settings: { history }, changes }: World): Journal {
  const requests: RecordedRequest[] = [];
  const refusals: RecordedRefusal[] = [];
  const listeners = new Set<(request: RecordedRequest) => void>();
  return {
    requests,
    refusals,
    requested(request) {
      if (history) requests.push(request);
      for (const listener of listeners) listener(request);
      changes.announce();
    },
    refused(refusal) {
      refusals.push(history ? refusal : { ...refusal, request: undefined });
      if (!history && refusals.length > LATEST_REFUSALS) refusals.shift();
      changes.announce();
    },
    onRequest(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
