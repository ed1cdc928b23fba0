import { readSync } from 'node:fs';

/** Where a SQLite file's header holds `user_version`. */
const COUNT_BYTE = 60;

/** The count is 32 bits wide, and goes round. */
const stepsBetween = (from: number, to: number): number => (to - from) >>> 0;

/**
 * Each commit raises `user_version`, which reaches the file itself at a checkpoint. Whoever makes that checkpoint,
 * the file's count never falls, and never passes the last commit's. If it does, another file's bytes are there.
 */
export class CommitCount {
  readonly #file: number;
  #inFile: number;
  #latest: number;

  constructor(file: number, latest: number) {
    this.#file = file;
    this.#inFile = this.#read();
    this.#latest = latest;
  }

  /** Whether the file has yet to be given a count, and so cannot be told from an older copy. */
  get unmarked(): boolean {
    return this.#inFile === 0;
  }

  next(): number {
    return (this.#latest = (this.#latest + 1) | 0);
  }

  isInStep(): boolean {
    const count = this.#read();
    if (stepsBetween(this.#inFile, count) > stepsBetween(this.#inFile, this.#latest)) return false;
    this.#inFile = count;
    return true;
  }

  #read(): number {
    const bytes = Buffer.alloc(4);
    readSync(this.#file, bytes, { position: COUNT_BYTE });
    return bytes.readInt32BE();
  }
}
