export interface UntilOptions {
  timeoutMs?: number;
  /** Names what was awaited in the error. The default is the predicate's source. */
  what?: string;
}

type Falsy = false | 0 | '' | null | undefined;

export interface Changes {
  /** Listeners run once the current step is whole, however many changes it made. */
  announce: () => void;
  listen: (listener: () => void) => () => void;
  /** Resolves with the predicate's first truthy value, trying it now and after every change. */
  until: <Value>(predicate: () => Value | Falsy, options?: UntilOptions) => Promise<Value>;
}

export function createChanges(defaultTimeoutMs: number): Changes {
  const listeners = new Set<() => void>();
  let announced = false;

  function announce(): void {
    if (announced) return;
    announced = true;
    queueMicrotask(() => {
      announced = false;
      for (const listener of listeners) listener();
    });
  }

  function listen(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function until<Value>(predicate: () => Value | Falsy, options: UntilOptions = {}): Promise<Value> {
    const { timeoutMs = defaultTimeoutMs, what = predicate.toString() } = options;
    const timedOut = new Error(`Waited ${timeoutMs} ms in vain for: ${what}`);
    const finishers: (() => void)[] = [];
    return new Promise<Value>((resolve, reject) => {
      const check = (): void => {
        try {
          const value = predicate();
          if (value) resolve(value);
        } catch (error) {
          reject(error instanceof Error ? error : new Error(String(error)));
        }
      };
      const timer = setTimeout(() => reject(timedOut), timeoutMs).unref();
      finishers.push(listen(check), () => clearTimeout(timer));
      check();
    }).finally(() => finishers.forEach((finish) => finish()));
  }

  return { announce, listen, until };
}
