import type { Database } from './database.ts';

export type RepairAction = 'end' | 'revert';

/** `sound` and `no good post` say why a game was not put back. */
export type RepairOutcome = 'done' | 'closed' | 'sound' | 'no good post' | 'failed';

export interface RepairRow {
  readonly matchId: string;
  readonly action: string;
}

export function repairsWaiting(db: Database): Promise<RepairRow[]> {
  return db.read((tx) =>
    tx.repair.findMany({ where: { outcome: null }, select: { matchId: true, action: true } }),
  );
}

export function answerRepair(db: Database, repair: RepairRow, outcome: RepairOutcome): Promise<void> {
  return db.write((tx) => tx.repair.updateMany({ where: repair, data: { outcome } }));
}
