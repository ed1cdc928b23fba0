/** An invariant that broke in one game. Its `cause` is what was found. */
export class Breach extends Error {
  readonly moves: number;
  readonly lastMove: string | undefined;

  constructor(game: string, log: readonly { seat: number; text: string }[], cause: unknown) {
    const last = log.slice(-3).map(({ seat, text }) => `${seat}: ${text}`);
    const finding = cause instanceof Error ? cause.message : String(cause);
    super(`${game}, move ${log.length} (${last.join('; ')}): ${finding}`, { cause });
    this.moves = log.length;
    this.lastMove = log.at(-1)?.text;
  }
}

// A pack can bring these three about, so they keep what its author needs to be told.

export class TooLong extends Error {
  readonly what: string;
  readonly text: string;
  readonly limit: number;

  constructor(what: string, text: string, limit: number) {
    super(`${what} may have ${limit} characters at most: ${text}`);
    this.what = what;
    this.text = text;
    this.limit = limit;
  }
}

export class Stuck extends Error {
  readonly question: string;

  constructor(seat: number, question: string) {
    super(`seat ${seat} is awaited (${question}) with no legal move`);
    this.question = question;
  }
}

export class Endless extends Error {
  readonly moves: number;

  constructor(moves: number) {
    super(`the game does not end in ${moves} moves`);
    this.moves = moves;
  }
}
