import type { Database } from './database.ts';

export const REPAIR_ACTIONS = ['end', 'rewind'] as const;
export type RepairAction = (typeof REPAIR_ACTIONS)[number];

/** `sound` and `no good post` say why a game was not put back. */
export const REPAIR_OUTCOMES = ['done', 'closed', 'sound', 'no good post', 'failed'] as const;
export type RepairOutcome = (typeof REPAIR_OUTCOMES)[number];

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
