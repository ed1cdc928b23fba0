import type { Fault } from './faults.ts';
import type { Prisma } from './generated/client.ts';
import type { Peers } from './peers.ts';

export type Connection = Prisma.TransactionClient;

/** How many values in each table had the wrong type. */
export type Retyped = Record<string, number>;

/** SQLite or PostgreSQL. In both, writes behave as if they ran one at a time. */
export interface Database {
  /** Fit to be shown. */
  readonly name: string;
  readonly peers: Peers;
  read<T>(query: (db: Connection) => Promise<T>): Promise<T>;
  /** All or nothing, and on disk when the promise resolves. It may be run again, so it uses nothing but `tx`. */
  write(run: (tx: Connection) => Promise<unknown>): Promise<void>;
  fault(): Promise<Fault | undefined>;
  /** Has deleted rows cleared from wherever they linger, at once or by `finishScrub`. */
  scrub(): Promise<void>;
  /** To be called every second or so. */
  finishScrub(): Promise<void>;
  /** What has been given its column's type since this was last asked. */
  takeRetyped?(): Retyped[];
  /** Lets a deletion find this user's rows where damage has changed the type of their id. */
  retypeUser?(id: string): Promise<void>;
  /** Saves a database whose files are gone among the backups, and says whether it did. */
  rescue?(now: number): Promise<boolean>;
  close(): Promise<void>;
}

/** Writes this much to the disk, and leaves nothing. A failure is noted as any write's is. */
export function takesWrite(db: Database, bytes: number): Promise<boolean> {
  return db
    .write(async (tx) => {
      await tx.user.create({ data: { id: '', record: ' '.repeat(bytes) } });
      await tx.user.delete({ where: { id: '' } });
    })
    .then(
      () => true,
      () => false,
    );
}
