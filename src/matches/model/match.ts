import { z } from 'zod';
import { copy, type Game, type Variant } from '../../engine/index.ts';
import { variantOf } from '../../engine/setup.ts';
import { stateAsText, stateFromText } from '../../store/compression.ts';
import type { MatchRow } from '../../store/matches.ts';
import type { MoveRow } from '../../store/moves.ts';
import { parsed } from './json.ts';
import { missingGame } from './missing-game.ts';
import { upgradeRecord } from './record-upgrades.ts';
import { recordSchema, type MatchRecord, type PrivateId } from './record.ts';
import type { PackRow } from '../../store/packs.ts';
import { pinnedGame } from './pinning.ts';

const statusSchema = z.enum(['lobby', 'running', 'finished', 'ended']);

/** One game being played by people, with its seed and every secret. It never leaves this folder. */
export interface Match extends MatchRecord {
  readonly id: string;
  game: Game;
  /** The hash of the pack that `game` was made from, if one was pinned. */
  pack: string | null;
  /** False if `game` only stands in for one that this bot does not have. */
  readonly installed: boolean;
  /** Its record would not load, so this is only what its row and its members say. */
  readonly salvaged?: true;
  /** `finished` was played to its end; `ended` was stopped short. */
  status: z.infer<typeof statusSchema>;
  readonly guildId: string | null;
  channelId: string;
  readonly messageId: string | null;
  version: number;
  readonly updatedAt: number;
  /** Parsed only when it is needed, so that a match whose state will not load can still be ended. */
  state: { readonly json: string; parsed?: unknown } | null;
  /** The move that was saved with this very version, which spares the mover's next panel a read. */
  savedMove?: MoveRow;
}

export function isOpen({ status }: Pick<Match, 'status'>): boolean {
  return status === 'lobby' || status === 'running';
}

/** Running, and not paused. */
export function isLive({ status, pause }: Match): boolean {
  return status === 'running' && !pause;
}

/** A game from the queue is locked too, but has hints. */
export function isLockedForRating({ locked, hints }: Match): boolean {
  return locked && !hints;
}

export function variantAt(match: Match): Variant {
  return variantOf(match.game, match.variant) ?? match.game.variants[0];
}

/** How many can sit down. A seat count that was chosen for another variant gives way to this one's range. */
export function capacityOf(match: Match): number {
  const { min, max } = variantAt(match).players;
  return Math.max(min, Math.min(max, match.admission.seats ?? max));
}

/** A copy to change. The state is shared, since it is only ever replaced. */
export function copyOf({ game, state, ...rest }: Match): Match {
  return { game, state, ...copy({ ...rest, savedMove: undefined }) };
}

/** A date that damage has made unreadable counts as long ago. */
export const changedAt = ({ updatedAt }: MatchRow): number => updatedAt.getTime() || 0;

export function matchFrom(row: MatchRow, games: readonly Game[], stored: PackRow | null): Match {
  const game = pinnedGame(games, row, stored);
  const { id, pack, guildId, channelId, messageId, version, state } = row;
  return {
    id,
    ...recordSchema.parse(upgradeRecord(parsed(row.record, `The record of match ${id}`))),
    game: game ?? missingGame(row.game),
    pack,
    installed: game !== undefined,
    status: statusSchema.parse(row.status),
    guildId,
    channelId,
    messageId,
    version,
    state: state === null ? null : { json: stateFromText(state) },
    updatedAt: changedAt(row),
  };
}

export const privateKeyOf = ({ purpose, key }: PrivateId): string => `${purpose} ${key}`;

export function rowFrom(match: Match, now: number, wakeAt: number | null): Omit<MatchRow, 'messageId'> {
  const { id, pack, status, guildId, channelId, version, state } = match;
  return {
    id,
    game: match.game.id,
    pack,
    status,
    guildId,
    channelId,
    openIn: isOpen(match) && !match.private ? channelId : null,
    owner: (match.private && match.participants[match.host]?.userId) ?? null,
    privateKey: match.private ? privateKeyOf(match.private) : null,
    version,
    record: JSON.stringify(recordSchema.parse(match)),
    state: state && stateAsText(state.json),
    wakeAt: wakeAt === null ? null : new Date(wakeAt),
    updatedAt: new Date(now),
  };
}
