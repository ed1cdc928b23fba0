import { LRUCache } from 'lru-cache';
import type { MatchColumns, MatchRow } from '../../store/matches.ts';
import { changedAt, type Match } from './match.ts';

/** About as many games as are being played at one moment on a busy bot. */
const KEPT = 128;

const COLUMNS = ['version', 'game', 'pack', 'status', 'guildId', 'channelId', 'record', 'state'] as const;

/** The open matches that were saved last. A move's post, its DMs and the next press would each parse theirs again. */
export class JustSaved {
  readonly #saved = new LRUCache<string, { row: MatchColumns; match: Match }>({ max: KEPT });

  keep(row: MatchColumns, match: Match): void {
    this.#saved.set(match.id, { row, match });
  }

  forget(id: string): void {
    this.#saved.delete(id);
  }

  rowOf({ id, version }: Match): MatchColumns | undefined {
    const row = this.#saved.get(id)?.row;
    return row?.version === version ? row : undefined;
  }

  /** Only if the row is just as it was written, so that neither another process nor damage goes unnoticed. */
  matchOf(row: MatchRow): Match | undefined {
    const saved = this.#saved.get(row.id);
    if (saved && COLUMNS.every((column) => saved.row[column] === row[column]))
      return { ...saved.match, messageId: row.messageId, updatedAt: changedAt(row) };
    this.forget(row.id);
    return undefined;
  }
}
