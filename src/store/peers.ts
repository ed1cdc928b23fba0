export type InTurn = <T>(key: string, work: () => Promise<T>) => Promise<T>;

/** How the processes that share a database keep out of each other's way. */
export interface Peers {
  /** Whether no other process can be using it. */
  readonly alone: boolean;
  /** Runs work for one key at a time, in all processes. */
  readonly inTurn: InTurn;
  /** Runs `work` in this key's turn, unless another process has that. */
  unlessTaken(key: string, work: () => Promise<void>): Promise<void>;
  /** Throws if the caller is in a turn that has lapsed, and so may be another process's by now. */
  requireTurns(): Promise<void>;
  /** Whether this process is the first to ask for this id, of all that ask within an hour. */
  claim(id: string): Promise<boolean>;
}

/** Turns within one process. */
export function turnTaker(): InTurn {
  const tails = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const result = (tails.get(key) ?? Promise.resolve()).then(work);
    const release = (): void => {
      if (tails.get(key) === tail) tails.delete(key);
    };
    const tail = result.then(release, release);
    tails.set(key, tail);
    return result;
  };
}

export function noPeers(): Peers {
  const inTurn = turnTaker();
  return {
    alone: true,
    inTurn,
    unlessTaken: inTurn,
    requireTurns: () => Promise.resolve(),
    claim: () => Promise.resolve(true),
  };
}
