/**
 * Counts the milliseconds in which this process has been running. Unlike the time of day it never jumps, and unlike
 * `performance.now()` it stands still while the process is stopped or its machine is paused.
 */
export function awakeClock(longestStep = 5000): () => number {
  let total = 0;
  let last = performance.now();
  const read = (): number => {
    const now = performance.now();
    total += Math.min(now - last, longestStep);
    last = now;
    return total;
  };
  setInterval(read, longestStep / 5).unref();
  return read;
}
