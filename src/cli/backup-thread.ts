import { constants, setPriority } from 'node:os';
import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import { backUpDaily } from '../store/sqlite/daily-backups.ts';

// This module is what the daily backup's thread runs.

/** In milliseconds after each step, which leaves most of the processor and the disk to the games. */
const REST = 50;

// Only on Linux does a thread have a priority of its own.
if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);

const { database, now } = workerData as { database: string; now: number };
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
const stopping = new AbortController();

try {
  await backUpDaily(database, now, () => {
    if (parentPort && receiveMessageOnPort(parentPort)) stopping.abort();
    stopping.signal.throwIfAborted();
    Atomics.wait(neverSignalled, 0, 0, REST);
  });
} catch (error) {
  // The part copy has been removed, and the next start tries again.
  if (!stopping.signal.aborted) throw error;
}
