import {
  closeSync,
  copyFileSync,
  existsSync,
  fstatSync,
  openSync,
  realpathSync,
  renameSync,
  statSync,
  type BigIntStats,
} from 'node:fs';
import { dirname } from 'node:path';
import { CommitCount } from './commit-count.ts';
import { InUse, isStillAt, Lock } from './lock.ts';
import { journalOf, setLogAside } from './write-ahead-log.ts';

/** `gone` was deleted, moved or swapped for another file. `taken` has been claimed by a second process. */
export type Loss = 'gone' | 'overwritten' | 'taken';

/** SQLite goes on writing to a file that has lost its name, and says nothing. This watches the one that it opened. */
export class LiveFile {
  readonly commits: CommitCount;
  readonly #name: string;
  readonly #path: string;
  /** Open throughout, since closing it would drop SQLite's locks too. */
  readonly #file: number;
  readonly #seen: BigIntStats;
  readonly #logSeen: BigIntStats;
  #lock: Lock;
  #overwritten = false;

  constructor(path: string, lock: Lock, commits: number) {
    this.#name = path;
    this.#path = realpathSync(path);
    this.#seen = statSync(path, { bigint: true });
    this.#logSeen = statSync(`${this.#path}-wal`, { bigint: true });
    this.#file = openSync(path, 'r');
    this.#lock = lock;
    this.commits = new CommitCount(this.#file, commits);
  }

  get #inPlace(): boolean {
    return isStillAt(this.#name, this.#seen);
  }

  get #logInPlace(): boolean {
    return isStillAt(`${this.#path}-wal`, this.#logSeen);
  }

  /** Why the next start would not find what is written now, if it would not. */
  loss(): Loss | undefined {
    this.#overwritten ||= journalOf(this.#file) !== 'log' || !this.commits.isInStep();
    const locked = this.#keepLock();
    if (this.#overwritten) return 'overwritten';
    if (!this.#inPlace || !this.#logInPlace) return 'gone';
    return locked ? undefined : 'taken';
  }

  /** A folder that was only renamed is still whole, and may be renamed back. */
  get movedWithFolder(): boolean {
    return !existsSync(dirname(this.#path)) && fstatSync(this.#file).nlink > 0;
  }

  #keepLock(): boolean {
    if (this.#lock.holds) return true;
    try {
      const fresh = new Lock(this.#path, 0);
      this.#lock.release();
      this.#lock = fresh;
      return true;
    } catch (error) {
      // Where no lock file can be made, a second process cannot make one either.
      return !(error instanceof InUse);
    }
  }

  /** Lets `disconnect` close SQLite's connection without harm to a file that has been put in this one's place. */
  async close(disconnect: () => Promise<void>): Promise<void> {
    if (this.loss() === 'overwritten' && this.#inPlace) {
      // On closing, SQLite empties its log into the file, unless it finds that the file has moved.
      copyFileSync(this.#path, `${this.#path}.partial`);
      renameSync(`${this.#path}.partial`, this.#path);
    }
    await disconnect();
    if (existsSync(this.#path) && !isStillAt(this.#path, this.#seen) && this.#logInPlace)
      setLogAside(this.#path);
    closeSync(this.#file);
    this.#lock.release();
  }
}
